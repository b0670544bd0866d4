gambol_add_module(camera USES core)
