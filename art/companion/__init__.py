"""Makes the rooms, children, fittings, sounds and music of the game `companion`."""
