"""Ctrl-C that always stops a command, and never with a traceback."""

import signal
import sys
from _thread import interrupt_main
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Timer

_CALLBACK_SECONDS = 0.01


@contextmanager
def held_back() -> Iterator[None]:
    """Start processes in this. They inherit it, so Ctrl-C cannot break into their imports."""
    if sys.platform == "win32":
        yield
    else:
        before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


def never_lose() -> None:
    """Python prints and drops a Ctrl-C that lands in a callback, as of an import or of LLVM."""

    def resend(lost: "sys.UnraisableHookArgs") -> None:
        if lost.exc_type is KeyboardInterrupt:
            Timer(_CALLBACK_SECONDS, interrupt_main).start()
        else:
            sys.__unraisablehook__(lost)

    sys.unraisablehook = resend


def end_at_once() -> None:
    """From now on, Ctrl-C ends this process without a word."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGINT])
