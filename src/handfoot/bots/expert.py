"""Expert: deal the unseen cards many times, and let steady play each candidate out on each deal."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise

import numpy as np
from numpy.typing import NDArray

from handfoot.bots.candidates import Candidate, agreed, candidates_at
from handfoot.bots.compiler import compiled, records
from handfoot.bots.counts import rollouts
from handfoot.bots.counts.rollouts import Clues
from handfoot.bots.counts.state import Action, Table
from handfoot.bots.counts.weights import Weights
from handfoot.bots.dealing import model_seed
from handfoot.bots.inference import ODDS, Odds, clues_from
from handfoot.bots.styles import weights_of
from handfoot.bots.translate import actions_of, move_of, table_of
from handfoot.engine.errors import IllegalMoveError
from handfoot.engine.moves import Move
from handfoot.engine.referee import refusal
from handfoot.engine.view import View

_play_out = compiled(rollouts.play_out)

# A rollout of this many turns counts as one. Longer ones, at larger tables, count as more.
_USUAL_TURNS = 60
_FIRST_DEALS = 32
# In the round that ends the game, a win is worth this many points more than a loss.
_WIN = 3000


@dataclass(frozen=True)
class Search:
    """How expert thinks. bench/expert.py switches each idea off to see what it gives."""

    rollouts: int = 8000
    odds: Odds | None = None
    aligned: bool = True
    # A candidate is dropped once it trails the best by this many standard errors.
    drop: float = 1.5
    # Steady's move stands unless another leads it by this many.
    doubt: float = 0.5


SHIPPED = Search(odds=ODDS)


def think(view: View, seed: int, search: Search = SHIPPED) -> tuple[Move, Move | None]:
    """The best move and the runner-up."""
    table = table_of(view)
    options = candidates_at(table, weights_of("steady", view.setup))
    ranking = [0]
    if len(options) > 1:
        ranking = _race(_Trial(view, table, options, seed, search), _budget(view, search), search)
    best, *others = (move_of(options[index][0], view) for index in ranking)
    return best, next((move for move in others if move != best), None)


def candidates(view: View) -> list[Move]:
    """The moves that expert would weigh, steady's first."""
    options = candidates_at(table_of(view), weights_of("steady", view.setup))
    return list(dict.fromkeys(move_of(option[0], view) for option in options))


def outcomes(view: View, moves: Sequence[Move], samples: int, seed: int) -> NDArray[np.float64]:
    """The mover's lead over the other sides' mean score, by move and deal, if steady plays on.

    The moves may be any that are legal. They share the deals, so subtract one row from another
    before taking a standard error.
    """
    table, options = table_of(view), []
    for move in moves:
        if refused := refusal(view, move):
            raise IllegalMoveError(refused)
        first, *rest = actions_of(move, view.setup)
        options.append((*agreed(first, table), *rest))
    trial = _Trial(view, table, options, seed, SHIPPED)
    return trial.leads(trial.scores(range(len(options)), 0, samples)) / (view.setup.sides - 1)


def warm_up() -> None:
    """Compile the rollouts, or load them from the cache."""
    _play_out(
        *(records(kind) for kind in (Table, Weights, Clues, Action)),
        np.zeros((0, 2), np.int64),
        0,
        0,
        np.zeros((0, 0, 0), np.int64),
        records(Action),
    )


