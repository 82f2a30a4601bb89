"""The rules of the game. Pure: the standard library only, no I/O and no clock."""
