wend_tests(exports LINKS nlohmann_json::nlohmann_json PkgConfig::Assimp PkgConfig::OpenEXR)
target_compile_definitions(exports_tests PRIVATE
    WEND_EXAMPLES="${PROJECT_SOURCE_DIR}/resources/examples"
    GODOT="${PROJECT_SOURCE_DIR}/tests/support/godot"
    GODOT_WALK="${CMAKE_CURRENT_SOURCE_DIR}/godot_walk.gd"
    VALIDATE_GLTF="${PROJECT_SOURCE_DIR}/tests/support/validate-gltf")
