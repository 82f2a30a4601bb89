"""Hand and Foot, the Canasta game, by its California Rules."""
