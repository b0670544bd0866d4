"""One module for each room, with the furniture that only it has."""
