"""A population of simulated people: the words that they know, and how they play."""
