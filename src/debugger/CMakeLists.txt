gambol_add_module(debugger USES render runtime PRIVATE imgui sdl fontconfig)
target_link_libraries(gambol_debugger PRIVATE ${CMAKE_DL_LIBS})
