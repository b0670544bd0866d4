gambol_add_module(effects USES world PRIVATE stb)
