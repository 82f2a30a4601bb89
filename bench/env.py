"""Steps a second of the PettingZoo environment, beside RLCard's gin-rummy in the same run.

Both take random legal actions, and make an observation and the legal actions at every step.
"""

import argparse
import json
import time
from collections.abc import Iterator
from random import Random
from statistics import median

import rlcard

from handfoot.env import env

_TURNS_EACH = 5


def handfoot_episodes(random: Random) -> Iterator[int]:
    table = env()
    table.reset(seed=0)
    while True:
        steps = 0
        for _ in table.agent_iter():
            seen, _, terminated, truncated, _ = table.last()
            if terminated or truncated:
                break
            table.step(random.choice(seen["action_mask"].nonzero()[0].tolist()))
            steps += 1
        table.reset()
        yield steps


def rlcard_episodes(random: Random) -> Iterator[int]:
    table = rlcard.make("gin-rummy", config={"seed": 0})
    while True:
        steps, (state, _) = 0, table.reset()
        while not table.is_over():
            state, _ = table.step(random.choice(list(state["legal_actions"])))
            steps += 1
        yield steps


def rate(episodes: Iterator[int], seconds: float) -> float:
    steps, start = 0, time.process_time()
    while (spent := time.process_time() - start) < seconds:
        steps += next(episodes)
    return steps / spent


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=5, help="CPU time for each environment")
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    players = (handfoot_episodes(Random(0)), rlcard_episodes(Random(0)))
    # They take turns, so that a busy spell on the machine slows both.
    turns = [[rate(p, options.seconds / _TURNS_EACH) for p in players] for _ in range(_TURNS_EACH)]
    ours, theirs = map(median, zip(*turns, strict=True))
    if options.json:
        print(
            json.dumps({"handfoot": round(ours), "rlcard": round(theirs), "ratio": ours / theirs})
        )
    else:
        print(f"handfoot, 2 x 2    {ours:9,.0f} steps a second, {ours / theirs:.2f}x")
        print(f"RLCard gin-rummy   {theirs:9,.0f} (the nearest environment, though another game)")


if __name__ == "__main__":
    main()
