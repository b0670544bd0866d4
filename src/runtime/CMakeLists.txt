gambol_add_module(runtime USES character content script PRIVATE nlohmann_json::nlohmann_json)
