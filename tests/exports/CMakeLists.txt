wend_tests(exports LINKS nlohmann_json::nlohmann_json PkgConfig::Assimp PkgConfig::OpenEXR)
target_compile_definitions(exports_tests PRIVATE
    WEND_EXAMPLES="${PROJECT_SOURCE_DIR}/resources/examples"
    VALIDATE_GLTF="${PROJECT_SOURCE_DIR}/tests/support/validate-gltf")
