"""Chance: the shuffle and the cut. The caller brings the source of randomness."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import TypeAlias

from handfoot.engine.cards import JOKER, Card, Cards
from handfoot.engine.errors import SetupError
from handfoot.engine.setup import Setup

Shuffle: TypeAlias = Callable[[Cards], Sequence[Card]]

_CUT_ORDER = "23456789TJQKA"
_CARDS_NAMED = 6


def shuffler(random: Random) -> Shuffle:
    """Real games pass a `SystemRandom`; simulations a seeded `Random`."""
    # Unlike a lambda, this can be copied and pickled along with its source.
    return partial(_shuffled, random)


def _shuffled(random: Random, cards: Cards) -> list[Card]:
    return random.sample(cards, len(cards))


def cut(setup: Setup, shuffle: Shuffle) -> tuple[int, tuple[tuple[int, Card], ...]]:
    """The seat that starts, and each seat and card in the order cut."""
    cuts: list[tuple[int, Card]] = []
    seats = list(range(setup.players))
    while len(seats) > 1:
        cards, ranks = iter(shuffle(setup.shoe)), {}
        for seat in seats:
            while (card := next(cards)) == JOKER:
                cuts.append((seat, card))
            cuts.append((seat, card))
            ranks[seat] = _CUT_ORDER.index(card[0])
        seats = [seat for seat in seats if ranks[seat] == max(ranks.values())]
    return seats[0], tuple(cuts)


def check_shoe(deck: Cards, setup: Setup) -> None:
    check_same_cards(deck, setup.shoe, f"The deck is not the shoe of {setup.decks} decks")


def check_same_cards(given: Cards, expected: Cards, problem: str) -> None:
    """Raise `SetupError` unless `given` is `expected` in some order."""
    have, want = Counter(given), Counter(expected)
    if have.items() == want.items():
        return
    faults = [f"it has {len(given)} cards, not {len(expected)}"] * (len(given) != len(expected))
    for word, cards in (("missing", want - have), ("extra", have - want)):
        if cards:
            more = " and more" if len(cards) > _CARDS_NAMED else ""
            faults.append(f"{word} {' '.join(list(cards)[:_CARDS_NAMED])}{more}")
    raise SetupError(f"{problem}: {'; '.join(faults)}.")
