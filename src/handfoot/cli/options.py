"""What several commands share: the --rules option, reading a record, and failing."""

import sys
from contextlib import nullcontext
from pathlib import Path
from typing import Annotated, NoReturn, TypeAlias

import typer

from handfoot.engine.errors import SetupError
from handfoot.engine.house_rules import PRESETS
from handfoot.engine.rules import Rules
from handfoot.records import record, rules_file

RulesOption: TypeAlias = Annotated[
    str,
    typer.Option(
        "--rules",
        metavar="FILE|PRESET",
        help=f"A TOML rules file, or one of: {', '.join(PRESETS)}.",
    ),
]


def fail(message: object) -> NoReturn:
    print(f"handfoot: {message}", file=sys.stderr)
    raise typer.Exit(2)


def load_rules(name: str) -> Rules:
    try:
        rules = rules_file.load_rules(name)
    except SetupError as error:
        fail(error)
    if rules.target and rules.length == "rounds":
        print(f'warning: the target in {name} counts only with length = "points".', file=sys.stderr)
    return rules


def open_record(path: str) -> record.Record:
    """The record in a file, or on standard input for "-". Raises `RecordError`."""
    try:
        with nullcontext(sys.stdin.buffer) if path == "-" else Path(path).open("rb") as file:
            # One byte over the limit is enough to refuse a huge file without reading it.
            return record.read_record(file.read(record.MOST_BYTES + 1))
    except OSError as error:
        raise record.RecordError(f"cannot read {path}: {error.strerror}") from None
