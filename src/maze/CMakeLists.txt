wend_module(maze VECTORISED USES footprint)
