wend_tests(roads)
