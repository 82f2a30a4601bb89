"""Decisions for a table, which must never wait for the compiler or for another table's bot."""

import logging
import threading
from concurrent.futures import BrokenExecutor, Future
from functools import partial

from handfoot.bots.decision import Decision
from handfoot.bots.levels import Level, decide
from handfoot.engine.view import View
from handfoot.processes.child import Child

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
        self._child: Child | None = None
        self._ready: Future[None] = Future()
        self._waiting = self._starts = 0
        self._closed = False

    def submit(self, level: Level, view: View, seed: int) -> Future[Decision]:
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
                child = Child(niceness=5)
                self._child, self._ready = child, child.submit(_warm_up)
            return self._ready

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
                thought = self._child.submit(decide, "expert", view, seed)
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
            self._child.close()
            self._child = None


def _warm_up() -> None:
    try:
        from handfoot.bots.expert.search import warm_up

        warm_up()
    except Exception:
        _log.exception("Expert could not be compiled, and plays as steady.")
        raise
