"""A position between two sides, every hand known, as numbers for the learned value."""

from handfoot.bots.counts.outlook import dirty_needed, strays
from handfoot.bots.counts.plans import may_take, wilds_held
from handfoot.bots.counts.sets import has, how_many
from handfoot.bots.counts.state import (
    BLACK_THREE,
    JOKER,
    NATURALS,
    RED_THREE,
    TWO,
    WILD,
    Seat,
    Table,
)
from handfoot.engine.rules import PILE_SIZE

# A row starts with the side to move and the points of sides 0 and 1. The value reads the rest.
MOVER, POINTS, FIRST_INPUT = 0, 1, 3
_TABLE, _SIDE, _SEAT = 5, 36, 11


def row_length(players: int) -> int:
    return FIRST_INPUT + _TABLE + 2 * _SIDE + players * _SEAT


def describe(table: Table, row: list[int]) -> None:
    """Fill a row of zeros, at the start of a turn. Sides and seats count from the one to move."""
    rules, mover = table.rules, table.seats[table.turn]
    row[MOVER] = mover.side
    row[POINTS], row[POINTS + 1] = table.sides[0].points, table.sides[1].points
    at = FIRST_INPUT
    # The first input is the constant. It stays 0 in the row of a round that is over.
    row[at] = 1
    row[at + 1] = table.stock_size // rules.players
    row[at + 2] = min(table.stock_size // rules.players, 8)
    row[at + 3] = min(table.pile_size, rules.take_count + 1)
    row[at + 4] = table.unseen[TWO] + table.unseen[JOKER]
    if may_take(table):
        top = table.pile[table.pile_size - 1]
        row[at + 3] += 2 * has(table.sides[mover.side].open | mover.pairs, top)
    at += _TABLE
    for step in range(2):
        _describe_side(table, mover.side ^ step, row, at + step * _SIDE)
    index = table.turn
    for step in range(rules.players):
        _describe_seat(table, table.seats[index], row, at + 2 * _SIDE + step * _SEAT)
        index = table.seats[index].left


def _describe_side(table: Table, index: int, row: list[int], at: int) -> None:
    rules, side = table.rules, table.sides[index]
    wilds = later_wilds = side.size[WILD]
    for member in range(index, rules.players, 2):
        seat = table.seats[member]
        wilds += wilds_held(seat)
        later_wilds += wilds_held(seat) + seat.foot[TWO] + seat.foot[JOKER]
    row[at] = 0 if side.down else side.minimum // 30
    row[at + 1] = side.clean + side.wild
    row[at + 2] = side.dirty
    row[at + 3] = dirty_needed(rules, side)
    row[at + 4] = side.short
    row[at + 5] = int(side.short == 0)
    row[at + 6] = side.size[WILD]
    row[at + 7] = int(side.size[WILD] > 0)
    row[at + 8] = min(wilds, PILE_SIZE)
    row[at + 9] = int(wilds >= PILE_SIZE)
    row[at + 10] = min(later_wilds, PILE_SIZE)
    row[at + 11] = int(later_wilds >= PILE_SIZE)
    row[at + 12] = max(0, later_wilds - PILE_SIZE)
    # How many ranks stand at each length, with the cards in the side's hands and then its feet.
    for rank in range(1, WILD):
        size = later = side.size[rank]
        for member in range(index, rules.players, 2):
            size += table.seats[member].hand[rank]
            later += table.seats[member].hand[rank] + table.seats[member].foot[rank]
        opened, soiled = has(side.open, rank), has(side.soiled, rank)
        row[at + 13 + 6 * (opened + soiled) + max(0, min(size, PILE_SIZE) - 2)] += int(size >= 2)
        row[at + 31 + max(0, min(later, PILE_SIZE) - 5)] += int(later >= 5)
        coming = table.unseen[rank] - later + side.size[rank]
        row[at + 34] += coming * opened
        row[at + 35] += coming * int(5 <= later < PILE_SIZE)


def _describe_seat(table: Table, seat: Seat, row: list[int], at: int) -> None:
    in_hand, side = int(seat.foot_size > 0), table.sides[seat.side]
    pairs = how_many(seat.pairs & ~seat.triples & ~side.open & NATURALS)
    stuck = strays(seat, side) + 2 * max(0, pairs - wilds_held(seat))
    row[at] = in_hand
    row[at + 1] = seat.size
    row[at + 2] = wilds_held(seat)
    row[at + 3] = seat.hand[JOKER] + seat.foot[JOKER]
    row[at + 4] = seat.foot[TWO] + seat.foot[JOKER]
    row[at + 5] = seat.foot[RED_THREE]
    row[at + 6] = seat.hand[BLACK_THREE]
    row[at + 7] = pairs
    row[at + 8] = stuck * in_hand
    row[at + 9] = stuck * (1 - in_hand)
    row[at + 10] = min(stuck, 3)


def evaluate(
    rows: list[list[int]],
    first: list[list[int]],
    second: list[list[int]],
    hidden: list[int],
    sums: list[list[int]],
) -> None:
    """Two layers with a ReLU between, in integers, so that every machine gets the same answer."""
    for index in range(len(rows)):
        for unit in range(len(hidden)):
            hidden[unit] = 0
        for place in range(len(first)):
            value = rows[index][FIRST_INPUT + place]
            for unit in range(len(hidden)):
                hidden[unit] += value * first[place][unit]
        for output in range(len(second)):
            total = 0
            for unit in range(len(hidden)):
                total += max(0, hidden[unit]) * second[output][unit]
            sums[index][output] = total
