gambol_add_module(story USES combat)
