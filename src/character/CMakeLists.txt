gambol_add_module(character USES world)
target_compile_definitions(gambol_character PRIVATE GLM_FORCE_INLINE)  # As in anim.
