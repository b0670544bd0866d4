gambol_add_module(render USES character effects PRIVATE epoxy meshopt stb)
file(GLOB shaders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} shaders/*)
gambol_embed_text(${shaders})
