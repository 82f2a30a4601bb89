"""`handfoot play`: a game against bots in the terminal."""

from contextlib import closing
from typing import Annotated

import typer

from handfoot.cli.options import RulesOption, fail, load_rules
from handfoot.cli.serve import DatabaseOption
from handfoot.engine.errors import SetupError
from handfoot.engine.setup import Setup, usual_sides
from handfoot.tables.table import Level, Pace

_TABLE_OPTIONS = ("new", "players", "sides", "bots", "rules")


def play(
    context: typer.Context,
    new: Annotated[bool, typer.Option("--new", help="Start a new game.")] = False,
    players: Annotated[int, typer.Option(help="2 to 12, counting you.")] = 4,
    sides: Annotated[
        int | None, typer.Option(help="Teams, or as many as the players.", show_default="2 if even")
    ] = None,
    bots: Annotated[Level, typer.Option(help="How well the bots play.")] = "steady",
    rules: RulesOption = "california",
    pace: Annotated[Pace, typer.Option(help="How fast the bots move.")] = "normal",
    database: DatabaseOption = None,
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
    try:
        setup = Setup(players, usual_sides(players) if sides is None else sides, load_rules(rules))
        engine = connect(database_url(database))
        resumed = None if new else SavedGame.latest(engine)
        saved = resumed or SavedGame.start(engine, setup, bots)
        starter = saved.table.names[saved.table.game.starter]
        greeting = "Here is your game as you left it." if resumed else f"{starter} cut highest."
        with closing(Thinker()) as thinker:
            Prompt(saved, thinker, Console(), pace).play(greeting)
    except (SetupError, StorageError) as error:
        fail(error)
    except (EOFError, KeyboardInterrupt):
        print("\nThe game is saved. Run handfoot play to go on.")
