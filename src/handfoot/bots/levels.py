"""The bots by name."""

from handfoot.bots.counts.policy import choose
from handfoot.bots.counts.state import Action
from handfoot.bots.decision import Decision
from handfoot.bots.reasons import reason_for
from handfoot.bots.styles import weights_of
from handfoot.bots.translate import move_of, table_of
from handfoot.engine.view import View

LEVELS = ("casual", "steady", "expert")


def decide(level: str, view: View, seed: int) -> Decision:
    """The move of the seat to move. It depends on nothing but the arguments."""
    if level not in LEVELS:
        raise ValueError(f'There is no bot "{level}". Choose from: {", ".join(LEVELS)}.')
    if view.seat is None or view.seat != view.to_move:
        raise ValueError("A bot decides only for the seat to move.")
    action = Action()
    choose(table_of(view), weights_of(level, view.setup), action)
    move = move_of(action, view)
    return Decision(move, reason_for(view, move))
