"""The parts of My stats."""
