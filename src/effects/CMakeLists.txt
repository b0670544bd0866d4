gambol_add_module(effects USES world PRIVATE PkgConfig::stb)
