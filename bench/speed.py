"""Turns a second of the compiled model, beside the plain engine and two gin rummy engines.

A turn is one draw or take. OpenSpiel's and RLCard's gin rummy are the nearest engines, though
another game, and they play at random, driven from Python, while steady plays its whole policy.
"""

import argparse
import json
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from random import Random
from statistics import median

import pyspiel
import rlcard
from rlcard.games.gin_rummy.utils import action_event

from handfoot.arena.entrants import read_entrant
from handfoot.arena.games import Games
from handfoot.arena.simulation import simulation
from handfoot.bots import dealing
from handfoot.bots.styles import policy_move, weights_of
from handfoot.engine.game import GameState
from handfoot.engine.setup import Setup

_REPEATS = 5
_SETUP = Setup(4, 2)
_MEASURE_MEMORY = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True, capture_output=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


def model(jobs: int) -> Callable[[float], float]:
    """What `handfoot simulate` does."""
    games = Games(_SETUP, (read_entrant("steady", _SETUP),) * 2, seed=0)

    def measure(seconds: float) -> float:
        *_, trial = simulation(games, 200, jobs)
        *_, summary = simulation(games, round(200 * seconds / trial.seconds) + 1, jobs)
        return summary.turns / summary.seconds

    return measure


def engine_rounds() -> Iterator[int]:
    weights = weights_of("steady", _SETUP)
    for number in range(sys.maxsize):
        game = GameState(_SETUP).deal(dealing.deck(_SETUP, 0, number, 1))
        while game.in_round:
            game = game.play(policy_move(weights, game.round.movers_view), tuple)
        yield sum(move.verb in ("draw", "take") for move in game.round.moves)


def open_spiel_games() -> Iterator[int]:
    game, random = pyspiel.load_game("gin_rummy"), Random(0)
    draws = (pyspiel.gin_rummy.DRAW_UPCARD_ACTION, pyspiel.gin_rummy.DRAW_STOCK_ACTION)
    while True:
        state, turns = game.new_initial_state(), 0
        while not state.is_terminal():
            # Every card is as likely as any other, so this serves for the deal too.
            action = random.choice(state.legal_actions())
            turns += action in draws
            state.apply_action(action)
        yield turns


def rlcard_games() -> Iterator[int]:
    table, random = rlcard.make("gin-rummy", config={"seed": 0}), Random(0)
    draws = (action_event.draw_card_action_id, action_event.pick_up_discard_action_id)
    while True:
        turns, (state, _) = 0, table.reset()
        while not table.is_over():
            action = random.choice(list(state["legal_actions"]))
            turns += action in draws
            state, _ = table.step(action)
        yield turns


def timed(turns: Iterator[int]) -> Callable[[float], float]:
    def measure(seconds: float) -> float:
        done, start = 0, time.perf_counter()
        while (spent := time.perf_counter() - start) < seconds:
            done += next(turns)
        return done / spent

    return measure


def peak_megabytes(games: int) -> float:
    # A child's peak starts from its parent's size, so a small process stands between.
    command = [sys.executable, "-m", "handfoot", "simulate", "--games", str(games), "--jobs", "2"]
    peak = int(subprocess.check_output([sys.executable, "-c", _MEASURE_MEMORY, *command]))
    return round(peak / (2**20 if sys.platform == "darwin" else 2**10), 1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=5, help="time for each engine")
    parser.add_argument("--games", type=int, default=200_000, help="the longest run for memory")
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    engines = {
        "model, one core": model(jobs=1),
        "model, two cores": model(jobs=2),
        "plain engine": timed(engine_rounds()),
        "OpenSpiel gin_rummy": timed(open_spiel_games()),
        "RLCard gin-rummy": timed(rlcard_games()),
    }
    # They take turns, so that a busy spell on the machine slows them all.
    runs = [[run(options.seconds / _REPEATS) for run in engines.values()] for _ in range(_REPEATS)]
    rates = dict(zip(engines, map(round, map(median, zip(*runs, strict=True))), strict=True))
    memory = {
        n: peak_megabytes(n) for n in (options.games // 100, options.games // 10, options.games)
    }
    if options.json:
        print(json.dumps({"turns_a_second": rates, "peak_mb_by_games": memory}))
        return
    print("Steady at 2 x 2, beside random gin rummy (another game), in turns a second:")
    for name, rate in rates.items():
        print(f"  {name:22}{rate:12,}{rate / rates['OpenSpiel gin_rummy']:9.2f}x OpenSpiel")
    print(f"Two cores give {rates['model, two cores'] / rates['model, one core']:.2f}x one.")
    for games, megabytes in memory.items():
        print(f"Peak memory of simulate with {games:,} games: {megabytes} MB")


if __name__ == "__main__":
    main()
