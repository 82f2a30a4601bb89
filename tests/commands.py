"""Running the command in this process."""

from typer.testing import CliRunner

from handfoot.cli.app import app


def handfoot(*args, stdin=None):
    return CliRunner().invoke(app, [str(arg) for arg in args], input=stdin, catch_exceptions=False)
