gambol_add_module(editor USES runtime PRIVATE nlohmann_json::nlohmann_json)
