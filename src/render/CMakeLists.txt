gambol_add_module(render USES character effects PRIVATE PkgConfig::epoxy PkgConfig::stb)
gambol_embed_text(shaders/common.glsl shaders/mesh.vert shaders/mesh.frag shaders/shadow.frag shaders/screen.vert shaders/sky.frag)