class _Trial:
    """A position and its candidates, packed for the compiled rollouts."""

    def __init__(
        self, view: View, table: Table, options: Sequence[Candidate], seed: int, search: Search
    ) -> None:
        self.view, self.size = view, len(options)
        self._side = view.setup.side_of(view.me)
        clues = clues_from(view, table, search.odds)
        # Keeping the draws in step reorders the stock, which would misplace cards known to be last.
        table.aligned = search.aligned and (clues.shuffled or not clues.buried)
        self._position = (
            records(Table, [table], length=3),
            records(Weights, [weights_of("steady", view.setup)]).repeat(view.setup.sides),
            records(Clues, [clues]),
            records(Action, [action for option in options for action in option]),
        )
        self._spans = np.array(list(pairwise(accumulate(map(len, options), initial=0))), np.int64)
        self._seed = model_seed(seed * 100_003 + len(view.events))

    def scores(self, chosen: Sequence[int], first: int, deals: int) -> NDArray[np.int64]:
        """By candidate, deal and side."""
        scores = np.zeros((deals, len(chosen), self.view.setup.sides), np.int64)
        spans, scratch = self._spans[list(chosen)], records(Action, length=1)
        _play_out(*self._position, spans, self._seed, first, scores, scratch)
        return scores.swapaxes(0, 1)

    def leads(self, scores: NDArray[np.int64]) -> NDArray[np.int64]:
        """Summed over the other sides, so that the arithmetic is exact on every machine."""
        leads: NDArray[np.int64] = scores[..., self._side] * self.view.setup.sides - scores.sum(-1)
        return leads

    def worth(self, scores: NDArray[np.int64]) -> NDArray[np.int64]:
        """The lead, and the game itself if this round ends it."""
        setup = self.view.setup
        totals = scores + self.view.totals
        ends = np.asarray(self.view.round_number == len(setup.rules.minimums))
        if setup.rules.length == "points":
            ends = totals.max(-1) >= setup.target
        margin = totals[..., self._side] - np.delete(totals, self._side, -1).max(-1)
        # A narrow win in a rollout is less sure than a wide one.
        won = ends * np.clip(margin * 4, -_WIN // 2, _WIN // 2)
        worth: NDArray[np.int64] = self.leads(scores) + won * (setup.sides - 1)
        return worth


def _budget(view: View, search: Search) -> int:
    """Rollouts for this move. Each meld of a turn halves it, so that a long turn costs no more."""
    melds = 0
    for event in reversed(view.events):
        if event.kind == "discard":
            break
        melds += event.kind == "meld"
    cards = view.stock_size
    if view.rules.empty_stock == "reshuffle" and not view.reshuffled:
        cards += len(view.discards) + view.stock_size // view.rules.draw
    turns = cards // view.rules.draw + 3 * view.setup.players
    share = 2 if view.phase == "draw" else 2 ** max(0, melds - 1)
    return int(search.rollouts * _USUAL_TURNS // turns // share)


def _race(trial: _Trial, budget: int, search: Search) -> list[int]:
    """The candidates, best first. Those that fall behind drop out, and leave more to the rest."""
    running, dropped = list(range(trial.size)), list[int]()
    worth = np.zeros((trial.size, 0), np.int64)
    while len(running) > 1 and (budget >= len(running) or not worth.size):
        done = worth.shape[1]
        deals = max(2, min(max(_FIRST_DEALS, done // 2), budget // len(running)))
        budget -= deals * len(running)
        worth = np.hstack((worth, trial.worth(trial.scores(running, done, deals))))
        totals = worth.sum(1)
        behind, error = _gaps(worth, int(totals.argmax()))
        # Few deals give a poor estimate of the error itself, hence the wider margin at first.
        stays = behind + (search.drop + 32 / worth.shape[1]) * error > 0
        stays[totals.argmax()] = True
        dropped[:0] = [running[row] for row in np.argsort(-totals, kind="stable") if not stays[row]]
        running, worth = [running[row] for row in np.flatnonzero(stays)], worth[stays]
    ahead, error = _gaps(worth, 0)
    return [running[r] for r in np.argsort(search.doubt * error - ahead, kind="stable")] + dropped


def _gaps(worth: NDArray[np.int64], row: int) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """Each row's mean lead over one of them, and its standard error."""
    gaps, deals = worth - worth[row], worth.shape[1]
    mean = gaps.sum(1) / deals
    return mean, np.sqrt(np.maximum((gaps * gaps).sum(1) / deals - mean * mean, 0) / deals)
