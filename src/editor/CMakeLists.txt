gambol_add_module(editor USES runtime PRIVATE json)
