add_library(wend_test_main STATIC support/main.cpp)
target_include_directories(wend_test_main PUBLIC .)
target_link_libraries(wend_test_main PUBLIC Catch2::Catch2)
# Catch2 uses __COUNTER__.
target_compile_options(wend_test_main PUBLIC $<$<CXX_COMPILER_ID:Clang>:-Wno-c2y-extensions>)

file(GLOB snapshot_sources CONFIGURE_DEPENDS support/snapshots/*.cpp)
add_library(wend_snapshots STATIC ${snapshot_sources})
target_include_directories(wend_snapshots PUBLIC .)
target_link_libraries(wend_snapshots PUBLIC wend_sketch PRIVATE OpenCV::imgproc)

# Makes one program of the current folder's tests. They may see the module's private headers.
# LAUNCHER is a command to run it under, such as an X server.
function(wend_tests module)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "LINKS;LAUNCHER")
    file(GLOB sources CONFIGURE_DEPENDS *.cpp)
    add_executable(${module}_tests ${sources})
    target_include_directories(${module}_tests PRIVATE "${PROJECT_SOURCE_DIR}/src/${module}")
    target_link_libraries(${module}_tests PRIVATE wend_${module} wend_test_main ${arg_LINKS})
    add_test(NAME ${module} COMMAND ${arg_LAUNCHER} $<TARGET_FILE:${module}_tests>)
endfunction()

foreach(module IN LISTS wend_modules)
    add_subdirectory(${module})
endforeach()

add_subdirectory(bench)
add_subdirectory(sanitizers)
