wend_tests(materials)
