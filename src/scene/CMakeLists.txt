wend_module(scene USES walk PRIVATE PkgConfig::Fontconfig PkgConfig::FreeType PkgConfig::GLU)
