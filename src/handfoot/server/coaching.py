"""The coach at work in a process of its own, so that no table waits while it thinks."""

import asyncio
import logging
import signal
import threading
import time
from collections.abc import AsyncGenerator, Callable
from concurrent.futures import BrokenExecutor
from contextlib import closing
from functools import partial

from handfoot.processes.child import Child, report
from handfoot.records.record import read_record
from handfoot.records.replay import replay
from handfoot.records.telling import advise, printable
from handfoot.server.wire.replays import Mistake, Review

MOST_WAITING = 12
# Far above a first review on a slow machine, which includes compiling.
MOST_SECONDS = 600
_POLL_SECONDS = 0.1
_OUT_OF_TIME = Review(problem="The coach ran out of time on this round.")
_logger = logging.getLogger(__name__)


class Coach:
    """One review at a time. Each gets a new process, which ends as soon as nobody is listening."""

    def __init__(self) -> None:
        self._turn = asyncio.Lock()
        self._asking = 0
        self._stopping = False

    def stop_with_the_server(self) -> None:
        """uvicorn waits for open requests before it tells the application, so hear its signals."""

        def stop(stop_server: Callable[..., object], *signalled: object) -> None:
            self._stopping = True
            stop_server(*signalled)

        if threading.current_thread() is threading.main_thread():
            for number in (signal.SIGINT, signal.SIGTERM):
                if callable(handler := signal.getsignal(number)):
                    signal.signal(number, partial(stop, handler))

    async def review(self, record: bytes, number: int, seat: int) -> AsyncGenerator[Review, None]:
        if self._asking > MOST_WAITING:
            yield Review(problem="The coach is busy with other games. Try again in a minute.")
            return
        self._asking += 1
        try:
            yield Review()
            async with self._turn:
                self._refuse_if_stopping()
                with closing(Child(niceness=10)) as child:
                    verdict = child.submit(_think, record, number, seat)
                    deadline, finished = time.monotonic() + MOST_SECONDS, False
                    while not finished and time.monotonic() < deadline:
                        await asyncio.sleep(_POLL_SECONDS)
                        self._refuse_if_stopping()
                        finished = verdict.done()
                        for share in child.reports():
                            yield Review(done=share)
                    yield verdict.result() if finished else _OUT_OF_TIME
        except Exception as error:
            if not isinstance(error, BrokenExecutor | OSError):
                _logger.exception("The coach failed.")
            yield Review(problem="The coach stopped before the end. Try again.")
        finally:
            self._asking -= 1

    def _refuse_if_stopping(self) -> None:
        if self._stopping:
            raise InterruptedError


def _think(record: bytes, number: int, seat: int) -> Review:
    # Imported here, so that the server itself never loads NumPy.
    from handfoot.bots.coach import review

    try:
        game = replay(read_record(record).up_to(number))
        found = review(game, number, seat, lambda done, total: report(done / total))
    except ValueError as error:
        return Review(problem=printable(str(error)))
    mistakes = [
        Mistake(
            move=mistake.move_number,
            played=advise(mistake.played),
            better=advise(mistake.better),
            reason=mistake.reason,
            points=mistake.points,
            margin=mistake.margin,
        )
        for mistake in found
    ]
    return Review(mistakes=mistakes)
