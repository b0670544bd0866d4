gambol_add_module(content USES world effects PRIVATE tinygltf toml json)
