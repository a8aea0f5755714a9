"""Tables of games: a player's own log, or the score sheet of a group."""
