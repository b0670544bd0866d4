gambol_add_module(audio USES sound PRIVATE PkgConfig::openal)
target_compile_definitions(gambol_audio PRIVATE AL_ALEXT_PROTOTYPES)
