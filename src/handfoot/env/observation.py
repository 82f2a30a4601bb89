"""A seat's view as a vector of counts. Sides and seats are listed clockwise from the observer."""

from functools import lru_cache
from itertools import chain
from struct import Struct
from typing import NamedTuple, get_args

import numpy as np
from numpy.typing import NDArray

from handfoot.engine.cards import TARGETS, Cards
from handfoot.engine.melds import Side
from handfoot.engine.setup import Setup
from handfoot.engine.view import Permission, Phase, View
from handfoot.env.actions import KINDS, count_kinds
from handfoot.env.draft import Draft
from handfoot.env.shapes import Shape, open_melds


def layout(setup: Setup) -> dict[str, slice]:
    """Where each field lies in the vector. docs/env.md describes them."""
    kinds, targets = len(KINDS), len(TARGETS)
    sizes = {
        "hand": kinds,
        "melds": 2 * targets,
        "target": targets,
        "draft": 7,
        "phase": len(_PHASES),
        "permission": len(_PERMISSIONS),
        "turn": setup.players,
        "round": 3,
        "top_discard": kinds,
        "take": kinds,
        "discards": kinds,
        "seats": (2 + kinds) * setup.players,
        "sides": (2 * targets + kinds + 4) * setup.sides,
        "standing": 2 * setup.sides,
    }
    fields, start = {}, 0
    for name, size in sizes.items():
        fields[name], start = slice(start, start + size), start + size
    return fields


# The parts of the vector are kept as bytes, since most last many steps and bytes join quickly.
_pack_kinds = Struct(f"{len(KINDS)}f").pack
_pack_melds = Struct(f"{2 * len(TARGETS)}f").pack
_pack_2, _pack_3, _pack_4, _pack_7 = (Struct(f"{count}f").pack for count in (2, 3, 4, 7))


def _one_hots(size: int) -> list[bytes]:
    return [row.tobytes() for row in np.eye(size, dtype=np.float32)]


@lru_cache(maxsize=64)
def _counted(cards: Cards) -> bytes:
    return _pack_kinds(*count_kinds(cards))


@lru_cache(maxsize=64)
def _seat(hand_size: int, foot_size: int, known: Cards) -> bytes:
    return _pack_2(hand_size, foot_size) + _counted(known)


_PHASES = dict(zip(get_args(Phase), _one_hots(4), strict=True))
_PERMISSIONS = dict(zip(get_args(Permission), _one_hots(3), strict=True))
_TARGETS = _one_hots(len(TARGETS))
_NO_DRAFT = np.zeros(len(TARGETS) + 7, np.float32).tobytes()


class _Laid(NamedTuple):
    side: Side
    melds: list[Shape]
    packed_melds: bytes
    packed: bytes


class Observer:
    """Makes the vectors for one table, and remembers the parts that have not changed."""

    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self._turns = _one_hots(setup.players)
        self._laid = [self._read_side(Side())] * setup.sides
        self._standing = lru_cache(maxsize=setup.players)(self._read_standing)
        self._view: View | None = None
        self._table = b""

    def open_melds(self, view: View) -> list[Shape]:
        return self._sides(view)[self._setup.side_of(view.me)].melds

    def vector(self, view: View, draft: Draft | None) -> NDArray[np.float32]:
        """`draft` is this seat's own move in the making."""
        if view is not self._view:
            self._view = view
            self._melds, self._table = self._read_table(view)
        hand = _pack_kinds(*(draft.hand if draft else count_kinds(view.hand)))
        melds, begun = self._melds, _NO_DRAFT
        if draft and draft.target is not None:
            melds = _pack_melds(*chain(*draft.melds))
            numbers = _pack_7(*draft.group, *draft.made, max(0, draft.short), draft.black_threes)
            begun = _TARGETS[draft.target] + numbers
        return np.frombuffer(bytearray().join((hand, melds, begun, self._table)), np.float32)

    def _read_table(self, view: View) -> tuple[bytes, bytes]:
        """This side's open melds, and all that a draft leaves as it is."""
        setup, me, discards = self._setup, view.me, view.discards
        side, laid = setup.side_of(me), self._sides(view)
        parts = [
            _PHASES[view.phase],
            _PERMISSIONS[view.permission],
            self._turns[view.turn - me],
            _pack_3(view.round_number, view.stock_size, view.reshuffled),
            _counted(discards[-1:]),
            _counted(discards[-setup.cards_taken(len(discards)) :]),
            _counted(discards),
        ]
        for seat in view.seats[me:] + view.seats[:me]:
            parts.append(_seat(seat.hand_size, seat.foot_size, seat.known))
        for other in laid[side:] + laid[:side]:
            parts.append(other.packed)
        parts.append(self._standing(view.round_number, view.totals[side:] + view.totals[:side]))
        return laid[side].packed_melds, b"".join(parts)

    def _read_standing(self, round_number: int, totals: tuple[int, ...]) -> bytes:
        minimum = self._setup.minimum
        return b"".join(_pack_2(total, minimum(round_number, total)) for total in totals)

    def _sides(self, view: View) -> list[_Laid]:
        for index, side in enumerate(view.sides):
            if self._laid[index].side is not side:
                self._laid[index] = self._read_side(side)
        return self._laid

    def _read_side(self, side: Side) -> _Laid:
        melds, piles = open_melds(side, self._setup.rules), side.piles
        cards = count_kinds(chain(side.red_threes, *[meld.cards for meld in side.melds]))
        packed_melds = _pack_melds(*chain(*melds))
        counts = _pack_4(piles.clean, piles.dirty, piles.wild, side.is_down)
        return _Laid(side, melds, packed_melds, packed_melds + _pack_kinds(*cards) + counts)
