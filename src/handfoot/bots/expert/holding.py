"""Turns that keep back naturals which steady would lay: for a safer discard, or to take with.

Each ends with its discard, or else steady would go on to lay what was kept.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from handfoot.bots.counts import plans
from handfoot.bots.counts.flow import carry_out
from handfoot.bots.counts.state import DISCARD, MELD, PLAYING, Action, Table
from handfoot.bots.counts.weights import Weights
from handfoot.bots.expert.candidates import Candidate, discards_at
from handfoot.engine.rules import MELD_SIZE

_DISCARDS = 4


def laying_all(table: Table, weights: Weights) -> Iterator[Candidate]:
    """What holding back has to beat: every natural laid, and a discard as well chosen."""
    if naturals := _naturals_to_lay(table):
        yield from _turns(table, weights, naturals, {})


def holding_back(table: Table, weights: Weights) -> Iterator[Candidate]:
    """All of the naturals, or one, two or all of one rank."""
    if naturals := _naturals_to_lay(table):
        yield from _turns(table, weights, naturals, naturals)
    for rank, count in naturals.items():
        for kept in sorted({1, min(2, count), count}):
            yield from _turns(table, weights, naturals, {rank: kept})


def _naturals_to_lay(table: Table) -> dict[int, int]:
    seat, meld = table.seats[table.mover], Action()
    side = table.sides[seat.side]
    if table.phase == PLAYING and side.down:
        plans.plan_naturals(table.rules, seat, side, meld, keep=MELD_SIZE)
    return {rank: count for rank, count in enumerate(meld.naturals) if count}


def _turns(
    table: Table, weights: Weights, naturals: dict[int, int], kept: dict[int, int]
) -> Iterator[Candidate]:
    seat = table.seats[table.mover]
    plans.begin(seat, meld := Action(), MELD)
    for rank, count in naturals.items():
        count -= kept.get(rank, 0)
        if count and table.sides[seat.side].size[rank] + count >= MELD_SIZE:
            plans.add_naturals(table.rules, meld, rank, count)
    # With fewer cards left there is no discard to choose.
    if meld.size <= seat.size - 2:
        laid = (meld,) if meld.size else ()
        for discard in islice(discards_at(_after(table, meld), weights), _DISCARDS):
            yield *laid, discard
        if len(kept) == 1:
            yield *laid, Action(verb=DISCARD, card=min(kept))


def _after(table: Table, meld: Action) -> Table:
    seats, sides = list(table.seats), list(table.sides)
    seat = seats[table.mover]
    side = sides[seat.side]
    seats[table.mover] = replace(seat, hand=list(seat.hand), known=list(seat.known))
    sides[seat.side] = replace(side, size=list(side.size), wilds=list(side.wilds))
    table = replace(table, seats=seats, sides=sides, unseen=list(table.unseen))
    carry_out(table, meld)
    return table
