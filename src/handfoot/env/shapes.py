"""What can be made of so many naturals and wilds. The engine judges each group, once."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from handfoot.engine.cards import JOKER, TARGETS, WILD, Cards, of_target
from handfoot.engine.melds import Meld, Side, group_refusal
from handfoot.engine.moves import Group
from handfoot.engine.rules import Rules
from handfoot.env.actions import THREES, WILD_MELD

# Naturals and wilds.
Shape: TypeAlias = tuple[int, int]
# Clean, dirty and wild piles.
PileCount: TypeAlias = tuple[int, int, int]

EMPTY: Shape = (0, 0)
NO_PILES: PileCount = (0, 0, 0)
_CACHED = 2**15


class Grown(NamedTuple):
    """The result of a group: the open meld that it leaves, and the pile that it makes."""

    meld: Shape
    piles: PileCount


def added(one: PileCount, other: PileCount) -> PileCount:
    return (one[0] + other[0], one[1] + other[1], one[2] + other[2])


def open_melds(side: Side, rules: Rules) -> list[Shape]:
    """The naturals and wilds of the open meld of each target."""
    shapes = [EMPTY] * len(TARGETS)
    for meld in side.melds:
        if meld.is_open(rules):
            shapes[TARGETS.index(meld.target)] = _shape(meld.cards)
    return shapes


@lru_cache(maxsize=512)
def _shape(cards: Cards) -> Shape:
    wilds = len(of_target(cards, WILD))
    return (len(cards) - wilds, wilds)


class Shapes:
    """The melds of one target. `meld` is the open meld, and `group` the cards begun on it."""

    def __init__(self, rules: Rules, target: int) -> None:
        self._rules, self._target = rules, TARGETS[target]
        self.grown = lru_cache(_CACHED)(self._grown)
        self.fewest = lru_cache(_CACHED)(self._fewest)
        self.fewest_after = lru_cache(_CACHED)(self._fewest_after)
        self.most = lru_cache(_CACHED)(self._most)
        self.piles = lru_cache(_CACHED)(self._piles)

    def _grown(self, meld: Shape, group: Shape) -> Grown | None:
        """None if the group is refused."""
        rules, target = self._rules, self._target
        old, new = ((target + "S",) * own + (JOKER,) * wild for own, wild in (meld, group))
        before = Side((Meld(target, old),) if old else ())
        if group_refusal(before, Group(target, new), rules):
            return None
        after = before.with_group(Group(target, new), rules)
        was, now = before.piles, after.piles
        shape = (meld[0] + group[0], meld[1] + group[1])
        return Grown(
            shape if after.open_meld(target, rules) else EMPTY,
            (now.clean - was.clean, now.dirty - was.dirty, now.wild - was.wild),
        )

    def _groups(self, meld: Shape, group: Shape, spare: Shape) -> Iterator[tuple[Shape, Grown]]:
        """Each way to finish the group: the cards added, and the result."""
        for own in range(spare[0] + 1):
            for wild in range(spare[1] + 1):
                if grown := self.grown(meld, (group[0] + own, group[1] + wild)):
                    yield (own, wild), grown

    def _fewest(self, meld: Shape, group: Shape, spare: Shape) -> int | None:
        """The fewest spare cards that make the group legal, if any do."""
        return min((sum(used) for used, _ in self._groups(meld, group, spare)), default=None)

    def _fewest_after(
        self, meld: Shape, group: Shape, own: int, wild: int
    ) -> tuple[int | None, int | None]:
        """`fewest` once a natural is laid, and once a wild is."""
        return (
            self.fewest(meld, (group[0] + 1, group[1]), (own - 1, wild)) if own else None,
            self.fewest(meld, (group[0], group[1] + 1), (own, wild - 1)) if wild else None,
        )

    def _piles(self, meld: Shape, group: Shape | None, cards: Shape) -> frozenset[PileCount]:
        """The piles that can be made by laying just these cards. Empty if they cannot be laid.

        A `group` of None is one that need not be begun.
        """
        found = {NO_PILES} if group is None and cards == EMPTY else set()
        for used, grown in self._groups(meld, group or EMPTY, cards):
            rest = (cards[0] - used[0], cards[1] - used[1])
            # Two groups on one open meld come to the same as one.
            if rest == EMPTY or grown.meld == EMPTY:
                found.update(added(grown.piles, more) for more in self.piles(EMPTY, None, rest))
        return frozenset(found)

    def _most(self, meld: Shape, group: Shape | None, spare: Shape) -> tuple[Shape, ...]:
        """For each number of spare wilds that can be laid, the most naturals that go with them."""
        found = []
        for wild in range(spare[1] + 1):
            counts = range(spare[0], -1, -1)
            own = next((n for n in counts if self.piles(meld, group, (n, wild))), None)
            if own is not None:
                found.append((own, wild))
        return tuple(found)


@lru_cache(maxsize=8)
def shapes_of(rules: Rules) -> tuple[Shapes, ...]:
    """One for each target. All natural ranks meld alike, so they share their answers."""
    return (Shapes(rules, THREES), *[Shapes(rules, 1)] * (WILD_MELD - 1), Shapes(rules, WILD_MELD))
