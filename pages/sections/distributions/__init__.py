"""The parts of Explore statistics."""
