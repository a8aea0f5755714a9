"""Computed results: read a stored table if there is one, or else work it out and keep it."""
