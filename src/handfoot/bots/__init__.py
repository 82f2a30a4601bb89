"""The bots: from a seat's view to a move, with a reason."""
