wend_module(materials USES base)
