"""The parts of Group."""
