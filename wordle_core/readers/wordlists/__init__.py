"""Word lists from users' own files: text, tables, JSON, or arrays in source code."""
