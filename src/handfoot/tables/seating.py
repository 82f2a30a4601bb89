"""Seats during a game: stand-ins, second devices, claims and leaving."""

from collections.abc import Collection
from dataclasses import replace

from handfoot.tables import lobby
from handfoot.tables.errors import RefusedError
from handfoot.tables.table import Claim, Holder, Table, new_id

MOST_DEVICES = 8
MOST_CLAIMS = 12


def stand_in(table: Table, number: int, present: Collection[Holder]) -> Table:
    seat = table.seat(number)
    if table.status != "playing":
        raise RefusedError("not_playing", "A bot can stand in only while a game is under way.")
    if not seat.is_away(present):
        raise RefusedError("not_away", f"{seat.name} is at the table.")
    return table.with_seat(number, replace(seat, stand_in=True))


def returned(table: Table, holder: Holder) -> Table:
    """A person who comes back gets their seat back from its stand-in, and nobody may claim it."""
    number = table.seat_of(holder)
    claims = tuple(claim for claim in table.claims if claim.seat != number)
    if number is None or (not table.seats[number].stand_in and claims == table.claims):
        return table
    back = table.with_seat(number, replace(table.seats[number], stand_in=False))
    return replace(back, claims=claims)


def add_device(table: Table, number: int, holder: Holder) -> Table:
    seat, held = table.seats[number], table.seat_of(holder)
    if held == number:
        return table
    if held is not None:
        name = table.seats[held].name
        raise RefusedError("already_seated", f"This browser already has {name}'s seat here.")
    # The first device is never pushed out, so no run of claims can take a seat from its owner.
    holders = (*seat.holders[:1], *seat.holders[1:][2 - MOST_DEVICES :], holder)
    claims = tuple(claim for claim in table.claims if claim.holder != holder)
    return replace(table.with_seat(number, replace(seat, holders=holders)), claims=claims)


def drop_devices(table: Table, number: int, holder: Holder) -> Table:
    """Only later devices go, so that whoever was let into a seat cannot lock its owner out."""
    seat = table.seats[number]
    kept = seat.holders[: seat.holders.index(holder) + 1]
    if kept == seat.holders:
        raise RefusedError(
            "newest_device", "This is the seat's newest device. Do that from an earlier one."
        )
    return table.with_seat(number, replace(seat, holders=kept))


def claim(
    table: Table, holder: Holder, name: str | None, number: int | None, present: Collection[Holder]
) -> Table:
    """Ask for a bot's seat, or for one's own after losing the browser that held it."""
    if number is None:
        raise RefusedError("already_started", "The game has started. Choose a seat to ask for.")
    seat = table.seat(number)
    if seat.kind == "person" and not seat.is_away(present):
        raise RefusedError("seat_taken", f"{seat.name} is at the table.")
    asked = Claim(new_id(), holder, seat.name if seat.kind == "person" else named(name), number)
    others = (claim for claim in table.claims if claim.holder != holder)
    return replace(table, claims=(*others, asked)[-MOST_CLAIMS:])


def answer_claim(table: Table, by: int, claim_id: str, *, agree: bool) -> Table:
    """Agreeing is told in the chat, so that nobody does it unnoticed."""
    asked = next((claim for claim in table.claims if claim.id == claim_id), None)
    if asked is None:
        raise RefusedError("no_such_claim", "Someone has already answered that.")
    if not agree:
        return replace(table, claims=tuple(claim for claim in table.claims if claim != asked))
    table = replace(table, claims=tuple(c for c in table.claims if c.seat != asked.seat))
    seat = replace(table.seats[asked.seat], kind="person", name=asked.name)
    table = add_device(table.with_seat(asked.seat, seat), asked.seat, asked.holder)
    return table.with_chat(table.seats[by].name, f"I let {asked.name} sit down on a new device.")


def leave(table: Table, holder: Holder) -> Table:
    """Forget one browser. If no other holds its seat, a bot plays on there."""
    number = table.seat_of(holder)
    if number is None:
        return table
    seat = table.seats[number]
    holders = tuple(other for other in seat.holders if other != holder)
    if table.status == "lobby" and not holders:
        return lobby.unseat(table, number)
    stand_in = seat.stand_in or not holders
    return table.with_seat(number, replace(seat, holders=holders, stand_in=stand_in))


def named(name: str | None) -> str:
    if not name:
        raise RefusedError("name_needed", "Give your name to sit down.", 422)
    return name
