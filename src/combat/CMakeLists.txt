gambol_add_module(combat USES route effects sound hud)
