"""The art of the game `drama`."""
