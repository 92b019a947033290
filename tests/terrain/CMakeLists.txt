wend_tests(terrain LINKS PkgConfig::Highway)
