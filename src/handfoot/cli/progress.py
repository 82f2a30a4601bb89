"""Progress on standard error: a bar in a terminal, and an occasional line elsewhere."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_LINE_SECONDS = 5


@contextmanager
def progress(total: int, label: str) -> Iterator[Callable[[int], None]]:
    """Gives a function to call with the number done."""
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
