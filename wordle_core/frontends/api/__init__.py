"""The game and the solver over HTTP."""
