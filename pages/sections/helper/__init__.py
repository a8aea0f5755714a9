"""The parts of Helper."""
