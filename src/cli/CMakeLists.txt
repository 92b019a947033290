wend_module(cli LIGHT USES exports xr editor PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)
target_compile_definitions(wend_cli PRIVATE WEND_VERSION="${PROJECT_VERSION}")

add_executable(wendscape main.cpp)
target_link_libraries(wendscape PRIVATE wend_cli)
set_target_properties(wendscape PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
