wend_module(scene USES walk PRIVATE PkgConfig::GLU)
