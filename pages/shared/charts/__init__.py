"""Charts and tables: their shapes and style, the page around them, and their export."""
