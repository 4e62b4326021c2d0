# A program of someone else's that uses Parlor's core library, without Qt.
cmake_minimum_required(VERSION 3.25)
project(Consumer LANGUAGES C CXX)

if(PARLOR_GIT_URL)
    include(FetchContent)
    FetchContent_Declare(Parlor GIT_REPOSITORY ${PARLOR_GIT_URL} GIT_TAG ${PARLOR_GIT_TAG})
    FetchContent_MakeAvailable(Parlor)
else()
    find_package(Parlor 0.1 REQUIRED)
endif()

add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE Parlor::core)

# Away from its own folder, the hash map's C example has to find the header as anyone would.
configure_file(../../core/hashmap/example.c example.c COPYONLY)
add_executable(c-consumer ${PROJECT_BINARY_DIR}/example.c)
target_link_libraries(c-consumer PRIVATE Parlor::hashmap_shared)
