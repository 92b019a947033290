wend_module(baking USES scene PRIVATE meshoptimizer::meshoptimizer)
