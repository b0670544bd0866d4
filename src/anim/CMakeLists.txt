gambol_add_module(anim USES core PRIVATE hwy::hwy)
# Highway includes this file again for each instruction set.
set_source_files_properties(pose_jobs.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
