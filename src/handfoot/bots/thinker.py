"""Decisions for a table, which must never wait for the compiler or for another table's bot."""

import logging
import multiprocessing
import os
import signal
import sys
import threading
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection

from handfoot.bots.decision import Decision
from handfoot.bots.levels import decide
from handfoot.engine.view import View

# With this many decisions waiting, expert plays as steady: a late move is worse.
MOST_WAITING = 16
# A process that keeps dying, perhaps for want of memory, is given up.
MOST_STARTS = 5

_log = logging.getLogger(__name__)


class Thinker:
    """Casual and steady answer at once. Expert thinks in a child process, started when needed.

    Until that process has compiled, and whenever it is swamped or lost, expert plays as steady.
    """

    def __init__(self) -> None:
        self._lock = threading.RLock()
        self._child: _Child | None = None
        self._waiting = self._starts = 0
        self._closed = False

    def submit(self, level: str, view: View, seed: int) -> Future[Decision]:
        answer: Future[Decision] = Future()
        thought = self._ask_child(view, seed) if level == "expert" else None
        if thought:
            # An answer that is no longer wanted gives up its place in the queue.
            answer.add_done_callback(lambda _: thought.cancel())
            thought.add_done_callback(partial(self._deliver, answer, view, seed))
        else:
            answer.set_result(decide("steady" if level == "expert" else level, view, seed))
        return answer

    def prepare(self) -> Future[None]:
        """Start expert's process ahead of need. The future is done once expert can think."""
        with self._lock:
            if self._closed:
                raise RuntimeError("This Thinker is closed.")
            if not self._child:
                self._starts += 1
                self._child = _Child()
            return self._child.ready

    def close(self) -> None:
        """Returns at once, even in the middle of compiling. Pending answers come from steady."""
        with self._lock:
            self._closed = True
            self._dismiss()

    def _ask_child(self, view: View, seed: int) -> Future[Decision] | None:
        with self._lock:
            given_up = not self._child and self._starts >= MOST_STARTS
            if self._closed or given_up or self._waiting >= MOST_WAITING:
                return None
            try:
                if not (ready := self.prepare()).done():
                    return None
                assert self._child
                # A child that cannot compile is not tried again. One that was killed is.
                if ready.exception() and not isinstance(ready.exception(), BrokenExecutor):
                    return None
                thought = self._child.pool.submit(decide, "expert", view, seed)
            except (BrokenExecutor, OSError) as error:
                _log.warning("Expert plays as steady until its process restarts: %s", error)
                self._dismiss()
                return None
            self._waiting += 1
            return thought

    def _deliver(
        self, answer: Future[Decision], view: View, seed: int, thought: Future[Decision]
    ) -> None:
        with self._lock:
            self._waiting -= 1
        if not answer.set_running_or_notify_cancel():
            return
        if not (error := thought.exception()):
            answer.set_result(thought.result())
            return
        if not self._closed:
            _log.warning("Expert played a move as steady: %r", error)
        try:
            answer.set_result(decide("steady", view, seed))
        except ValueError as refused:
            answer.set_exception(refused)

    def _dismiss(self) -> None:
        if self._child:
            self._child.lifeline.close()
            self._child.pool.shutdown(wait=False)
            self._child = None


class _Child:
    """A process that lives only while `lifeline` is open, so that not even kill -9 orphans it."""

    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        far_end, self.lifeline = context.Pipe(duplex=False)
        self.pool = ProcessPoolExecutor(1, context, _start_child, (far_end,))
        self.ready = self.pool.submit(_warm_up)


def _start_child(lifeline: Connection) -> None:
    def watch() -> None:
        with suppress(EOFError, OSError):
            lifeline.recv()
        os._exit(0)

    threading.Thread(target=watch, daemon=True).start()
    # Ctrl-C is the parent's business, and so is the processor when both want it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(5)


def _warm_up() -> None:
    try:
        from handfoot.bots.expert.search import warm_up

        warm_up()
    except Exception:
        _log.exception("Expert could not be compiled, and plays as steady.")
        raise
