# Makes the portable zip and the installer from a folder named Parlor that holds all that the programs need.
# Usage: cmake -DSTAGE=FOLDER -DBUILD=BUILD_FOLDER -P packaging/windows/pack.cmake
cmake_minimum_required(VERSION 3.25)
load_cache(${BUILD} READ_WITH_PREFIX "" CMAKE_PROJECT_VERSION)
file(REAL_PATH ${STAGE} stage)
file(REAL_PATH ${BUILD} build)
file(REAL_PATH ${CMAKE_CURRENT_LIST_DIR}/../.. root)
set(name ${root}/build/packages/parlor-${CMAKE_PROJECT_VERSION}-windows-x64)
file(MAKE_DIRECTORY ${root}/build/packages)

file(REMOVE ${name}.zip)
execute_process(COMMAND ${CMAKE_COMMAND} -E tar cf ${name}.zip --format=zip Parlor
    WORKING_DIRECTORY ${stage}/.. COMMAND_ERROR_IS_FATAL ANY)

# The uninstaller removes what was installed, by name, and so nothing that the user put beside it.
file(GLOB_RECURSE entries LIST_DIRECTORIES ON RELATIVE ${stage} ${stage}/*)
list(REVERSE entries)
set(removals "")
foreach(entry IN LISTS entries)
    string(REPLACE "/" "\\" path ${entry})
    if(IS_DIRECTORY ${stage}/${entry})
        string(APPEND removals "RMDir \"$INSTDIR\\${path}\"\n")
    else()
        string(APPEND removals "Delete \"$INSTDIR\\${path}\"\n")
    endif()
endforeach()
file(WRITE ${build}/removals.nsh "${removals}")

find_program(makensis makensis PATHS "C:/Program Files (x86)/NSIS" REQUIRED)
set(STAGED_FILES ${stage}/*)
set(REMOVALS ${build}/removals.nsh)
set(OUTPUT ${name}-setup.exe)
set(defines -DVERSION=${CMAKE_PROJECT_VERSION})
foreach(variable IN ITEMS STAGED_FILES REMOVALS OUTPUT)
    cmake_path(NATIVE_PATH ${variable} path)
    list(APPEND defines -D${variable}=${path})
endforeach()
execute_process(COMMAND ${makensis} -V2 -WX ${defines} installer.nsi
    WORKING_DIRECTORY ${CMAKE_CURRENT_LIST_DIR} COMMAND_ERROR_IS_FATAL ANY)
message(STATUS "Made ${name}.zip and ${name}-setup.exe")
