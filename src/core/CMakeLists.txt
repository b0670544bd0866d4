gambol_add_module(core PUBLIC glm fmt expected PRIVATE tbb xxhash zstd)
# Public, because a user's components are part of the simulation too: a fused multiply-add changes results.
target_compile_options(gambol_core PUBLIC $<$<COMPILE_LANGUAGE:CXX>:-ffp-contract=off>)
target_link_libraries(gambol_core PRIVATE ${CMAKE_DL_LIBS})
if(CMAKE_CXX_FLAGS MATCHES "sanitize=thread")
  set_source_files_properties(workers.cpp PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -fno-sanitize=thread COMPILE_DEFINITIONS GAMBOL_THREAD_SANITIZER)
endif()
