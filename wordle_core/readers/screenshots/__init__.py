"""The rows of a game, read from a picture of its board."""
