cmake_minimum_required(VERSION 3.25)
project(gambol VERSION 0.1.0 DESCRIPTION "The gameplay layer of a third-person game" LANGUAGES CXX)

option(GAMBOL_BUILD_TESTS "Build the tests and benchmarks" ${PROJECT_IS_TOP_LEVEL})
option(GAMBOL_WARNINGS_AS_ERRORS "Stop the build at the first compiler warning" OFF)

set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include(cmake/dependencies.cmake)
include(cmake/modules.cmake)

# One row a line. A module may use earlier rows, and earlier neighbours in its own; see docs/architecture.md.
gambol_add_row(core)
gambol_add_row(actions anim input camera stats physics nav)
gambol_add_row(world)
gambol_add_row(character effects sound hud route interact combat ai guns tilt story)
gambol_add_row(content script)
gambol_add_row(runtime soak solver editor)
gambol_add_row(render audio ui debugger player)
gambol_add_row(cli)

# The program finds its content at ../share/gambol, so no path of the build machine is compiled in.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/gambol)
foreach(folder stock games)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${PROJECT_BINARY_DIR}/share/gambol/${folder} SYMBOLIC)
endforeach()

if(GAMBOL_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(benchmarks)
  add_subdirectory(examples)
endif()
