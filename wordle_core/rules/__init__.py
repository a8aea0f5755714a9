"""The game's rules, in the standard library alone."""
