wend_tests(files LINKS wend_world nlohmann_json::nlohmann_json Draco::codec PkgConfig::Heif)

# They stand for the files that artists already have, so they must never be saved again.
target_compile_definitions(files_tests PRIVATE
    FORMAT_1_FEATURES="${CMAKE_CURRENT_SOURCE_DIR}/format-1/features.wend"
    FORMAT_1_PROJECT="${CMAKE_CURRENT_SOURCE_DIR}/format-1/mazes.wend")
