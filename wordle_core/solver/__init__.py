"""Strategies and the exact search. The only home of Numba."""
