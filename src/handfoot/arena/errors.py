"""What the arena raises."""


class ArenaError(ValueError):
    """Games that cannot be played as asked. The message names the cause."""
