gambol_add_module(anim USES core PRIVATE highway)
# At -O2 g++ calls GLM's quaternion products out of line, which costs IK a quarter of its time.
target_compile_definitions(gambol_anim PRIVATE GLM_FORCE_INLINE)
# Highway includes this file again for each instruction set.
set_source_files_properties(pose_jobs.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(CMAKE_CXX_FLAGS MATCHES "sanitize")  # With every set, it would take longer to compile than all the rest.
  set_source_files_properties(pose_jobs.cpp PROPERTIES COMPILE_DEFINITIONS HWY_COMPILE_ONLY_STATIC)
endif()
