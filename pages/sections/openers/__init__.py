"""The parts of Openers."""
