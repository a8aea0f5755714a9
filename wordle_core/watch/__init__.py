"""Races between strategies on one answer, with the reasoning behind each guess."""
