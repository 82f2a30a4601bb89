"""The learned value: what each side will yet score if steady plays on. It cuts rollouts short."""

from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from handfoot.bots.compiler import compiled
from handfoot.bots.counts import features
from handfoot.engine.rules import CALIFORNIA
from handfoot.engine.setup import Setup

# Written by scripts/learn_value.py, with one file for each number of players.
FOLDER = Path(__file__).with_name("values")
# Each layer's weights are whole numbers, this many times too large.
SCALE = 4096

_evaluate = compiled(features.evaluate)


@dataclass(frozen=True)
class Value:
    """Its outputs are the mover's side's coming points less the other's, and the two together."""

    first: NDArray[np.int32]
    second: NDArray[np.int32]

    def to_come(self, rows: NDArray[np.int16]) -> NDArray[np.int64]:
        """The points that sides 0 and 1 will add to those on the table, for each position."""
        sums, hidden = np.zeros((len(rows), 2), np.int64), np.zeros(self.first.shape[1], np.int32)
        _evaluate(rows, self.first, self.second, hidden, sums)
        lead = sums[:, 0] * (1 - 2 * rows[:, features.MOVER])
        doubled: NDArray[np.int64] = np.column_stack((sums[:, 1] + lead, sums[:, 1] - lead))
        return doubled // (2 * SCALE**2)


def value_for(setup: Setup) -> Value | None:
    """None unless it was learned at such a table: two sides, and the California Rules."""
    usual = replace(setup.rules, length="rounds", target=None, minimums=CALIFORNIA.minimums)
    if setup.sides != 2 or usual != CALIFORNIA or max(setup.rules.minimums) > max(usual.minimums):
        return None
    return _loaded(setup.players)


@cache
def _loaded(players: int) -> Value | None:
    if not (file := FOLDER / f"{players}.npz").exists():
        return None
    with np.load(file) as layers:
        return Value(layers["first"], layers["second"])
