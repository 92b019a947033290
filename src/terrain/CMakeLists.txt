wend_module(terrain VECTORISED USES base PRIVATE PkgConfig::Highway)
