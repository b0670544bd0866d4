gambol_add_module(core PUBLIC glm fmt expected PRIVATE tbb xxhash zstd)
# Public, because a user's components are part of the simulation too: a fused multiply-add changes results.
target_compile_options(gambol_core PUBLIC $<$<COMPILE_LANGUAGE:CXX>:-ffp-contract=off>)
target_link_libraries(gambol_core PRIVATE ${CMAKE_DL_LIBS})
