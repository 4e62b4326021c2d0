if(PARLOR_ONLY)
    set(PARLOR_SUBJECTS ${PARLOR_ONLY})
else()
    set(PARLOR_SUBJECTS ${PARLOR_ALL_SUBJECTS})
endif()

# Adds the sources under each folder to a target. In a unity build each folder becomes one file.
function(parlor_add_folders target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    foreach(folder IN LISTS ARGN)
        file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
        target_sources(${target} PRIVATE ${sources})
        string(MAKE_C_IDENTIFIER ${folder} group)
        set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()

# Writes a header whose `list_function` returns `parlor::<subject>::<factory>()` for each subject that has
# `<folder>/<subject>/<header>`. Objects that register themselves would vanish from a static library.
function(parlor_write_registry output folder header type factory list_function)
    set(includes "")
    set(entries "")
    foreach(subject IN LISTS PARLOR_SUBJECTS)
        file(GLOB found CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/${subject}/${header})
        if(found)
            string(APPEND includes "#include \"${folder}/${subject}/${header}\"\n")
            string(APPEND entries "        ${subject}::${factory}(),\n")
        endif()
    endforeach()
    file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/${output} @ONLY CONTENT [[
#pragma once
@includes@
namespace parlor {
inline std::vector<@type@> @list_function@() {
    return {
@entries@    };
}
} // namespace parlor
]])
endfunction()
