"""What `simulate` and `arena` share: their options, the progress bar, and how they fail."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from enum import StrEnum
from typing import Annotated, TypeAlias

import typer

from handfoot.cli.options import fail, load_rules
from handfoot.engine.errors import SetupError
from handfoot.engine.setup import Setup, usual_sides

# The most processes that Windows can wait on.
MOST_JOBS = 61
# Away from a terminal, progress is a line this often.
_LINE_SECONDS = 5


class Length(StrEnum):
    rounds = "rounds"
    points = "points"


PlayersOption: TypeAlias = Annotated[int, typer.Option(help="Players at the table, 2 to 12.")]
SidesOption: TypeAlias = Annotated[
    int | None,
    typer.Option(
        help="Equal teams, or as many as the players for each alone.",
        show_default="2, or each alone if the players are odd",
    ),
]
LengthOption: TypeAlias = Annotated[
    Length | None,
    typer.Option(
        help="Play by rounds or to points.", case_sensitive=False, show_default="as the rules say"
    ),
]
SeedOption: TypeAlias = Annotated[int, typer.Option(help="The same seed gives the same games.")]
JobsOption: TypeAlias = Annotated[
    int, typer.Option(min=1, max=MOST_JOBS, help="Cores to use. The results do not depend on it.")
]
JsonOption: TypeAlias = Annotated[bool, typer.Option("--json", help="Print one line of JSON.")]


def read_setup(players: int, sides: int | None, rules: str, length: Length | None) -> Setup:
    chosen = load_rules(rules)
    if length:
        chosen = replace(chosen, length=length.value)
    return Setup(players, usual_sides(players) if sides is None else sides, chosen)


@contextmanager
def clear_failures() -> Iterator[None]:
    from concurrent.futures import BrokenExecutor

    from handfoot.arena.errors import ArenaError

    try:
        yield
    except (ArenaError, SetupError) as error:
        fail(error)
    except BrokenExecutor:
        fail("A worker process ended in the middle of a game.")


@contextmanager
def progress(total: int, label: str) -> Iterator[Callable[[int], None]]:
    """Gives a function to call with the number done. All of it goes to standard error."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    console = Console(stderr=True)
    bar = Progress(
        *Progress.get_default_columns(),
        MofNCompleteColumn(),
        console=console,
        transient=True,
        redirect_stdout=False,
        refresh_per_second=4,
    )
    task = bar.add_task(label, total=total)
    shown = time.monotonic()

    def show(done: int) -> None:
        nonlocal shown
        bar.update(task, completed=done)
        if not console.is_interactive and time.monotonic() > shown + _LINE_SECONDS:
            shown = time.monotonic()
            print(f"{label}: {done / total:.0%}", file=sys.stderr)

    if console.is_interactive:
        with bar:
            yield show
    else:
        yield show
