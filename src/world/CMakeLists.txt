gambol_add_module(world USES core actions anim input camera physics PRIVATE stb)
