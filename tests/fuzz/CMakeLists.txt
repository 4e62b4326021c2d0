if(NOT CMAKE_CXX_COMPILER_ID MATCHES "Clang" OR NOT PARLOR_SANITIZE)
    message(FATAL_ERROR "PARLOR_FUZZ needs Clang, whose library libFuzzer is, and PARLOR_SANITIZE.")
endif()
target_compile_options(parlor_core PRIVATE -fsanitize=fuzzer-no-link)

# The table of parsers lives with the core's tests, which replay it without libFuzzer.
file(GLOB targets CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/tests/core/common/parsers/*.cpp)
add_executable(parlor-fuzz main.cpp ${targets})
target_link_libraries(parlor-fuzz PRIVATE parlor_core)
target_link_options(parlor-fuzz PRIVATE -fsanitize=fuzzer)
target_compile_definitions(parlor-fuzz PRIVATE PARLOR_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
# Only the core's coverage should steer the search, and the table is quicker to compile unoptimised.
target_compile_options(parlor-fuzz PRIVATE -O0)
