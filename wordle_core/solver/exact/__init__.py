"""The exact search: proofs of the best play."""
