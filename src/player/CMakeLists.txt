gambol_add_module(player USES render runtime PRIVATE PkgConfig::sdl)
