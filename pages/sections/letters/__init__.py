"""The parts of Letters."""
