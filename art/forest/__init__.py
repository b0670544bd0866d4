"""The models, pictures and sounds of the game `forest`."""
