"""The parts of Compare solvers."""
