"""Data in, DataFrames out."""
