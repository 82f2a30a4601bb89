"""The list of commands."""

import importlib
import importlib.util
import sys

import typer

app = typer.Typer(
    help="Hand and Foot, the Canasta game. With no command, it opens the table in your browser.",
    add_completion=False,
    pretty_exceptions_enable=False,
)

for name in ("serve", "play", "score", "replay", "review", "hint", "simulate", "arena", "backup"):
    if importlib.util.find_spec(f"handfoot.cli.{name}"):
        app.command(name)(getattr(importlib.import_module(f"handfoot.cli.{name}"), name))


@app.callback()
def _options() -> None:
    pass


def main() -> None:
    app(sys.argv[1:] or ["serve"], prog_name="handfoot")
