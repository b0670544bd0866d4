gambol_add_module(nav USES core PRIVATE recast highway)
# Highway includes this file again for each instruction set.
set_source_files_properties(outlook.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
