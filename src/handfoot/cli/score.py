"""`handfoot score`: add up a side's round."""

import json
import sys
from dataclasses import asdict
from typing import Annotated

import typer

from handfoot.cli.options import RulesOption, fail, load_rules
from handfoot.engine import scoring
from handfoot.engine.errors import SetupError
from handfoot.engine.setup import Setup, usual_sides
from handfoot.records.telling import tell_sum
from handfoot.tables.pads.doubts import doubts
from handfoot.tables.pads.pad import Entry


def _number(metavar: str, meaning: str) -> typer.models.OptionInfo:
    option: typer.models.OptionInfo = typer.Option(min=0, metavar=metavar, help=meaning)
    return option


def score(
    clean: Annotated[int, _number("N", "Clean piles.")] = 0,
    dirty: Annotated[int, _number("N", "Dirty piles.")] = 0,
    wild: Annotated[int, _number("N", "Wild piles.")] = 0,
    red_threes: Annotated[int, _number("N", "Red 3s laid, or held where they are a penalty.")] = 0,
    melded: Annotated[
        int | None, _number("POINTS", "The value of the cards on the table, piles included.")
    ] = None,
    left: Annotated[int, _number("POINTS", "The value of the cards left in hands and feet.")] = 0,
    out: Annotated[bool, typer.Option("--out", help="The side went out.")] = False,
    rules: RulesOption = "california",
    players: Annotated[int, _number("N", "Players at the table, for the warnings.")] = 4,
    sides: Annotated[
        int | None,
        _number("N", "Sides. By default, 2 at an even table and no teams at an odd one."),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one line of JSON.")] = False,
) -> None:
    """Add up one side's round, line by line.

    A round that cannot have happened is still scored, with a warning on standard error.
    """
    try:
        setup = Setup(players, usual_sides(players) if sides is None else sides, load_rules(rules))
    except SetupError as error:
        fail(error)
    entry = Entry(
        clean=clean,
        dirty=dirty,
        wild=wild,
        red_threes=red_threes,
        out=out,
        melded=melded or 0,
        left=left,
    )
    added = scoring.score(entry.tally, setup.rules)
    warnings = [
        doubt.message
        for doubt in doubts(entry, setup, min(setup.rules.minimums))
        if doubt.key != "melded" or melded is not None
    ]
    if as_json:
        lines = [asdict(line) for line in added.lines]
        print(json.dumps({"score": added.total, "lines": lines, "warnings": warnings}))
    else:
        print(tell_sum(added))
    for warning in warnings:
        print(f"warning: {warning}", file=sys.stderr)
