"""The parts of Play."""
