"""Checking each row of a file against its other cells, its neighbours and the NYT's record."""
