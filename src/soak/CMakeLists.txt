gambol_add_module(soak USES runtime)
