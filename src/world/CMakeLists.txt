gambol_add_module(world USES core anim input camera physics)
