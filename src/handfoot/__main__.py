"""Where the `handfoot` command starts."""

import sys

from handfoot.processes import ctrl_c


def start() -> None:
    """Typer answers Ctrl-C with status 130 and no traceback, but only once it has loaded."""
    ctrl_c.never_lose()
    try:
        from handfoot.cli.app import main

        main()
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    start()
