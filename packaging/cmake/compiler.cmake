set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_COMPILE_WARNING_AS_ERROR ${PARLOR_WARNINGS_AS_ERRORS})
# The moc of Qt 6.4 fails on libstdc++'s C++20 headers, and has no need of them.
list(FILTER CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES EXCLUDE REGEX "/c\\+\\+(/|$)")
set(CMAKE_AUTOMOC_COMPILER_PREDEFINES OFF)

find_program(PARLOR_CCACHE ccache)
if(PARLOR_CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER AND NOT MSVC)
    # Without this sloppiness ccache refuses every file that uses a precompiled header.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${PARLOR_CCACHE})
endif()

if(MSVC)
    # The chess tables are computed while compiling, in more steps than MSVC allows by itself.
    add_compile_options(/W4 /utf-8 /permissive- /bigobj /constexpr:steps100000000)
    add_compile_definitions(_CRT_SECURE_NO_WARNINGS)
    set(PARLOR_UNOPTIMISED /Od)
else()
    # Fused multiply-adds round differently, and one seed must deal one game on every processor.
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -ffp-contract=off
        "$<$<COMPILE_LANGUAGE:CXX>:-Wold-style-cast;-Wnon-virtual-dtor;-Woverloaded-virtual>")
    set(PARLOR_UNOPTIMISED -O0)
    # The window spends its time inside Qt and the core, so more would only lengthen the build.
    set(PARLOR_WINDOW_OPTIMISATION $<$<CONFIG:Release>:-O1>)
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
        # GCC 12 reports overlaps and overruns inside std::string that cannot happen (its bug 105329).
        add_compile_options(-Wno-restrict -Wno-stringop-overflow -Wno-stringop-overread -Wno-array-bounds)
    endif()
    if(CMAKE_CXX_COMPILER_ID MATCHES "Clang")
        # Clang blames our calls of stable_sort for a deprecated function inside libstdc++ 12.
        include(CheckCXXSourceCompiles)
        check_cxx_source_compiles("#include <version>\nstatic_assert(_GLIBCXX_RELEASE < 13);\nint main() {}"
            PARLOR_HAS_OLD_LIBSTDCXX)
        add_compile_options($<$<BOOL:${PARLOR_HAS_OLD_LIBSTDCXX}>:-Wno-deprecated-declarations>)
    endif()
endif()

if(PARLOR_QUICK)
    set(PARLOR_WINDOW_OPTIMISATION ${PARLOR_UNOPTIMISED})
endif()

if(PARLOR_SANITIZE)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=address,undefined)
endif()

if(PARLOR_SANITIZE_THREADS)
    add_compile_options(-fsanitize=thread)
    add_link_options(-fsanitize=thread)
endif()

if(WIN32)
    add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN)
    # Solvers recurse. This gives every thread the 8 MiB that it has on Linux.
    add_link_options($<IF:$<BOOL:${MSVC}>,/STACK:8388608,LINKER:--stack=8388608>)
endif()
if(MINGW)
    # GCC cannot align the Windows stack for AVX registers (its bug 54412), so no move may count on that.
    add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-mbig-obj,-muse-unaligned-vector-move>)
endif()

# Heavy headers that nearly every file needs, precompiled once for each layer.
set(PARLOR_STANDARD_HEADERS
    <algorithm> <array> <atomic> <bit> <bitset> <chrono> <cmath> <cstdint> <functional> <map> <memory>
    <mutex> <numeric> <optional> <set> <span> <string> <string_view> <thread> <variant> <vector>
    <fmt/format.h> <nlohmann/json.hpp>)
