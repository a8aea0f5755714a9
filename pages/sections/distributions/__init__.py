"""The parts of Distributions."""
