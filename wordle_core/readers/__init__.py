"""Users' files in, plain data out."""
