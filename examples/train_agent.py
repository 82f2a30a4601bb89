"""Train an agent by policy gradient, with NumPy alone, and measure it against random play.

The policy is linear. It scores each legal action by its sort (a discard, a natural laid, a wild
laid, a take...) and by how the action's rank stands in the hand and on the table.
"""

import argparse

import numpy as np
from numpy.typing import NDArray

from handfoot.env import ACTIONS, env

Array = NDArray[np.float64]

RANKS = "3456789TJQKAW"
SORTS = ("draw", "take", "finish", "next", "discard 3", "discard 2", "discard JK", "discard",
         "lay 2 on W", "lay JK on W", "lay 2", "lay JK", "lay", "")  # fmt: skip
SORT = np.array([[name.startswith(sort) for sort in SORTS].index(True) for name in ACTIONS])
# An action's rank is its last word. Those with none look at the wilds.
RANK = np.array([RANKS.find(name.split()[-1]) for name in ACTIONS])

table = env(players=2, sides=2, rules={"minimums": [50]})
random = np.random.default_rng(0)


def features(seen: Array, legal: NDArray[np.intp]) -> Array:
    """For each legal action, facts about its rank."""
    held = seen[table.fields["hand"]][RANK[legal] % len(RANKS)]
    naturals, wilds = seen[table.fields["melds"]].reshape(-1, 2)[RANK[legal]].T
    size = naturals + wilds
    return np.array([held >= 0, held == 1, held > 2, size > 0, size > 4, wilds > 0], float).T


def play(weights: Array, seed: int) -> tuple[float, Array]:
    """A round against random play: the lead, and the gradient of the choices' log likelihood."""
    table.reset(seed=seed)
    gradient = np.zeros_like(weights)
    while not table.terminations["player_0"]:
        seen = table.observe(table.agent_selection)
        legal = seen["action_mask"].nonzero()[0]
        choice = random.integers(len(legal))
        if table.agent_selection == "player_0" and len(legal) > 1:
            facts = features(seen["observation"], legal)
            scores = (facts * weights[SORT[legal]]).sum(axis=1)
            choice = (scores + random.gumbel(size=len(legal))).argmax()
            surprise = -np.exp(scores) / np.exp(scores).sum()
            surprise[choice] += 1
            np.add.at(gradient, SORT[legal], surprise[:, None] * facts)
        table.step(legal[choice])
    return table.rewards["player_0"], gradient


def report(label: str, weights: Array, rounds: int) -> None:
    leads = [1000 * play(weights, seed)[0] for seed in range(rounds)]
    margin = 1.96 * np.std(leads, ddof=1) / np.sqrt(rounds)
    print(f"{label}: {np.mean(leads):+.0f} ± {margin:.0f} points a round over random play")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--updates", type=int, default=100, help="each learns from 4 deals, 4 times"
    )
    parser.add_argument("--trials", type=int, default=200, help="rounds in each measurement")
    options = parser.parse_args()
    weights = np.zeros((len(SORTS), 6))
    report("Before", weights, options.trials)
    seeds = iter(range(options.trials, 2**31))
    for _ in range(options.updates):
        step = np.zeros_like(weights)
        for seed in (next(seeds) for _ in range(4)):
            # Playing one deal several times takes the luck of the cards out of the baseline.
            leads, gradients = zip(*(play(weights, seed) for _ in range(4)), strict=True)
            step += np.tensordot(np.subtract(leads, np.mean(leads)), gradients, 1)
        weights += 0.5 * step / np.linalg.norm(step)
    report("After", weights, options.trials)


if __name__ == "__main__":
    main()
