gambol_add_module(runtime USES guns tilt story content script PRIVATE json)
