foreach(subject mazes photos roads)
    add_executable(bench_${subject} ${subject}.cpp main.cpp)
    target_link_libraries(bench_${subject} PRIVATE wend_files wend_world wend_snapshots)
endforeach()
