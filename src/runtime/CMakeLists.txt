gambol_add_module(runtime USES character effects sound hud content script PRIVATE nlohmann_json::nlohmann_json)
