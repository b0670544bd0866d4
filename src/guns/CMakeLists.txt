gambol_add_module(guns USES ai)
