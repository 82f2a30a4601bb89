"""The coach at work in a process of its own, so that no table waits while it thinks."""

import asyncio
import multiprocessing
import os
import signal
import threading
import time
from collections.abc import AsyncGenerator, AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial
from multiprocessing.connection import Connection

from handfoot.records.record import read_record
from handfoot.records.replay import replay
from handfoot.records.telling import advise, printable
from handfoot.server.wire.replays import Mistake, Review

MOST_WAITING = 12
# Far above a first review on a slow machine, which includes compiling.
MOST_SECONDS = 600
_POLL_SECONDS = 0.1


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
                async with _thinking(record, number, seat) as line:
                    deadline = time.monotonic() + MOST_SECONDS
                    while time.monotonic() < deadline:
                        self._refuse_if_stopping()
                        if not line.poll():
                            await asyncio.sleep(_POLL_SECONDS)
                            continue
                        yield (news := line.recv())
                        if news.done is None:
                            return
                    yield Review(problem="The coach ran out of time on this round.")
        except (EOFError, OSError):
            yield Review(problem="The coach stopped before the end. Try again.")
        finally:
            self._asking -= 1

    def _refuse_if_stopping(self) -> None:
        if self._stopping:
            raise InterruptedError


@asynccontextmanager
async def _thinking(record: bytes, number: int, seat: int) -> AsyncIterator[Connection]:
    spawn = multiprocessing.get_context("spawn")
    line, far_end = spawn.Pipe()
    process = spawn.Process(target=_think, args=(far_end, number, seat), daemon=True)
    with line:
        with far_end:
            process.start()
        try:
            # A long record fills the pipe until the process has started and reads it.
            await asyncio.to_thread(line.send_bytes, record)
            yield line
        finally:
            process.kill()
            process.join()


def _think(line: Connection, number: int, seat: int) -> None:
    # Ctrl-C ends it at once and without a traceback. Games in play come first.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    if hasattr(os, "nice"):
        os.nice(10)
    # Imported here, so that the server itself never loads NumPy.
    from handfoot.bots.coach import review

    try:
        game = replay(read_record(line.recv_bytes()))
        found = review(game, number, seat, lambda done, total: line.send(Review(done=done / total)))
    except ValueError as error:
        line.send(Review(problem=printable(str(error))))
    else:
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
        line.send(Review(mistakes=mistakes))
