if(PARLOR_ONLY)
    set(PARLOR_SUBJECTS ${PARLOR_ONLY})
else()
    set(PARLOR_SUBJECTS ${PARLOR_ALL_SUBJECTS})
endif()

# Adds the sources under each folder to a target. A unity build deals the folders out to three files, since each
# file spends ten seconds on the same templates. With the property PARLOR_FILE_A_FOLDER they stay apart.
function(parlor_add_folders target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    foreach(folder IN LISTS ARGN)
        file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
        target_sources(${target} PRIVATE ${sources})
        set_property(TARGET ${target} APPEND PROPERTY PARLOR_FOLDERS ${folder})
        get_target_property(so_far ${target} PARLOR_FOLDERS)
        list(LENGTH so_far count)
        math(EXPR group "${count} % 3 + 1")
        get_target_property(stays_apart ${target} PARLOR_FILE_A_FOLDER)
        if(stays_apart)
            string(MAKE_C_IDENTIFIER ${folder} group)
        endif()
        set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()

# Writes a header whose `list_function` returns `entry` for each subject that has the file `marker`. In these
# and in `declaration`, <id> stands for the subject. Objects that register themselves would vanish from a
# static library.
function(parlor_write_registry output header type list_function marker declaration entry)
    set(declarations "")
    set(entries "")
    foreach(subject IN LISTS PARLOR_SUBJECTS ARGN)
        string(REPLACE <id> ${subject} file ${marker})
        file(GLOB found CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${file})
        if(found)
            string(APPEND declarations "${declaration}\n")
            string(APPEND entries "    all.push_back(${entry});\n")
            string(REPLACE <id> ${subject} declarations "${declarations}")
            string(REPLACE <id> ${subject} entries "${entries}")
        endif()
    endforeach()
    file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/${output} @ONLY CONTENT [[
#pragma once
#include "@header@"
@declarations@
namespace parlor {
inline std::vector<@type@> @list_function@() {
    std::vector<@type@> all;
@entries@    return all;
}
} // namespace parlor
]])
endfunction()
