gambol_add_module(combat USES stats route effects sound hud)
