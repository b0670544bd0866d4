gambol_add_module(effects USES world)
