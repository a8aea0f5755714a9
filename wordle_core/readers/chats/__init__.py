"""Wordle results from chat exports. Nothing else that a chat says leaves this package."""
