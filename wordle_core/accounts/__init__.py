"""What a player keeps: their key, the browser's copy, exports and the leaderboard."""
