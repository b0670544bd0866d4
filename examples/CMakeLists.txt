# Each file is a whole program that teaches one idea, and a test: it exits with 0 if it saw what it should.
#   USES  the only modules that it may link
#   RUN   its command, where that is more than the program
function(gambol_add_example name)
  cmake_parse_arguments(arg "" "" "USES;RUN" ${ARGN})
  add_executable(example_${name} ${name}.cpp)
  gambol_configure_target(example_${name})
  list(TRANSFORM arg_USES PREPEND gambol::)
  target_link_libraries(example_${name} PRIVATE ${arg_USES})
  if(NOT arg_RUN)
    set(arg_RUN example_${name})
  endif()
  add_test(NAME Examples.${name} COMMAND ${arg_RUN} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endfunction()

gambol_add_example(action_stack USES actions)
gambol_add_example(cameras USES camera)
gambol_add_example(controls USES input)
gambol_add_example(ik USES anim)
gambol_add_example(mechanic USES runtime cli)
gambol_add_example(navigation USES nav)
gambol_add_example(procedural_body USES anim)
gambol_add_example(rewind USES runtime)
gambol_add_example(stats USES stats)

gambol_add_example(irrlicht USES render runtime
  RUN xvfb-run -a $<TARGET_FILE:example_irrlicht> games/gym ${CMAKE_CURRENT_BINARY_DIR}/irrlicht.png)
find_library(IRRLICHT_LIBRARY Irrlicht REQUIRED)
target_link_libraries(example_irrlicht PRIVATE ${IRRLICHT_LIBRARY})
