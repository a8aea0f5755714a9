"""Advice during a game, and a review after it. Numba is loaded only to search."""
