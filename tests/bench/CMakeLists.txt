foreach(subject mazes photos roads)
    add_executable(bench_${subject} ${subject}.cpp main.cpp)
    target_link_libraries(bench_${subject} PRIVATE wend_files wend_world wend_snapshots)
endforeach()

add_executable(bench_frames frames.cpp main.cpp)
target_include_directories(bench_frames PRIVATE "${PROJECT_SOURCE_DIR}/src/render")
target_link_libraries(bench_frames PRIVATE wend_files wend_render)
