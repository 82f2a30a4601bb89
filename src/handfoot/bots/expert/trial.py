"""Candidate moves played out on common deals, by the compiled model."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

import numpy as np
from numpy.typing import NDArray

from handfoot.bots.compiler import compiled, records
from handfoot.bots.counts import rollouts
from handfoot.bots.counts.features import FIRST_INPUT, row_length
from handfoot.bots.counts.rollouts import Clues
from handfoot.bots.counts.state import Action, Table
from handfoot.bots.counts.weights import Weights
from handfoot.bots.dealing import model_seed
from handfoot.bots.expert.candidates import Candidate
from handfoot.bots.expert.inference import ODDS, Odds, clues_from
from handfoot.bots.expert.value import Value, value_for
from handfoot.bots.styles import weights_of
from handfoot.engine.setup import Setup
from handfoot.engine.view import View

_play_out = compiled(rollouts.play_out)

# In the round that ends the game, a win is worth this many points more than a loss.
_WIN = 3000


def warm_up() -> None:
    """Compile the rollouts, or load them from the cache."""
    _play_out(
        *(records(kind) for kind in (Table, Weights, Clues, Action)),
        np.zeros((0, 2), np.int64),
        0,
        0,
        0,
        np.zeros((0, 0, 0, 0), np.int16),
        np.zeros((0, 0, 0), np.int64),
        records(Action),
    )
    if value := value_for(Setup()):
        value.to_come(np.zeros((0, 1), np.int16))


class Trial:
    """A position and its candidates, packed for the compiled rollouts."""

    def __init__(
        self,
        view: View,
        table: Table,
        options: Sequence[Candidate],
        seed: int,
        odds: Odds | None = ODDS,
        aligned: bool = True,
    ) -> None:
        self.view, self.size = view, len(options)
        self._side = view.setup.side_of(view.me)
        clues = clues_from(view, table, odds)
        # Keeping the draws in step reorders the stock, which would misplace cards known to be last.
        table.aligned = aligned and (clues.shuffled or not clues.buried)
        self._position = (
            records(Table, [table], length=3),
            records(Weights, [weights_of("steady", view.setup)]).repeat(view.setup.sides),
            records(Clues, [clues]),
            records(Action, [action for option in options for action in option]),
        )
        self._spans = np.array(list(pairwise(accumulate(map(len, options), initial=0))), np.int64)
        self._seed = model_seed(seed * 100_003 + len(view.events))

    def scores(self, chosen: Sequence[int], first: int, deals: int) -> NDArray[np.int64]:
        """By candidate, deal and side, with each round played to its end."""
        return self.play(chosen, first, deals, 0, 0)[0]

    def forecasts(
        self, chosen: Sequence[int], first: int, deals: int, value: Value, turns: int
    ) -> tuple[NDArray[np.int64], NDArray[np.bool_]]:
        """The same when play stops after so many turns, and whether `value` had to guess."""
        scores, rows = self.play(chosen, first, deals, turns, 1)
        flat = rows.swapaxes(0, 1).reshape(-1, rows.shape[-1])
        to_come = value.to_come(flat).reshape(deals, len(chosen), 2).swapaxes(0, 1)
        return scores + to_come, rows[..., 0, FIRST_INPUT] > 0

    def play(
        self, chosen: Sequence[int], first: int, deals: int, stride: int, stops: int
    ) -> tuple[NDArray[np.int64], NDArray[np.int16]]:
        """The scores, and the position at each stop, by candidate and deal."""
        setup = self.view.setup
        scores = np.zeros((deals, len(chosen), setup.sides), np.int64)
        rows = np.zeros((deals, len(chosen), stops, row_length(setup.players)), np.int16)
        spans, scratch = self._spans[list(chosen)], records(Action, length=1)
        _play_out(*self._position, spans, self._seed, first, stride, rows, scores, scratch)
        return scores.swapaxes(0, 1), rows.swapaxes(0, 1)

    def leads(self, scores: NDArray[np.int64]) -> NDArray[np.int64]:
        """Summed over the other sides, so that the arithmetic is exact on every machine."""
        leads: NDArray[np.int64] = scores[..., self._side] * self.view.setup.sides - scores.sum(-1)
        return leads

    def worth(
        self, scores: NDArray[np.int64], guessed: NDArray[np.bool_] | bool
    ) -> NDArray[np.int64]:
        """The lead, and the game itself if this round ends it."""
        setup = self.view.setup
        totals = scores + self.view.totals
        ends = np.asarray(self.view.round_number == len(setup.rules.minimums))
        if setup.rules.length == "points":
            ends = totals.max(-1) >= setup.target
        margin = totals[..., self._side] - np.delete(totals, self._side, -1).max(-1)
        # A narrow win in a rollout is less sure than a wide one, and a forecast still less.
        won = ends * np.clip(margin * np.where(guessed, 1, 4), -_WIN // 2, _WIN // 2)
        worth: NDArray[np.int64] = self.leads(scores) + won * (setup.sides - 1)
        return worth
