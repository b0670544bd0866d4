gambol_add_module(interact USES route effects sound hud)
