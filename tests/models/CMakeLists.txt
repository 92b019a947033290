wend_tests(models)
