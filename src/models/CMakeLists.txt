wend_module(models USES terrain PRIVATE meshoptimizer::meshoptimizer)
