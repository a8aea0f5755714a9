"""Boards of tiles: the game, its ending, the row editor, and boards that are only shown."""
