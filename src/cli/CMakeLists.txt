gambol_add_module(cli USES player soak solver editor PRIVATE cli11)
target_compile_definitions(gambol_cli PRIVATE GAMBOL_VERSION="${PROJECT_VERSION}")
gambol_embed_text(fonts.conf play.sh)
# CLI11 is slow to compile, so an edit to a command should not bring it along.
set_source_files_properties(command_line.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
