find_package(benchmark QUIET)
find_package(Boost QUIET CONFIG)

# tests/bench/<subject>/<name>.cpp becomes the program bench-<subject>-<name>, built only on request.
add_custom_target(benchmarks)
foreach(subject IN ITEMS common ${PARLOR_SUBJECTS})
    file(GLOB sources CONFIGURE_DEPENDS ${subject}/*.cpp)
    foreach(source IN LISTS sources)
        get_filename_component(name ${source} NAME_WE)
        set(target bench-${subject}-${name})
        add_executable(${target} EXCLUDE_FROM_ALL ${source})
        target_link_libraries(${target} PRIVATE parlor_io
            $<TARGET_NAME_IF_EXISTS:benchmark::benchmark> $<TARGET_NAME_IF_EXISTS:Boost::headers>)
        add_dependencies(benchmarks ${target})
    endforeach()
    include(${CMAKE_CURRENT_SOURCE_DIR}/${subject}/targets.cmake OPTIONAL)
endforeach()
