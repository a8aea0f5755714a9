"""The parts of Rooms."""
