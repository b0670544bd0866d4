gambol_add_module(runtime USES guns tilt story content script PRIVATE nlohmann_json::nlohmann_json)
