"""Where batches of games run: in this process, on local cores, or on a Dask cluster."""

import logging
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import (
    BrokenExecutor,
    CancelledError,
    Future,
    ProcessPoolExecutor,
    ThreadPoolExecutor,
)
from functools import partial
from importlib import import_module
from multiprocessing import get_context
from typing import TypeVar

from handfoot.arena.errors import ArenaError
from handfoot.processes import ctrl_c

_Batch = TypeVar("_Batch")
_Result = TypeVar("_Result")

# Batches sent ahead for each worker: enough that a slow batch leaves nobody idle.
_AHEAD = 4
_CONNECT_SECONDS = 10


def run_locally(
    work: Callable[[_Batch], _Result], batches: Iterable[_Batch], jobs: int, *, threads: bool
) -> Iterator[_Result]:
    """The results in order. `threads` is for work that releases the interpreter's lock."""
    if jobs == 1:
        yield from map(work, batches)
        return
    # Ctrl-C reaches worker processes too. They end at once, and leave the talking to this one.
    pool = (
        ThreadPoolExecutor(jobs)
        if threads
        else ProcessPoolExecutor(jobs, get_context("spawn"), ctrl_c.end_at_once)
    )

    def submit(batch: _Batch) -> Future[_Result]:
        with ctrl_c.held_back():
            return pool.submit(work, batch)

    try:
        yield from _in_order(submit, batches, lambda: jobs)
    except BrokenExecutor:
        raise ArenaError("A worker process ended in the middle of a game.") from None
    finally:
        pool.shutdown(cancel_futures=True)


def run_on_cluster(
    work: Callable[[_Batch], _Result], batches: Iterable[_Batch], scheduler: str
) -> Iterator[_Result]:
    """The results in order. The scheduler gives a lost worker's batches to the others."""
    try:
        distributed = import_module("distributed")
    except ImportError:
        raise ArenaError("--scheduler needs Dask: install handfoot's extra `cluster`.") from None
    # Dask logs tracebacks about a lost scheduler, which the error below reports in a line.
    for handler in logging.getLogger("distributed").handlers:
        handler.setLevel(logging.CRITICAL)
    try:
        # A client that is given a malformed address fails untidily.
        distributed.comm.get_address_host_port(scheduler)
        client = distributed.Client(scheduler, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise ArenaError(f"No Dask scheduler answers at {scheduler}: {error}") from None
    with client:
        submit = partial(client.submit, work, pure=False)
        try:
            yield from _in_order(submit, batches, lambda: sum(client.nthreads().values()) or 1)
        except (CancelledError, OSError):
            raise ArenaError(f"The Dask scheduler at {scheduler} was lost mid-match.") from None
        except distributed.KilledWorker:
            raise ArenaError(f"One batch of games keeps ending workers at {scheduler}.") from None


def _in_order(
    submit: Callable[[_Batch], Future[_Result]],
    batches: Iterable[_Batch],
    workers: Callable[[], int],
) -> Iterator[_Result]:
    """Unlike `Executor.map`, this holds only a few batches at a time, however many there are."""
    sent: deque[Future[_Result]] = deque()
    for batch in batches:
        sent.append(submit(batch))
        if len(sent) >= _AHEAD * workers():
            yield sent.popleft().result()
    while sent:
        yield sent.popleft().result()
