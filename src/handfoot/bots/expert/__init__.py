"""Expert: its candidate moves, its guesses at the unseen cards, and the search among them."""
