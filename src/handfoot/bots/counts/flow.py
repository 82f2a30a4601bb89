"""Carrying out an action. Nothing is checked here: the tests hold it to the engine."""

from handfoot.bots.counts.chance import mixed, shuffle
from handfoot.bots.counts.sets import lowest
from handfoot.bots.counts.state import (
    ANSWERING,
    ASK,
    DISCARD,
    DRAW,
    DRAWING,
    GRANTED,
    JOKER,
    KINDS,
    LONG_MELD,
    MOST_CARDS,
    NO,
    OVER,
    PLAYING,
    RED_THREE,
    REFUSED,
    TAKE,
    TWO,
    UNASKED,
    WILD,
    Action,
    House,
    Seat,
    Side,
    Table,
)
from handfoot.engine.rules import PILE_SIZE


def carry_out(table: Table, action: Action) -> None:
    seat, verb = table.seats[table.turn], action.verb
    if verb == DRAW:
        table.turns += 1
        table.phase = PLAYING
        if not _draw(table, seat, table.rules.draw):
            table.phase = OVER
            return
    elif verb == DISCARD:
        _give_up(table, seat, action.card, 1)
        table.pile[table.pile_size] = action.card
        table.pile_size += 1
        if seat.size == 0 and _pick_up_foot_or_go_out(table, seat):
            return
        table.turn = table.mover = seat.left
        table.phase, table.permission = DRAWING, UNASKED
        seat = table.seats[seat.left]
    elif verb >= ASK:
        _ask_next_partner(table, verb)
    else:
        _meld(table, seat, action)
        if seat.size == 0 and _pick_up_foot_or_go_out(table, seat):
            return
    if seat.hand[RED_THREE]:
        lay_red_threes(table, seat)


def gain(seat: Seat, kind: int, count: int) -> None:
    """Change a hand by `count` cards of a kind, up or down."""
    held = seat.hand[kind] + count
    seat.hand[kind] = held
    seat.size += count
    others = ~(1 << kind)
    seat.held = (seat.held & others) | (int(held > 0) << kind)
    seat.pairs = (seat.pairs & others) | (int(held > 1) << kind)
    seat.triples = (seat.triples & others) | (int(held > 2) << kind)


def next_card(table: Table) -> int:
    kind = table.stock[table.stock_top & (MOST_CARDS - 1)]
    table.stock_top += 1
    table.stock_size -= 1
    return kind


def put_under_stock(table: Table, kind: int) -> None:
    table.stock[(table.stock_top + table.stock_size) & (MOST_CARDS - 1)] = kind
    table.stock_size += 1


def lay_red_threes(table: Table, seat: Seat) -> None:
    while table.rules.lays_red_threes and seat.hand[RED_THREE]:
        _give_up(table, seat, RED_THREE, 1)
        table.sides[seat.side].points += table.rules.values[RED_THREE]
        if table.aligned and table.stock_size:
            # From the bottom, so that the later draws stay where they were.
            table.stock_size -= 1
            gain(seat, table.stock[(table.stock_top + table.stock_size) & (MOST_CARDS - 1)], 1)
        elif table.phase != OVER and not _draw(table, seat, 1):
            table.phase = OVER


def piles_short(rules: House, clean: int, dirty: int, wild: int) -> int:
    spare_wild = max(0, wild - rules.wild_needed)
    return (
        max(0, rules.clean_needed - clean - spare_wild)
        + max(0, rules.dirty_needed - dirty)
        + max(0, rules.wild_needed - wild)
    )


def settle(table: Table) -> None:
    """Turn each side's `points` into its score for the round."""
    for index in range(table.rules.players):
        seat, left = table.seats[index], 0
        for kind in range(KINDS):
            left += (seat.hand[kind] + seat.foot[kind]) * table.rules.values[kind]
        table.sides[seat.side].points -= left


def _give_up(table: Table, seat: Seat, kind: int, count: int) -> None:
    """Cards that the table knows of go first."""
    known = min(seat.known[kind], count)
    seat.known[kind] -= known
    table.unseen[kind] -= count - known
    gain(seat, kind, -count)


