gambol_add_module(ui USES hud render
  PRIVATE PkgConfig::epoxy PkgConfig::stb PkgConfig::freetype PkgConfig::harfbuzz PkgConfig::fontconfig PkgConfig::fribidi)
