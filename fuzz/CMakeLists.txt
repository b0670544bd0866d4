option(GAMBOL_LIBFUZZER "Build gambol_fuzz, which needs the flags of the `fuzz` preset" OFF)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(gambol_fuzz_targets STATIC ${sources})
gambol_configure_target(gambol_fuzz_targets)
target_include_directories(gambol_fuzz_targets PUBLIC ${CMAKE_CURRENT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/internal
  PRIVATE ${PROJECT_SOURCE_DIR}/src/core)
target_compile_definitions(gambol_fuzz_targets PRIVATE GAMBOL_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(gambol_fuzz_targets PUBLIC gambol::runtime gambol::render)
gambol_link_libraries(gambol_fuzz_targets json)

add_executable(gambol_fuzz_seeds programs/seeds.cpp)
gambol_configure_target(gambol_fuzz_seeds)
target_link_libraries(gambol_fuzz_seeds PRIVATE gambol_fuzz_targets)

if(GAMBOL_LIBFUZZER)
  target_compile_options(gambol_fuzz_targets PRIVATE -fno-sanitize=all)  # It would be most of the time, and of the coverage.
  add_executable(gambol_fuzz programs/libfuzzer.cpp)
  target_link_options(gambol_fuzz PRIVATE -fsanitize=fuzzer)
else()
  add_library(gambol_fuzz OBJECT programs/libfuzzer.cpp)  # So that it is still compiled and linted.
endif()
gambol_configure_target(gambol_fuzz)
target_link_libraries(gambol_fuzz PRIVATE gambol_fuzz_targets)
