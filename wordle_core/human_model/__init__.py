"""Simulated players, their calibration, and why a word is hard for people."""
