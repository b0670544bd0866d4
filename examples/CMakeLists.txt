# Each file is a whole program that teaches one idea, and a test: it exits with 0 if it saw what it should.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
foreach(source IN LISTS sources)
  get_filename_component(name ${source} NAME_WE)
  add_executable(example_${name} ${source})
  gambol_configure_target(example_${name})
  target_link_libraries(example_${name} PRIVATE gambol::runtime)
  add_test(NAME Examples.${name} COMMAND example_${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endforeach()
