"""Moves at a table: whose they are, when a bot makes them, and taking them back."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from handfoot.bots.levels import Level
from handfoot.bots.reasons import reason_for
from handfoot.engine.cards import JOKER
from handfoot.engine.errors import IllegalMoveError
from handfoot.engine.moves import Move
from handfoot.engine.referee import turn_refusal
from handfoot.engine.shuffling import Shuffle
from handfoot.engine.view import View
from handfoot.tables.errors import RefusedError
from handfoot.tables.log import Log, Mover
from handfoot.tables.table import Holder, Pace, Table

_SECONDS_A_MOVE: dict[Pace, float] = {"slow": 2.0, "normal": 0.9, "instant": 0}
# A new deal, with the cut, takes longer to take in than a move.
_MOVES_A_DEAL = 3


@dataclass(frozen=True, slots=True)
class BotTurn:
    """A bot's move to come. `timed` is for a person who may yet move before the timer runs out."""

    version: int
    seat: int
    level: Level
    pause: float
    timed: bool


def view_of(table: Table, seat: int) -> View:
    if table.status == "lobby":
        raise RefusedError("not_started", "The game has not started.")
    return table.game.round.view(seat)


def play(
    table: Table,
    seat: int,
    version: int,
    moves: Sequence[Move],
    shuffle: Shuffle,
    now: float,
    mover: Mover = "person",
) -> Table:
    """One move, or a meld and a discard, whole or not at all."""
    _check_version(table, version)
    if refused := turn_refusal(view_of(table, seat), moves[0].verb):
        raise IllegalMoveError(refused)
    if len(moves) > 1 and [move.verb for move in moves] != ["meld", "discard"]:
        raise RefusedError("moves_apart", "Only a meld and then a discard can be sent together.")
    if len(moves) > 1 and len(moves[0].laid) >= len(table.game.round.players[seat].hand):
        # Otherwise a refused discard would tell what the foot does not hold.
        raise RefusedError("moves_apart", "That meld leaves no card to discard. Send it alone.")
    return _with_log(table, table.log.play(mover, moves, shuffle), now)


def check_hint(table: Table, seat: int) -> None:
    if view_of(table, seat).to_move != seat:
        raise RefusedError("not_your_turn", "Hints are for your own move.")
    if not table.hints:
        raise RefusedError("no_hints", "This table plays without hints.")


def next_round(table: Table, after: int, shuffle: Shuffle, now: float) -> Table:
    if table.status == "lobby":
        raise RefusedError("not_started", "The game has not started.")
    if after < len(table.game.rounds):
        return table
    return _with_log(table, table.log.deal(shuffle), now)


def can_take_back(table: Table) -> bool:
    return table.against_bots and table.log.can_take_back


def take_back(table: Table, version: int, now: float) -> Table:
    _check_version(table, version)
    if not can_take_back(table):
        raise RefusedError(
            "no_take_back", "You can take back only a move of this round, in a game against bots."
        )
    return replace(table, log=table.log.take_back(), turn_began=now)


def bot_turn(table: Table, present: Collection[Holder]) -> BotTurn | None:
    """No person's seat is played for them unless somebody is there to be kept waiting."""
    number = table.to_move
    if number is None:
        return None
    seat, version = table.seats[number], table.log.version
    pause = _SECONDS_A_MOVE[table.pace] * (1 if table.game.round.moves else _MOVES_A_DEAL)
    if seat.kind == "bot":
        return BotTurn(version, number, seat.level, pause, timed=False)
    if table.holders.isdisjoint(present):
        return None
    if seat.stand_in and seat.is_away(present):
        return BotTurn(version, number, seat.level, pause, timed=False)
    return BotTurn(version, number, seat.level, pause, timed=True) if table.turn_seconds else None


def aside(table: Table) -> str | None:
    """Why a bot has just answered as it did. It is worded with its cards face down."""
    last = table.log.last
    if not (last and last.kind == "bot" and last.text in ("yes", "no")):
        return None
    played = table.game.round
    seat = played.events[-1].seat
    face_down = (JOKER,) * len(played.players[seat].hand)
    return reason_for(replace(played.view(None), seat=seat, hand=face_down), played.moves[-1])


def _check_version(table: Table, version: int) -> None:
    if version != table.log.version:
        raise RefusedError("stale", "The table has moved on since then. Have another look.")


def _with_log(table: Table, log: Log, now: float) -> Table:
    same_turn = table.to_move == log.game.round.to_move
    return replace(table, log=log, turn_began=table.turn_began if same_turn else now)
