"""Hand and Foot, the Canasta game, by its California Rules or your family's.

The names here and those of `handfoot.env` are the library. Every other module is private.
"""

from handfoot.bots.decision import Decision
from handfoot.engine.errors import IllegalMoveError, Refusal, SetupError
from handfoot.engine.moves import Group, Move
from handfoot.engine.view import View
from handfoot.library.bots import Bot, basic_moves, hint, refusal
from handfoot.library.game import Game
from handfoot.records.notation import NotationError
from handfoot.records.record import RecordError

__all__ = [
    "Bot",
    "Decision",
    "Game",
    "Group",
    "IllegalMoveError",
    "Move",
    "NotationError",
    "RecordError",
    "Refusal",
    "SetupError",
    "View",
    "basic_moves",
    "hint",
    "refusal",
]
