"""Working out which words a person guessed, from their grid of colours and the answer."""
