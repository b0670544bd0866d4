gambol_add_module(solver USES runtime)
