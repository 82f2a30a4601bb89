"""The bots by name."""

from handfoot.bots.decision import Decision
from handfoot.bots.reasons import reason_for
from handfoot.bots.styles import policy_move, weights_of
from handfoot.engine.view import View

LEVELS = ("casual", "steady", "expert")


def decide(level: str, view: View, seed: int) -> Decision:
    """The move of the seat to move. It depends on nothing but the arguments.

    Expert blocks while it thinks, and the first time while it compiles. A table uses `Thinker`.
    """
    if level not in LEVELS:
        raise ValueError(f'There is no bot "{level}". Choose from: {", ".join(LEVELS)}.')
    if view.seat is None or view.seat != view.to_move:
        raise ValueError("A bot decides only for the seat to move.")
    if level == "expert":
        # Only expert needs Numba, which is slow to import and large.
        from handfoot.bots.expert.search import think

        move, runner_up = think(view, seed)
    else:
        move, runner_up = policy_move(weights_of(level, view.setup), view), None
    return Decision(move, reason_for(view, move), runner_up)
