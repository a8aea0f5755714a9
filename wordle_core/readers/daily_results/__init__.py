"""Reading a table of how people did each day."""
