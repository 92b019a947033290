wend_module(roads VECTORISED USES terrain)
