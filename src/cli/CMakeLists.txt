file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(gambol ${sources})
gambol_configure_target(gambol)
target_link_libraries(gambol PRIVATE gambol::player gambol::soak gambol::solver gambol::editor CLI11::CLI11)
target_compile_definitions(gambol PRIVATE GAMBOL_VERSION="${PROJECT_VERSION}")
# CLI11 is slow to compile, so an edit to a command should not bring it along.
set_source_files_properties(main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
