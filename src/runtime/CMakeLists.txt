gambol_add_module(runtime USES ai tilt story content script PRIVATE nlohmann_json::nlohmann_json)
