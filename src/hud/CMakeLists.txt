gambol_add_module(hud USES world PRIVATE unibreak)
