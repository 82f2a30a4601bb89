"""`handfoot review`: the coach's view of a recorded game."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

import typer

from handfoot.cli import options
from handfoot.cli.failing import fail
from handfoot.cli.progress import progress
from handfoot.records.record import RecordError
from handfoot.records.replay import IllegalRecordError, replay
from handfoot.records.telling import advise, printable

if TYPE_CHECKING:
    from handfoot.bots.coach import Mistake


def review(
    file: Annotated[
        str, typer.Argument(metavar="FILE", help="A game record; - is standard input.")
    ],
    seat: Annotated[
        str, typer.Option(metavar="NUMBER|NAME", help="Whose play: a seat from 0, or a name.")
    ] = "0",
    round_number: Annotated[
        int | None,
        typer.Option(
            "--round", metavar="N", help="One round, counting from 1.", show_default="every round"
        ),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print a line for each round.")] = False,
) -> None:
    """Show a player's three costliest decisions in each round, with the better move.

    The coach judges only by what that player could see. A round takes a few seconds.

    It says nothing where the difference between two moves is within noise.

    Exits 1 if the record has an illegal move, and 2 if it is unreadable.
    """
    from handfoot.bots import coach

    try:
        record = options.open_record(file)
        game = replay(record)
    except RecordError as error:
        fail(error)
    except IllegalRecordError as error:
        typer.echo(printable(f"Illegal: {error}"), err=True)
        raise typer.Exit(1) from None
    player, numbers = _seat(seat, record.names), range(1, len(game.rounds) + 1)
    if not numbers:
        fail("The record has no round to review.")
    if round_number is not None and round_number not in numbers:
        fail(f"The record's rounds run from 1 to {len(numbers)}, not {round_number}.")
    for number in numbers if round_number is None else (round_number,):
        with progress(100, f"Round {number}") as show:
            mistakes = coach.review(game, number, player, lambda done, _: show(done))
        if as_json:
            found = [
                asdict(mistake) | {"played": str(mistake.played), "better": str(mistake.better)}
                for mistake in mistakes
            ]
            print(json.dumps({"round": number, "seat": player, "mistakes": found}), flush=True)
        else:
            heading = f"Round {number}, {printable(record.names[player])}"
            print(heading, *_lines(mistakes), "", sep="\n", flush=True)


def _seat(text: str, names: Sequence[str]) -> int:
    wanted, seats = text.strip().casefold(), range(len(names))
    found = [seat for seat in seats if str(seat) == wanted]
    found = found or [seat for seat in seats if names[seat].casefold() == wanted]
    if len(found) != 1:
        choices = ", ".join(f"{seat} ({name})" for seat, name in enumerate(names))
        fail(printable(f'--seat "{text}" does not name one player. Choose from: {choices}.'))
    return found[0]


def _lines(mistakes: Sequence["Mistake"]) -> Iterator[str]:
    if not mistakes:
        yield "  No move was clearly worse than another."
    for mistake in mistakes:
        cost = f"{mistake.points:,} ± {mistake.margin} points"
        yield f"  Move {mistake.move_number} cost {cost}."
        yield f"    Played: {advise(mistake.played)}."
        yield f"    Better: {advise(mistake.better)}. {mistake.reason}"
