gambol_add_module(actions USES core)
