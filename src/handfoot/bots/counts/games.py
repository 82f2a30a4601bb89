"""Seeded games between weighted policies."""

from handfoot.bots.counts.chance import below, mixed, shuffle
from handfoot.bots.counts.flow import (
    carry_out,
    gain,
    lay_red_threes,
    next_card,
    piles_short,
    put_under_stock,
    settle,
)
from handfoot.bots.counts.outlook import ends_game
from handfoot.bots.counts.policy import choose
from handfoot.bots.counts.state import DRAWING, KINDS, OVER, TWO, UNASKED, Action, Table
from handfoot.bots.counts.weights import Weights

# Under some rules nobody can score, and a game to points would never end.
MOST_ROUNDS = 1000
TO_THE_END = 1 << 60
# The columns of a game's result. Each side's total follows.
ROUNDS, TURNS, MOVES, TOTALS = range(4)


def starter_of(seed: int, game: int, players: int) -> int:
    return below(round_seed(seed, game, 0), players)


def round_seed(seed: int, game: int, number: int) -> int:
    return mixed(mixed(seed, game), number)


def play_games(
    tables: list[Table],
    weights: list[Weights],
    shoe: list[int],
    seed: int,
    first: int,
    results: list[list[int]],
    log: list[Action],
) -> None:
    """Fill a row of `results` for each game from `first`. `log` keeps as many moves as it holds."""
    table = tables[0]
    rules = table.rules
    for row in range(len(results)):
        table.turns = table.moves = table.round_number = 0
        for index in range(rules.sides):
            table.sides[index].total = 0
        starter = starter_of(seed, first + row, rules.players)
        while table.round_number < MOST_ROUNDS:
            table.turn = table.mover = (starter + table.round_number) % rules.players
            table.round_number += 1
            table.seed = round_seed(seed, first + row, table.round_number)
            deal(table, shoe)
            play_on(table, weights, log, TO_THE_END)
            settle(table)
            best = 0
            for index in range(rules.sides):
                side = table.sides[index]
                side.total += side.points
                results[row][TOTALS + index] = side.total
                best = max(best, side.total)
            if ends_game(table, best):
                break
        results[row][ROUNDS] = table.round_number
        results[row][TURNS] = table.turns
        results[row][MOVES] = table.moves


def play_on(table: Table, weights: list[Weights], log: list[Action], turns: int) -> None:
    """Play until the round ends, or `table.turns` is reached and that turn is over."""
    last = len(log) - 1
    while table.phase != OVER and (table.turns < turns or table.phase != DRAWING):
        action = log[min(table.moves, last)]
        choose(table, weights[table.seats[table.mover].side], action)
        carry_out(table, action)
        table.moves += 1


def deal(table: Table, shoe: list[int]) -> None:
    rules = table.rules
    for kind in range(KINDS):
        table.unseen[kind] = 0
    for place in range(len(shoe)):
        table.stock[place] = shoe[place]
        table.unseen[shoe[place]] += 1
    shuffle(table.stock, len(shoe), table.seed)
    table.stock_top, table.stock_size, table.pile_size = 0, len(shoe), 0
    table.phase, table.permission, table.may_reshuffle = DRAWING, UNASKED, rules.reshuffles
    for index in range(rules.sides):
        _clear_side(table, index)
    for index in range(rules.players):
        seat = table.seats[index]
        seat.side, seat.left = index % rules.sides, (index + 1) % rules.players
        seat.size = seat.held = seat.pairs = seat.triples = 0
        for kind in range(KINDS):
            seat.hand[kind] = seat.foot[kind] = seat.known[kind] = 0
        for _ in range(rules.hand_size):
            gain(seat, next_card(table), 1)
        for _ in range(rules.foot_size):
            seat.foot[next_card(table)] += 1
        seat.foot_size = rules.foot_size
    while rules.upcard and table.pile_size == 0:
        kind = next_card(table)
        if kind >= TWO:
            put_under_stock(table, kind)
        else:
            table.pile[0], table.pile_size = kind, 1
            table.unseen[kind] -= 1
    lay_red_threes(table, table.seats[table.turn])


def _clear_side(table: Table, index: int) -> None:
    rules, side = table.rules, table.sides[index]
    for kind in range(KINDS):
        side.size[kind] = side.wilds[kind] = 0
    side.open = side.soiled = side.long = 0
    side.clean = side.dirty = side.wild = side.in_foot = side.points = 0
    side.down, side.short = False, piles_short(rules, side.clean, side.dirty, side.wild)
    band = table.round_number - 1
    if rules.target:
        band = 0
        for step in range(1, rules.minimum_count):
            band += int(side.total * rules.minimum_count > rules.target * step)
    side.minimum = rules.minimums[band]
