wend_module(terrain VECTORISED USES materials PRIVATE PkgConfig::Highway)

# Highway includes it again for each instruction set.
set_source_files_properties(noise/noise_grid.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
