"""What each of expert's ideas gives, in points a round.

    python bench/expert.py [IDEA ...] [--rounds 100] [--players 4] [--rollouts N]

Expert plays one side and steady the other. Wherever expert departs from steady's move, steady plays
both moves out from the true hands. A round's sum of those differences has the same mean as expert's
lead, with a third of the noise. An idea is measured in the same positions, by what expert's moves
lose without it. `handfoot arena expert steady` measures the lead itself.
"""

import argparse
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from statistics import fmean, stdev

from handfoot.bots import dealing
from handfoot.bots.counts.flow import gain
from handfoot.bots.expert.search import SHIPPED, Search, think, warm_up
from handfoot.bots.expert.trial import Trial
from handfoot.bots.styles import policy_move, weights_of
from handfoot.bots.translate import actions_of, counts_of, table_of
from handfoot.engine.moves import Move
from handfoot.engine.play import deal, play
from handfoot.engine.round import Round
from handfoot.engine.setup import Setup

# Each idea, and the change that takes it away.
IDEAS: dict[str, Callable[[Search], Search]] = {
    "learned-value": partial(replace, horizon=0),
    "inference": partial(replace, odds=None),
    "aligned-draws": partial(replace, aligned=False),
    "dropping": partial(replace, drop=1e6),
    "doubt": partial(replace, doubt=0.0),
    "candidates": partial(replace, most_candidates=3),
    "rollouts": lambda search: replace(search, rollouts=search.rollouts // 4),
}
JUDGE_DEALS = 300


def advantages(state: Round, moves: Sequence[Move], usual: Move) -> list[float]:
    """What each move gains over the usual one, given the true hands."""
    view, tried = state.view(state.to_move), list(dict.fromkeys((usual, *moves)))
    if tried == [usual]:
        return [0.0] * len(moves)
    table = table_of(view)
    for seat, player in zip(table.seats, state.players, strict=True):
        for kind, count in enumerate(counts_of(player.hand)):
            gain(seat, kind, count - seat.hand[kind])
        seat.size = len(player.hand)
    trial = Trial(view, table, [tuple(actions_of(move, state.setup)) for move in tried], seed=-1)
    leads = trial.leads(trial.scores(range(len(tried)), 0, JUDGE_DEALS)).mean(1)
    return [leads[tried.index(move)] - leads[0] for move in moves]


def played(setup: Setup, index: int, searches: Sequence[Search], turns: list[float]) -> list[float]:
    """A round's sum of advantages for each search. The first one plays, and is timed by turn."""
    deck, steady = dealing.deck(setup, 0, index, 1), weights_of("steady", setup)
    # Not round 4, in which expert plays for the game.
    state = deal(setup, deck, number=1 + index % 3, starter=index % setup.players, totals=(0, 0))
    gains = []
    while not state.is_over:
        view = state.view(state.to_move)
        move = usual = policy_move(steady, view)
        if setup.side_of(view.me) == 0:
            if view.phase == "draw":
                turns.append(0.0)
            start = time.process_time()
            move, _ = think(view, index, searches[0])
            turns[-1] += time.process_time() - start
            others = [think(view, index, search)[0] for search in searches[1:]]
            gains.append(advantages(state, [move, *others], usual))
        state = play(state, move, tuple)
    return [sum(column) for column in zip(*gains, strict=True)]


def with_interval(points: Sequence[float]) -> str:
    return f"{fmean(points):+5.0f} ± {1.96 * stdev(points) / len(points) ** 0.5:.0f}"


def main() -> None:
    parser = argparse.ArgumentParser(description="What each of expert's ideas gives.")
    parser.add_argument("ideas", nargs="*", metavar="IDEA", help=f"all, or of: {', '.join(IDEAS)}")
    parser.add_argument("--rounds", type=int, default=100)
    parser.add_argument("--players", type=int, default=4, help="in two sides")
    parser.add_argument("--rollouts", type=int, default=SHIPPED.rollouts)
    args = parser.parse_args()
    ideas = list(IDEAS) if args.ideas == ["all"] else args.ideas
    if unknown := set(ideas) - set(IDEAS):
        parser.error(f"no such idea: {', '.join(unknown)}")
    whole = replace(SHIPPED, rollouts=args.rollouts)
    searches, turns = [whole, *(IDEAS[idea](whole) for idea in ideas)], list[float]()
    warm_up()
    rounds = [played(Setup(args.players, 2), i, searches, turns) for i in range(args.rounds)]
    print(f"{'expert over steady':20}{with_interval([gains[0] for gains in rounds])}")
    for column, idea in enumerate(ideas, 1):
        print(f"{idea:20}{with_interval([gains[0] - gains[column] for gains in rounds])}")
    print(f"A turn takes {fmean(turns) * 1000:.0f} ms, and the longest {max(turns) * 1000:.0f} ms.")


if __name__ == "__main__":
    main()
