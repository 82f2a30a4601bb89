"""One bot against another on duplicate deals: the first takes each side in turn."""

from collections.abc import Iterator
from functools import partial
from itertools import accumulate
from math import ceil

import numpy as np

from handfoot.arena.entrants import Entrant, PolicyBot
from handfoot.arena.executors import run_locally, run_on_cluster
from handfoot.arena.games import Games, batches
from handfoot.arena.statistics import Sums
from handfoot.engine.setup import Setup

# Even a short match comes in this many parts, for the progress bar, the plot and the workers.
_FEWEST_BATCHES = 100


def usual_deals(first: Entrant, second: Entrant) -> int:
    return 2000 if isinstance(first, PolicyBot) and isinstance(second, PolicyBot) else 50


def match(
    setup: Setup,
    first: Entrant,
    second: Entrant,
    deals: int,
    seed: int,
    jobs: int = 1,
    scheduler: str | None = None,
) -> Iterator[Sums]:
    """The sums so far, after each batch."""
    sides = range(setup.sides)
    seatings = [
        Games(setup, tuple(first if side == own else second for side in sides), seed)
        for own in sides
    ]
    work, games = partial(_play, seatings), seatings[0]
    parts = batches(deals, min(games.batch_size, ceil(deals / _FEWEST_BATCHES)))
    if scheduler is not None:
        yield from accumulate(run_on_cluster(work, parts, scheduler))
    else:
        # Done here first, so that workers find the compiler's cache full.
        games.prepare()
        yield from accumulate(run_locally(work, parts, jobs, threads=games.compiled))


def _play(seatings: list[Games], deals: range) -> Sums:
    played = [games.play(deals) for games in seatings]
    return Sums.of(np.array([r.totals for r in played]), np.array([r.rounds for r in played]))
