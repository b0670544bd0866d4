gambol_add_module(route USES nav character effects)
