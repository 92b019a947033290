wend_module(project USES maze sketch roads models)
