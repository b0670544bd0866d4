gambol_add_module(script USES world PRIVATE PkgConfig::lua)
gambol_embed_text(library.lua playtest.lua)
