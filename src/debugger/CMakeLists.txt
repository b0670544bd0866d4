gambol_add_module(debugger USES render runtime PRIVATE PkgConfig::imgui PkgConfig::sdl PkgConfig::fontconfig ${CMAKE_DL_LIBS})
