"""What a bot answers."""

from dataclasses import dataclass

from handfoot.engine.moves import Move


@dataclass(frozen=True, slots=True)
class Decision:
    """A legal move, one line on why, and the next best move if another was weighed."""

    move: Move
    reason: str
    runner_up: Move | None = None
