cmake_minimum_required(VERSION 3.25)
project(gambol VERSION 0.1.0 DESCRIPTION "The gameplay layer of a third-person game" LANGUAGES CXX)

include(CMakeDependentOption)
option(GAMBOL_BUILD_PROGRAM "Build the program, which needs every library. If not, modules that lack one are left out"
  ${PROJECT_IS_TOP_LEVEL})
cmake_dependent_option(GAMBOL_BUILD_TESTS "Build the tests, examples and benchmarks"
  ${PROJECT_IS_TOP_LEVEL} GAMBOL_BUILD_PROGRAM OFF)
option(GAMBOL_INSTALL "Give Gambol a part in `cmake --install`" ${PROJECT_IS_TOP_LEVEL})
option(GAMBOL_WARNINGS_AS_ERRORS "Stop the build at the first compiler warning" OFF)

set(CMAKE_CXX_EXTENSIONS OFF)
if(NOT DEFINED CMAKE_UNITY_BUILD)
  set(CMAKE_UNITY_BUILD ON)  # As in the presets, and several times faster for a host that builds us from source.
endif()
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include(cmake/libraries.cmake)
include(cmake/modules.cmake)
include(cmake/stock.cmake)

# One row a line. A module may use earlier rows, and earlier neighbours in its own; see docs/architecture.md.
gambol_add_row(core)
gambol_add_row(actions anim input camera stats physics nav)
gambol_add_row(world)
gambol_add_row(character effects sound hud route interact combat ai guns tilt story)
gambol_add_row(content script)
gambol_add_row(runtime soak solver editor)
gambol_add_row(render audio ui debugger player)
gambol_add_row(cli)
gambol_report_missing_libraries()
if(GAMBOL_BUILD_PROGRAM)
  add_subdirectory(src/cli/program)
endif()

include(cmake/content.cmake)
if(GAMBOL_INSTALL)
  include(cmake/install.cmake)
endif()

if(GAMBOL_BUILD_TESTS)
  enable_testing()
  add_subdirectory(fuzz)
  add_subdirectory(tests)
  add_subdirectory(benchmarks)
  add_subdirectory(examples)
endif()
