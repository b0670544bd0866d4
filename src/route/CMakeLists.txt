gambol_add_module(route USES character)
