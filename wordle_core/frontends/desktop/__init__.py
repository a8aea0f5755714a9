"""The game in a Tkinter window."""
