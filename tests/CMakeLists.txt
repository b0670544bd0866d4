find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

set(GAMBOL_TEST_FOLDERS "*" CACHE STRING "The folders of tests/ to build, for a quicker turn while working on a few")
list(TRANSFORM GAMBOL_TEST_FOLDERS APPEND /*.cpp OUTPUT_VARIABLE patterns)
file(GLOB sources CONFIGURE_DEPENDS ${patterns} support/*.cpp audio/no_speakers.cpp)
list(REMOVE_DUPLICATES sources)
add_executable(gambol_tests ${sources})
gambol_configure_target(gambol_tests)
add_dependencies(gambol_tests gambol)
target_include_directories(gambol_tests PRIVATE ${CMAKE_CURRENT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/internal)
target_compile_definitions(gambol_tests PRIVATE GAMBOL_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
# The tests spend their time in the libraries, and optimising them would treble the time to compile.
target_compile_options(gambol_tests PRIVATE -O0)
set_target_properties(gambol_tests PROPERTIES UNITY_BUILD_BATCH_SIZE 16)
target_link_libraries(gambol_tests PRIVATE
  gambol::player gambol::audio gambol::soak gambol::solver gambol::editor gambol_fuzz_targets
  GTest::gmock_main rapidcheck)
gambol_link_libraries(gambol_tests json sdl)
gtest_discover_tests(gambol_tests DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 300)

# The linker keeps the first copy of an inline function. Were that a test's, the libraries would run 30 times slower.
set(hot_modules core anim physics world character content route interact solver)
list(TRANSFORM hot_modules REPLACE "(.+)" "$<TARGET_FILE:gambol_\\1>")
target_link_options(gambol_tests PRIVATE -Wl,--whole-archive ${hot_modules} -Wl,--no-whole-archive)
