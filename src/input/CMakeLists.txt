gambol_add_module(input USES core)
