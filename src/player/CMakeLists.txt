gambol_add_module(player USES audio debugger render runtime ui PRIVATE sdl)
