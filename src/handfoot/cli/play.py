"""`handfoot play`: a game against bots in the terminal."""

from contextlib import closing
from typing import Annotated

import typer

from handfoot.bots.levels import Level
from handfoot.cli import options
from handfoot.cli.failing import fail
from handfoot.tables.table import Pace

_TABLE_OPTIONS = ("new", "players", "sides", "rules", "length", "bots")


def play(
    context: typer.Context,
    new: Annotated[bool, typer.Option("--new", help="Start a new game.")] = False,
    players: options.Players = 4,
    sides: options.Sides = None,
    rules: options.Rules = "california",
    length: options.Length = None,
    bots: Annotated[
        Level, typer.Option(case_sensitive=False, help="How well the bots play.")
    ] = "steady",
    pace: Annotated[
        Pace, typer.Option(case_sensitive=False, help="How fast the bots move.")
    ] = "normal",
    database: options.Database = None,
) -> None:
    """Play against bots in this terminal. Every move is saved.

    It goes on with your last unfinished game, unless you ask for a new one or describe a table.
    """
    from rich.console import Console

    from handfoot.bots.thinker import Thinker
    from handfoot.storage.connect import StorageError, connect, database_url
    from handfoot.terminal.prompt import Prompt
    from handfoot.terminal.saved_game import SavedGame

    sources = (context.get_parameter_source(name) for name in _TABLE_OPTIONS)
    new = any(source and source.name != "DEFAULT" for source in sources)
    setup = options.read_setup(players, sides, rules, length)
    try:
        engine = connect(database_url(database))
        resumed = None if new else SavedGame.latest(engine)
        saved = resumed or SavedGame.start(engine, setup, bots)
        starter = saved.table.names[saved.table.game.starter]
        greeting = "Here is your game as you left it." if resumed else f"{starter} cut highest."
        with closing(Thinker()) as thinker:
            Prompt(saved, thinker, Console(), pace).play(greeting)
    except StorageError as error:
        fail(error)
    except (EOFError, KeyboardInterrupt):
        print("\nThe game is saved. Run handfoot play to go on.")
