"""Steady against a rival policy that was designed and tuned without it.

python bench/rival.py match    steady and casual against the rival, each deal from both sides
python bench/rival.py tune     find the rival's weights again, and write rival.json
"""

import argparse
import json
from dataclasses import asdict, astuple

import cma
import numpy as np
from rival_games import Player, totals
from rival_policy import WEIGHTS_FILE, Weights, tuned

from handfoot.arena.statistics import FEWEST_DEALS, Sums
from handfoot.engine.setup import Setup

SETUPS = {"teams": Setup(4, 2), "individuals": Setup(2, 2)}
_POPULATION, _GENERATIONS, _GAMES = 64, 180, 64


def tune(setup: Setup, seed: int) -> Weights:
    """CMA-ES, with each generation on the same new deals against casual or an earlier self."""
    start = np.array(astuple(Weights()))
    scale = np.maximum(0.5 * abs(start), 0.3)
    options = {"popsize": _POPULATION, "seed": seed + 1, "CMA_diagonal": True, "verbose": -9}
    search = cma.CMAEvolutionStrategy(np.zeros(len(start)), 0.8, options)
    means = [start]
    for generation in range(_GENERATIONS):
        other: Player = "casual" if generation % 5 == 0 else Weights(*means[-10:][0])
        # Negative seeds, so that no match meets these deals.
        deals = -1 - seed * _GENERATIONS - generation
        steps = search.ask()
        search.tell(steps, [_loss(setup, Weights(*start + scale * x), other, deals) for x in steps])
        means.append(start + scale * search.mean)
    # The mean wanders with the luck of the deals, and its average less.
    return Weights(*np.mean(means[-_GENERATIONS // 5 :], axis=0).round(3).tolist())


def _loss(setup: Setup, weights: Weights, other: Player, seed: int) -> float:
    """The deficit, flattened so that winning a close game counts for more than a rout."""
    ours, theirs = totals(setup, (weights, other), seed, _GAMES, aligned=True).T
    return float(np.tanh((theirs - ours) / 8000).mean())


def match(setup: Setup, first: Player, second: Player, seed: int, deals: int) -> str:
    """The first player's lead and wins, with each deal played from both sides."""
    both = [totals(setup, players, seed, deals) for players in ((first, second), (second, first))]
    sums = Sums.of(np.array(both), np.full((2, deals), len(setup.rules.minimums)))
    lead = "{:+.0f} a round ({:+.0f} to {:+.0f})".format(*sums.lead_per_round(2))
    return lead + ", wins {:.1%} ({:.1%} to {:.1%})".format(*sums.share_won(2))


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("command", choices=("match", "tune"))
    parser.add_argument("--table", choices=SETUPS, help="only this one")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--deals", type=int, default=5000, help="of four rounds, for each match")
    asked = parser.parse_args()
    if asked.seed < 0 or asked.deals < FEWEST_DEALS:
        parser.error(f"the seed must be 0 or more, and the deals {FEWEST_DEALS} or more")
    for table in [asked.table] if asked.table else SETUPS:
        setup = SETUPS[table]
        if asked.command == "tune":
            found = {table: asdict(tune(setup, asked.seed))}
            stored = json.loads(WEIGHTS_FILE.read_text())
            WEIGHTS_FILE.write_text(json.dumps(stored | found, indent=2) + "\n")
        else:
            rival, deals = tuned(table), (asked.seed, asked.deals)
            print(f"{table}, steady against the rival: {match(setup, 'steady', rival, *deals)}")
            print(f"{table}, the rival against casual: {match(setup, rival, 'casual', *deals)}")


if __name__ == "__main__":
    main()
