wend_module(roads VECTORISED USES terrain PRIVATE PkgConfig::Highway)
