wend_module(exports USES files baking PRIVATE nlohmann_json::nlohmann_json PkgConfig::TinyGLTF)
