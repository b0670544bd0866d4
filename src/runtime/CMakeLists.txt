gambol_add_module(runtime USES guns tilt story content script PRIVATE json)
target_compile_definitions(gambol_runtime PRIVATE GAMBOL_VERSION="${PROJECT_VERSION}")
