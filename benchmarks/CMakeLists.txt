find_package(benchmark REQUIRED)
include_directories(${PROJECT_SOURCE_DIR}/internal)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(gambol_benchmarks ${sources})
gambol_configure_target(gambol_benchmarks)
target_link_libraries(gambol_benchmarks PRIVATE gambol::content benchmark::benchmark)
target_compile_definitions(gambol_benchmarks PRIVATE GAMBOL_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

add_executable(gambol_frame_benchmark frames/main.cpp)
gambol_configure_target(gambol_frame_benchmark)
target_link_libraries(gambol_frame_benchmark PRIVATE gambol::player benchmark::benchmark)
gambol_link_libraries(gambol_frame_benchmark epoxy)
target_include_directories(gambol_frame_benchmark PRIVATE ${PROJECT_SOURCE_DIR}/src/render)  # It times the draw list.

add_executable(gambol_tick_benchmark ticks/main.cpp ticks/heap.cpp)
gambol_configure_target(gambol_tick_benchmark)
target_link_libraries(gambol_tick_benchmark PRIVATE gambol::runtime benchmark::benchmark)

add_executable(gambol_rewind_benchmark rewind/main.cpp)
gambol_configure_target(gambol_rewind_benchmark)
target_link_libraries(gambol_rewind_benchmark PRIVATE gambol::runtime benchmark::benchmark)

add_executable(gambol_scaling_benchmark scaling/main.cpp)
gambol_configure_target(gambol_scaling_benchmark)
target_include_directories(gambol_scaling_benchmark PRIVATE ${PROJECT_SOURCE_DIR}/internal)
target_link_libraries(gambol_scaling_benchmark PRIVATE gambol::runtime benchmark::benchmark)

add_library(gambol_first_frame MODULE launch/first_frame.cpp)
gambol_configure_target(gambol_first_frame)
target_link_libraries(gambol_first_frame PRIVATE ${CMAKE_DL_LIBS})
gambol_link_libraries(gambol_first_frame sdl)
set_target_properties(gambol_first_frame PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})

add_executable(gambol_launch_benchmark launch/main.cpp)
gambol_configure_target(gambol_launch_benchmark)
target_link_libraries(gambol_launch_benchmark PRIVATE gambol::runtime benchmark::benchmark)
target_compile_definitions(gambol_launch_benchmark PRIVATE FIRST_FRAME_LIBRARY="$<TARGET_FILE_NAME:gambol_first_frame>")
add_dependencies(gambol_launch_benchmark gambol gambol_first_frame)

# Only to show that they still run. Nothing is timed in a test.
add_test(NAME Benchmarks.Run COMMAND gambol_benchmarks --benchmark_filter=/1$ --benchmark_min_time=0.001)
add_test(NAME Benchmarks.Tick COMMAND gambol_tick_benchmark --benchmark_filter=citizens:20/)
add_test(NAME Benchmarks.Rewind COMMAND gambol_rewind_benchmark --benchmark_filter=seconds:2/)
add_test(NAME Benchmarks.Scaling COMMAND gambol_scaling_benchmark --benchmark_filter=text_keys/20000/)
add_test(NAME Benchmarks.DrawFrames COMMAND gambol_frame_benchmark "--benchmark_filter=low/yard|build_crowd/1000/")
add_test(NAME Benchmarks.Launch COMMAND gambol_launch_benchmark --benchmark_filter=drama/title)
set_tests_properties(Benchmarks.Launch PROPERTIES ENVIRONMENT SDL_VIDEODRIVER=offscreen FAIL_REGULAR_EXPRESSION ERROR)
