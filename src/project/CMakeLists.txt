wend_module(project USES maze sketch roads)
