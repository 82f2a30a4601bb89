"""Seeded chance, in 62 bits so that Python's integers and the machine's agree."""

from typing import Any

_BITS = (1 << 62) - 1


def mixed(seed: int, number: int) -> int:
    """A seed for the `number`th thing under `seed`, unrelated to its neighbours."""
    seed = (seed ^ (number * 0x1E3779B97F4A7C15)) & _BITS
    seed = ((seed ^ (seed >> 30)) * 0x3F58476D1CE4E5B9) & _BITS
    seed = ((seed ^ (seed >> 27)) * 0x14D049BB133111EB) & _BITS
    return seed ^ (seed >> 31)


def following(seed: int) -> int:
    """One step of a linear congruential generator. Only its high bits are good."""
    return (((seed * 0x1851F42D4C957F2D) & _BITS) + 0x14057B7EF767814F) & _BITS


def below(seed: int, limit: int) -> int:
    return ((seed >> 30) * limit) >> 32


def shuffle(cards: list[Any], count: int, seed: int) -> None:
    """Shuffle the first `count` cards. Kinds and the engine's cards fall in the same order."""
    for last in range(count - 1, 0, -1):
        seed = following(seed)
        other = below(seed, last + 1)
        cards[last], cards[other] = cards[other], cards[last]
