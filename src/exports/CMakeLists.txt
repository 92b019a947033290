wend_module(exports USES files scene PRIVATE nlohmann_json::nlohmann_json PkgConfig::TinyGLTF)
