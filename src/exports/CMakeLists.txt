wend_module(exports USES files baking render PRIVATE nlohmann_json::nlohmann_json PkgConfig::TinyGLTF)
