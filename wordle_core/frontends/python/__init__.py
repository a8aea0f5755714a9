"""The public Python API: see docs/python.md."""
