"""Many games with the bots in fixed places, summed as they come."""

import time
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from math import ceil, inf

import numpy as np

from handfoot.arena.executors import run_locally
from handfoot.arena.games import Games, batches
from handfoot.arena.statistics import WIN, win_parts
from handfoot.bots.model import Results


@dataclass(frozen=True, slots=True)
class Summary:
    """`wins` and `totals` have an entry for each side. `seconds` leaves out start-up."""

    games: int
    rounds: int
    turns: int
    seconds: float
    wins: list[float]
    totals: list[int]


def simulation(games: Games, count: int, jobs: int) -> Iterator[Summary]:
    """The summary so far, after each batch."""
    # Done here first, so that workers find the compiler's cache full.
    games.prepare()
    # Equal batches, and as many for each job.
    size = ceil(count / (jobs * ceil(count / (jobs * games.batch_size))))
    played = rounds = turns = 0
    wins, totals = np.zeros((2, games.setup.sides), np.int64)
    first, last = inf, -inf
    work = partial(_timed, games)
    for start, results, end in run_locally(
        work, batches(count, size), jobs, threads=games.compiled
    ):
        first, last = min(first, start), max(last, end)
        played += len(results.rounds)
        rounds += int(results.rounds.sum())
        turns += int(results.turns.sum())
        wins += win_parts(results.totals).sum(axis=0)
        totals += results.totals.sum(axis=0)
        yield Summary(played, rounds, turns, last - first, (wins / WIN).tolist(), totals.tolist())


def _timed(games: Games, numbers: range) -> tuple[float, Results, float]:
    """All of a machine's processes share this clock."""
    games.prepare()
    return time.perf_counter(), games.play(numbers), time.perf_counter()