def _draw(table: Table, seat: Seat, count: int) -> bool:
    if table.stock_size < count and table.may_reshuffle and table.pile_size > 1:
        _reshuffle(table)
    if table.stock_size < count:
        return False
    for _ in range(count):
        gain(seat, next_card(table), 1)
    return True


def reshuffle_seed(round_seed: int) -> int:
    return mixed(round_seed, 1)


def _reshuffle(table: Table) -> None:
    under = table.pile_size - 1
    shuffle(table.pile, under, reshuffle_seed(table.seed))
    for place in range(under):
        put_under_stock(table, table.pile[place])
        table.unseen[table.pile[place]] += 1
    table.pile[0], table.pile_size, table.may_reshuffle = table.pile[under], 1, False


def _meld(table: Table, seat: Seat, action: Action) -> None:
    rules, side = table.rules, table.sides[seat.side]
    if action.verb == TAKE:
        _pick_up(table, seat, 1)
    targets, wilds = action.targets, 0
    while targets:
        target = lowest(targets)
        targets &= targets - 1
        _give_up(table, seat, target, action.naturals[target])
        wilds += action.wilds[target]
        _lay(rules, side, target, action.naturals[target], action.wilds[target])
    if wilds:
        _give_up(table, seat, JOKER, action.jokers)
        _give_up(table, seat, TWO, wilds - action.jokers)
    side.points += action.points
    side.down = True
    if action.verb == TAKE:
        _pick_up(table, seat, min(rules.take_count - 1, table.pile_size))
        table.turns += 1
        table.phase = PLAYING
        if table.aligned:
            # Pass over the cards not drawn, so that the later draws stay where they were.
            for _ in range(min(rules.draw, table.stock_size)):
                put_under_stock(table, next_card(table))


def _pick_up(table: Table, seat: Seat, count: int) -> None:
    for _ in range(count):
        table.pile_size -= 1
        kind = table.pile[table.pile_size]
        gain(seat, kind, 1)
        seat.known[kind] += 1


def mark_meld(side: Side, target: int) -> None:
    """Put an open meld in the sets to which it belongs."""
    size = side.size[target]
    side.open |= 1 << target
    unfinished = ~(int(size >= PILE_SIZE) << target)
    side.soiled = (side.soiled | int(side.wilds[target] > 0) << target) & unfinished
    side.long = (side.long | int(size >= LONG_MELD) << target) & unfinished


def _lay(rules: House, side: Side, target: int, naturals: int, wilds: int) -> None:
    before = side.size[target]
    side.size[target] += naturals + wilds
    side.wilds[target] += wilds
    mark_meld(side, target)
    if before >= PILE_SIZE or side.size[target] < PILE_SIZE:
        return
    if target == WILD:
        side.wild += 1
        side.points += rules.wild_bonus
    elif side.wilds[target]:
        side.dirty += 1
        side.points += rules.dirty_bonus
    else:
        side.clean += 1
        side.points += rules.clean_bonus
    side.short = piles_short(rules, side.clean, side.dirty, side.wild)
    if rules.piles_close:
        side.size[target] = side.wilds[target] = 0
        side.open &= ~(1 << target)


def _pick_up_foot_or_go_out(table: Table, seat: Seat) -> bool:
    """True if the player went out."""
    side = table.sides[seat.side]
    if seat.foot_size == 0:
        side.points += table.rules.out_bonus
        table.phase = OVER
        return True
    for kind in range(KINDS):
        gain(seat, kind, seat.foot[kind])
        seat.foot[kind] = 0
    seat.foot_size = 0
    side.in_foot += 1
    return False


def _ask_next_partner(table: Table, verb: int) -> None:
    table.mover = (table.mover + table.rules.sides) % table.rules.players
    table.phase = ANSWERING
    if verb == NO or table.mover == table.turn:
        table.mover, table.phase = table.turn, PLAYING
        table.permission = REFUSED if verb == NO else GRANTED
