"""The game in a terminal, a line at a time, so that it also works through a pipe."""
