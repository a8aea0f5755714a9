"""Games of several boards, and the game against the adversary."""
