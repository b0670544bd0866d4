gambol_add_module(sound USES world PRIVATE ogg vorbis)
