gambol_add_module(physics USES core PRIVATE bullet)
target_compile_definitions(gambol_physics PRIVATE GLM_FORCE_INLINE)  # As in anim.
