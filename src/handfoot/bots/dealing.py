"""The cards of the model's seeded games, for playing the same games through the engine.

Game `index` under a seed has the same starter, decks and reshuffles whoever plays it.
"""

import hashlib

from handfoot.bots.counts import chance
from handfoot.bots.counts.flow import reshuffle_seed
from handfoot.bots.counts.games import round_seed, starter_of
from handfoot.engine.cards import Card, Cards
from handfoot.engine.setup import Setup
from handfoot.engine.shuffling import Shuffle


def model_seed(seed: int) -> int:
    """Any integer as a seed that fits the model's arithmetic."""
    return int.from_bytes(hashlib.sha256(hex(seed).encode()).digest()[:7])


def starter(setup: Setup, seed: int, index: int) -> int:
    return starter_of(model_seed(seed), index, setup.players)


def deck(setup: Setup, seed: int, index: int, round_number: int) -> Cards:
    return _shuffled(setup.shoe, round_seed(model_seed(seed), index, round_number))


def reshuffler(seed: int, index: int, round_number: int) -> Shuffle:
    """What `GameState.play` needs, should the discards become the stock."""
    order = reshuffle_seed(round_seed(model_seed(seed), index, round_number))
    return lambda cards: _shuffled(cards, order)


def _shuffled(cards: Cards, seed: int) -> Cards:
    shuffled: list[Card] = list(cards)
    chance.shuffle(shuffled, len(shuffled), seed)
    return tuple(shuffled)
