"""The parts of Strategies."""
