gambol_add_module(core PUBLIC glm::glm fmt::fmt tl::expected PRIVATE TBB::tbb PkgConfig::xxhash PkgConfig::zstd)
# Public, because a user's components are part of the simulation too: a fused multiply-add changes results.
target_compile_options(gambol_core PUBLIC -ffp-contract=off)
# These change no result. They let a square root or a floor be a few instructions, and not a call.
target_compile_options(gambol_core PUBLIC $<BUILD_INTERFACE:-fno-math-errno -fno-trapping-math>)
