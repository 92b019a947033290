# Every build compiles these, so that they keep up with the rest.
foreach(part mutator plain_children plain_threads readers resident_libraries)
    add_library(${part} OBJECT ${part}.cpp)
endforeach()
target_link_libraries(mutator PRIVATE wend_base nlohmann_json::nlohmann_json)
target_link_libraries(plain_threads PRIVATE wend_base)
target_include_directories(readers PRIVATE "${PROJECT_SOURCE_DIR}/src/files"
    "${PROJECT_SOURCE_DIR}/src/share")
target_link_libraries(readers PUBLIC wend_share nlohmann_json::nlohmann_json)

if(WEND_SANITIZERS MATCHES thread)
    set_source_files_properties("${PROJECT_SOURCE_DIR}/src/base/parallel.cpp"
        TARGET_DIRECTORY wend_base PROPERTIES HEADER_FILE_ONLY ON)
    target_sources(wend_base PRIVATE plain_threads.cpp)
    target_link_libraries(wend_base INTERFACE $<TARGET_OBJECTS:plain_children>)
elseif(WEND_SANITIZERS MATCHES address)
    target_link_libraries(wend_base INTERFACE $<TARGET_OBJECTS:resident_libraries>)
    target_compile_options(wend_files PRIVATE -fsanitize=fuzzer-no-link)
    target_compile_options(wend_share PRIVATE -fsanitize=fuzzer-no-link)
    add_executable(fuzzer)
    target_link_libraries(fuzzer PRIVATE mutator readers -fsanitize=fuzzer)
endif()
