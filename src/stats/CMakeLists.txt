gambol_add_module(stats USES core)
