"""The parts of the Your own list page."""
