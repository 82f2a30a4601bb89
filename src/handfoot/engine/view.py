"""All that one seat, or a spectator, may know. Bots and pages get nothing else."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from handfoot.engine.cards import Card, Cards
from handfoot.engine.diagram import as_svg, as_text
from handfoot.engine.events import Event
from handfoot.engine.melds import Side
from handfoot.engine.rules import Rules
from handfoot.engine.setup import Setup

# Before the draw or take; after it; while partners answer; and once the round has ended.
Phase: TypeAlias = Literal["draw", "play", "answer", "over"]
Permission: TypeAlias = Literal["unasked", "granted", "refused"]


@dataclass(frozen=True, slots=True)
class SeatView:
    """A player as others see them. `known` is the cards seen to enter the hand and not leave."""

    hand_size: int
    foot_size: int
    known: Cards

    @property
    def in_foot(self) -> bool:
        return self.foot_size == 0


@dataclass(frozen=True, slots=True)
class View:
    """A round from one seat. A spectator's `seat` is None and their `hand` is empty.

    `hand` is the cards being played, so it is the foot once that is picked up; `fresh` is those of
    them gained since this seat's latest turn began. `discards` is remembered whole, top card last.
    `totals` is each side's score before this round. `turn` is whose turn it is, and `to_move`
    differs from it while a partner answers.
    """

    setup: Setup
    seat: int | None
    round_number: int
    totals: tuple[int, ...]
    hand: Cards
    fresh: Cards
    seats: tuple[SeatView, ...]
    sides: tuple[Side, ...]
    stock_size: int
    discards: Cards
    reshuffled: bool
    turn: int
    to_move: int | None
    phase: Phase
    permission: Permission
    events: tuple[Event, ...]

    @property
    def rules(self) -> Rules:
        return self.setup.rules

    @property
    def me(self) -> int:
        """The seat, for code that makes no sense for a spectator."""
        if self.seat is None:
            raise ValueError("A spectator has no seat.")
        return self.seat

    @property
    def my_side(self) -> Side:
        return self.sides[self.setup.side_of(self.me)]

    @property
    def my_minimum(self) -> int:
        return self.minimum(self.setup.side_of(self.me))

    @property
    def in_foot(self) -> bool:
        return self.seats[self.me].in_foot

    @property
    def top_discard(self) -> Card | None:
        return self.discards[-1] if self.discards else None

    def minimum(self, side: int) -> int:
        """What a side needs to go down this round."""
        return self.setup.minimum(self.round_number, self.totals[side])

    def __repr__(self) -> str:
        viewer = "a spectator" if self.seat is None else f"seat {self.seat}"
        return f"<View of {viewer} in round {self.round_number}, phase {self.phase!r}>"

    def __str__(self) -> str:
        return as_text(self)

    def _repr_svg_(self) -> str:
        return as_svg(self)
