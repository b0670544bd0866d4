"""The art of games/flashlight."""
