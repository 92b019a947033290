wend_module(footprint USES materials PRIVATE PkgConfig::Clipper)
