gambol_add_module(tilt USES character)
