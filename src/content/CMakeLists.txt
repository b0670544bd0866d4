gambol_add_module(content USES world effects PRIVATE PkgConfig::tinygltf PkgConfig::toml PkgConfig::stb nlohmann_json::nlohmann_json)
