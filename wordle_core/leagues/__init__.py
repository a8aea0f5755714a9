"""Leagues that last: who is in one, what they may change, and everyone's results."""
