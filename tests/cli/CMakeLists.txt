wend_tests(cli LINKS nlohmann_json::nlohmann_json)
wend_tests_run_program(cli)
target_compile_definitions(cli_tests PRIVATE
    BUILD="${PROJECT_BINARY_DIR}" HEADSET="${PROJECT_SOURCE_DIR}/tests/support/headset"
    FROZEN="${PROJECT_SOURCE_DIR}/tests/files")

# The simulated headset draws in software, and needs the processor to itself.
add_test(NAME cli_headset COMMAND cli_tests "[headset]")
set_tests_properties(cli_headset PROPERTIES RUN_SERIAL ON)

# A sanitizer reserves terabytes, so there the cap is on each allocation. This replaces the
# preset's options, so it says again that GDAL's own locks are not ours to judge.
if(WEND_SANITIZERS)
    set(most max_allocation_size_mb=128)
    set(cap "ASAN_OPTIONS=${most} TSAN_OPTIONS=${most}:ignore_noninstrumented_modules=1")
else()
    set(cap "prlimit --data=128000000")
endif()
target_compile_definitions(cli_tests PRIVATE MEMORY_CAP="${cap}")
