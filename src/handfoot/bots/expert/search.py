"""Expert: deal the unseen cards many times, and let steady play each candidate out on each deal."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

import numpy as np
from numpy.typing import NDArray

from handfoot.bots.counts.state import Table
from handfoot.bots.expert.candidates import Candidate, agreed, candidates_at, distinct
from handfoot.bots.expert.holding import holding_back, laying_all
from handfoot.bots.expert.inference import ODDS, Odds
from handfoot.bots.expert.trial import Trial, warm_up
from handfoot.bots.expert.value import value_for
from handfoot.bots.styles import weights_of
from handfoot.bots.translate import actions_of, move_of, table_of
from handfoot.engine.errors import IllegalMoveError
from handfoot.engine.moves import Move
from handfoot.engine.referee import refusal
from handfoot.engine.view import View

__all__ = ["SHIPPED", "Search", "candidate_of", "candidates", "outcomes", "think", "warm_up"]

# A rollout that may last more turns than this counts as more than one.
_USUAL_TURNS = 80
_FIRST_DEALS = 32
# A partner is puzzled by cards kept back, so that has to gain more than this many points.
_HOLDING_TOLL = 15


@dataclass(frozen=True)
class Search:
    """How expert thinks. bench/expert.py switches each idea off to see what it gives."""

    rollouts: int = 12_000
    odds: Odds | None = None
    aligned: bool = True
    # The turns played before the learned value takes over, where there is one. 0 plays to the end.
    horizon: int = 12
    most_candidates: int | None = None
    holds_back: bool = True
    # A candidate is dropped once it trails the best by this many standard errors.
    drop: float = 2.0
    # Steady's move stands unless another leads it by this many.
    doubt: float = 0.5


SHIPPED = Search(odds=ODDS)


def think(view: View, seed: int, search: Search = SHIPPED) -> tuple[Move, Move | None]:
    """The best move and the runner-up."""
    table, steady = table_of(view), weights_of("steady", view.setup)
    options = plain = candidates_at(table, steady)
    if search.holds_back:
        plain = distinct((*plain, *laying_all(table, steady)))
        options = distinct((*plain, *holding_back(table, steady)))
    options = options[: search.most_candidates]
    ranking = [0]
    if len(options) > 1:
        trial = Trial(view, table, options, seed, search.odds, search.aligned)
        tolls = (np.arange(len(options)) >= len(plain)) * _HOLDING_TOLL * (view.setup.sides - 1)
        ranking = _race(trial, tolls, _budget(view, search), search)
    best, *others = (move_of(options[index][0], view) for index in ranking)
    return best, next((move for move in others if move != best), None)


def candidates(view: View) -> list[Move]:
    """The moves that expert would weigh for themselves, whatever follows. Steady's is first."""
    options = candidates_at(table_of(view), weights_of("steady", view.setup))
    return list(dict.fromkeys(move_of(option[0], view) for option in options))


def outcomes(
    view: View, lines: Sequence[Sequence[Move]], samples: int, seed: int
) -> NDArray[np.int64]:
    """The round's scores by line, deal and side, if steady plays on from each line.

    A line is any legal moves in a row, made with the cards now held. The lines share the deals, so
    subtract one from another before taking a standard error.
    """
    table = table_of(view)
    options = [candidate_of(line, table, view) for line in lines]
    return Trial(view, table, options, seed).scores(range(len(options)), 0, samples)


def candidate_of(line: Sequence[Move], table: Table, view: View) -> Candidate:
    if refused := refusal(view, line[0]):
        raise IllegalMoveError(refused)
    *first, last = (action for move in line for action in actions_of(move, view.setup))
    return (*first, *agreed(last, table))


def _budget(view: View, search: Search) -> int:
    """Rollouts for this move. The choice to draw gets half, and a long turn's moves ever less."""
    this_turn = takewhile(lambda event: event.kind != "discard", reversed(view.events))
    melds = sum(event.kind == "meld" for event in this_turn)
    budget = search.rollouts // (2 if view.phase == "draw" else max(1, melds))
    if search.horizon and value_for(view.setup):
        return budget
    cards = view.stock_size
    if view.rules.empty_stock == "reshuffle" and not view.reshuffled:
        cards += len(view.discards) + view.stock_size // view.rules.draw
    turns = cards // view.rules.draw + 3 * view.setup.players
    return budget * _USUAL_TURNS // max(turns, _USUAL_TURNS)


def _race(trial: Trial, tolls: NDArray[np.int64], budget: int, search: Search) -> list[int]:
    """The candidates, best first. Those that fall behind drop out, and leave more to the rest."""
    running, dropped = list(range(trial.size)), list[int]()
    worth = np.zeros((trial.size, 0), np.int64)
    while len(running) > 1 and (budget >= len(running) or not worth.size):
        done = worth.shape[1]
        deals = max(2, min(max(_FIRST_DEALS, done // 2), budget // len(running)))
        budget -= deals * len(running)
        more = _worth(trial, running, done, deals, search) - tolls[running, np.newaxis]
        worth = np.hstack((worth, more))
        totals = worth.sum(1)
        behind, error = _gaps(worth, int(totals.argmax()))
        # Few deals give a poor estimate of the error itself, hence the wider margin at first.
        stays = behind + (search.drop + 32 / worth.shape[1]) * error > 0
        stays[totals.argmax()] = True
        dropped[:0] = [running[row] for row in np.argsort(-totals, kind="stable") if not stays[row]]
        running, worth = [running[row] for row in np.flatnonzero(stays)], worth[stays]
    ahead, error = _gaps(worth, 0)
    return [running[r] for r in np.argsort(search.doubt * error - ahead, kind="stable")] + dropped


def _worth(
    trial: Trial, chosen: list[int], first: int, deals: int, search: Search
) -> NDArray[np.int64]:
    if search.horizon and (value := value_for(trial.view.setup)):
        return trial.worth(*trial.forecasts(chosen, first, deals, value, search.horizon))
    return trial.worth(trial.scores(chosen, first, deals), guessed=False)


def _gaps(worth: NDArray[np.int64], row: int) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """Each row's mean lead over one of them, and its standard error."""
    gaps, deals = worth - worth[row], worth.shape[1]
    mean = gaps.sum(1) / deals
    return mean, np.sqrt(np.maximum((gaps * gaps).sum(1) / deals - mean * mean, 0) / deals)
