"""Decision trees from users' files: indented, a line for each answer, nested JSON or a table."""
