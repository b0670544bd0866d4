find_package(benchmark REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(gambol_benchmarks ${sources})
gambol_configure_target(gambol_benchmarks)
target_link_libraries(gambol_benchmarks PRIVATE gambol::content benchmark::benchmark)
target_compile_definitions(gambol_benchmarks PRIVATE GAMBOL_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

add_executable(gambol_frame_benchmark frames/main.cpp)
gambol_configure_target(gambol_frame_benchmark)
target_link_libraries(gambol_frame_benchmark PRIVATE gambol::player benchmark::benchmark)
gambol_link_libraries(gambol_frame_benchmark epoxy)

add_executable(gambol_tick_benchmark ticks/main.cpp ticks/heap.cpp)
gambol_configure_target(gambol_tick_benchmark)
target_link_libraries(gambol_tick_benchmark PRIVATE gambol::runtime benchmark::benchmark)

add_executable(gambol_rewind_benchmark rewind/main.cpp)
gambol_configure_target(gambol_rewind_benchmark)
target_link_libraries(gambol_rewind_benchmark PRIVATE gambol::runtime benchmark::benchmark)

# Only to show that they still run. Nothing is timed in a test.
add_test(NAME Benchmarks.Run COMMAND gambol_benchmarks --benchmark_filter=/1$ --benchmark_min_time=0.001)
add_test(NAME Benchmarks.Tick COMMAND gambol_tick_benchmark --benchmark_filter=citizens:20/)
add_test(NAME Benchmarks.Rewind COMMAND gambol_rewind_benchmark --benchmark_filter=seconds:2/)
add_test(NAME Benchmarks.DrawFrames COMMAND gambol_frame_benchmark --benchmark_filter=low/yard)
