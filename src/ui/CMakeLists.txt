# Not built yet.
