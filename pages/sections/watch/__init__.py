"""Watch: solvers race on one word, and show how they choose."""
