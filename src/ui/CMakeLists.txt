gambol_add_module(ui USES hud render PRIVATE epoxy stb freetype harfbuzz fontconfig fribidi)
