wend_module(maze VECTORISED USES footprint PRIVATE PkgConfig::Highway)
