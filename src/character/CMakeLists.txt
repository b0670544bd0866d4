gambol_add_module(character USES world)
