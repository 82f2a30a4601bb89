"""What the engine raises. A refusal is data, so that a page can link it to its rule."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Refusal:
    """Why a move is not allowed: a stable code, the section of the rules, and a sentence."""

    code: str
    section: int
    message: str

    def __str__(self) -> str:
        return self.message


class IllegalMoveError(ValueError):
    """A move that the rules do not allow. Nothing has changed."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.refusal = refusal


class SetupError(ValueError):
    """Rules, a table or a deck with which no game can be played."""
