gambol_add_module(script USES world PRIVATE lua)
gambol_embed_text(library.lua playtest.lua)
