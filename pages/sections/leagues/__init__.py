"""The parts of Leagues, and of the Leaderboard, which is the league of all who opt in."""
