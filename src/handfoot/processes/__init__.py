"""Child processes and Ctrl-C. Nothing here knows of the game."""
