wend_module(scene USES walk PRIVATE meshoptimizer::meshoptimizer PkgConfig::GLU)
