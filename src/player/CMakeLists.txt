gambol_add_module(player USES audio render runtime ui PRIVATE PkgConfig::sdl)
