add_executable(parlor-read read.cpp)
target_link_libraries(parlor-read PRIVATE parlor_readers)
target_compile_options(parlor-read PRIVATE ${PARLOR_UNOPTIMISED})

# The sanitizers reserve more address space than the check allows.
if(LINUX AND NOT CMAKE_CROSSCOMPILING AND NOT PARLOR_SANITIZE AND NOT PARLOR_SANITIZE_THREADS)
    add_test(NAME cli/limits
        COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/run.py --quick --programs $<TARGET_FILE_DIR:parlor-cli>)
    set_tests_properties(cli/limits PROPERTIES LABELS "cli;common" TIMEOUT 600)
endif()
