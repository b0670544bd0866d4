"""The art of the game `crowd`."""
