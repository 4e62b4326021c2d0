find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck QUIET)
# Qt Test would put the build folder's path in every compile, so no two build folders could share a cache.
set_property(TARGET Qt6::Test PROPERTY INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)

# Otherwise a library gets -fPIC and a program -fPIE, and Clang will not share a precompiled header between them.
set(CMAKE_POSITION_INDEPENDENT_CODE OFF)

add_library(parlor_test_support OBJECT)
parlor_add_folders(parlor_test_support support)
target_link_libraries(parlor_test_support PUBLIC parlor_io Qt6::Test Qt6::Widgets spdlog::spdlog)
target_compile_definitions(parlor_test_support PUBLIC PARLOR_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
# Tests spend their time in the optimised libraries, and in the compiler.
target_compile_options(parlor_test_support PUBLIC ${PARLOR_UNOPTIMISED})
target_precompile_headers(parlor_test_support PRIVATE
    ${PARLOR_STANDARD_HEADERS} <QtWidgets> <QTest> <QSignalSpy>)

# The tests in `across` use several subjects at once.
if(NOT PARLOR_ONLY)
    set(folders_needing_all across)
endif()

# One program for each layer, since linking is slow; one CTest test for each *_test.cpp in it.
function(parlor_add_tests layer)
    set(target ${layer}-tests)
    add_executable(${target})
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
    target_link_libraries(${target} PRIVATE parlor_test_support ${ARGN})
    target_precompile_headers(${target} REUSE_FROM parlor_test_support)
    foreach(folder IN ITEMS common ${folders_needing_all} ${PARLOR_SUBJECTS})
        parlor_add_folders(${target} ${layer}/${folder})
        file(GLOB_RECURSE files CONFIGURE_DEPENDS ${layer}/${folder}/*_test.cpp)
        foreach(file IN LISTS files)
            get_filename_component(name ${file} NAME_WE)
            add_test(NAME ${layer}/${name} COMMAND ${target} ${name})
            set_tests_properties(${layer}/${name} PROPERTIES
                LABELS "${layer};${folder}" TIMEOUT 600)
        endforeach()
    endforeach()
endfunction()

parlor_add_tests(core)
if(rapidcheck_FOUND)
    target_link_libraries(core-tests PRIVATE rapidcheck)
    target_compile_definitions(core-tests PRIVATE PARLOR_HAS_RAPIDCHECK)
endif()
if(NOT PARLOR_ONLY)
    add_executable(play-tests play/play_test.cpp)
    target_link_libraries(play-tests PRIVATE parlor_core)
    target_compile_options(play-tests PRIVATE ${PARLOR_UNOPTIMISED})
    add_test(NAME core/play_test COMMAND play-tests)
endif()

parlor_add_tests(cli)
add_dependencies(cli-tests parlor-cli)
if(NOT PARLOR_ONLY)
    add_test(NAME cli/seeds COMMAND ${CMAKE_COMMAND} -DCLI=$<TARGET_FILE:parlor-cli>
        -DEMULATOR=${CMAKE_CROSSCOMPILING_EMULATOR} -P ${CMAKE_CURRENT_SOURCE_DIR}/cli/seeds.cmake)
endif()
parlor_add_tests(widgets parlor_window)
parlor_add_folders(widgets-tests widgets/support)
add_dependencies(widgets-tests parlor)

# Kills, bad disks and random play are a program of their own, so that the sanitizers need not build the rest.
parlor_add_tests(endurance parlor_window)
parlor_add_folders(endurance-tests widgets/support)
add_dependencies(endurance-tests parlor)
# Qt is not instrumented, so ThreadSanitizer sees its memory calls and not the locks around them.
set_tests_properties(endurance/random_play_test PROPERTIES
    TIMEOUT 3600 ENVIRONMENT TSAN_OPTIONS=ignore_noninstrumented_modules=1)
# A first run knows no times, and would start the longest tests last.
foreach(slow IN ITEMS widgets/common_translation_test endurance/keeping_test core/maze_pictures_test core/sudoku_variants_test)
    if(TEST ${slow})
        set_tests_properties(${slow} PROPERTIES COST 100)
    endif()
endforeach()
if(IS_DIRECTORY /dev/shm)
    # Parlor does not wait for a disk that has stalled, and a build machine's often has.
    set_tests_properties(endurance/kill_test PROPERTIES ENVIRONMENT TMPDIR=/dev/shm)
endif()
