"""What a player keeps: the browser copy, joined devices, exports and the leaderboard."""
