"""What can be made of so many naturals and wilds. The engine judges each group, once."""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import TypeAlias

from handfoot.engine.cards import JOKER, TARGETS
from handfoot.engine.melds import Meld, Side, group_refusal
from handfoot.engine.moves import Group
from handfoot.engine.rules import Rules
from handfoot.env.actions import THREES, WILD_MELD

# Naturals and wilds.
Count: TypeAlias = tuple[int, int]
# Clean, dirty and wild piles.
PileCount: TypeAlias = tuple[int, int, int]

NONE: Count = (0, 0)
NO_PILES: PileCount = (0, 0, 0)
# More cards than any hand holds.
NEVER = 9999


def added(one: PileCount, other: PileCount) -> PileCount:
    return (one[0] + other[0], one[1] + other[1], one[2] + other[2])


class Shapes:
    """Every shape of one target under one set of rules. Each is made once, when first met."""

    def __init__(self, rules: Rules, target: int) -> None:
        self.rules, self.target = rules, target
        self.of = cache(self._make)

    def _make(self, meld: Count, group: Count | None) -> "Shape":
        return Shape(self, meld, group)

    def __reduce__(self) -> tuple[object, ...]:
        return _shapes, (self.rules, self.target)


class Shape:
    """A target's open `meld`, and the `group` being laid on it, or None if none is begun.

    If the group may end here, `ended` is the shape that it leaves and `made` the pile it makes.
    `unstarted` marks a rank with nothing laid, which is of no use without two of its naturals.
    The methods take numbers of naturals and wilds from the hand, and remember their answers.
    """

    def __init__(self, shapes: Shapes, meld: Count, group: Count | None) -> None:
        self._shapes, self.meld, self.group = shapes, meld, group
        self.ended, self.made = (self, NO_PILES) if group is None else self._judged(group)
        self.unstarted = meld == NONE and group is None and shapes.target != WILD_MELD
        self.plus = cache(self._plus)
        self.fewest = cache(self._fewest)
        self.fewest_after = cache(self._fewest_after)
        self.most = cache(self._most)
        self.piles = cache(self._piles)

    def __reduce__(self) -> tuple[object, ...]:
        """A copy of an environment shares these answers, and a pickle leaves them behind."""
        return _shape, (self._shapes, self.meld, self.group)

    def _judged(self, group: Count) -> tuple["Shape | None", PileCount]:
        rules, target, meld = self._shapes.rules, TARGETS[self._shapes.target], self.meld
        old, new = ((target + "S",) * own + (JOKER,) * wild for own, wild in (meld, group))
        before = Side((Meld(target, old),) if old else ())
        if group_refusal(before, Group(target, new), rules):
            return None, NO_PILES
        after = before.with_group(Group(target, new), rules)
        was, now = before.piles, after.piles
        left = (meld[0] + group[0], meld[1] + group[1]) if after.open_meld(target, rules) else NONE
        made = (now.clean - was.clean, now.dirty - was.dirty, now.wild - was.wild)
        return self._shapes.of(left, None), made

    def _plus(self, own: int, wild: int) -> "Shape":
        """With these cards in the group, which is begun if it was not."""
        group = self.group or NONE
        return self._shapes.of(self.meld, (group[0] + own, group[1] + wild))

    def _endings(self, own: int, wild: int) -> Iterator[tuple[int, int, "Shape"]]:
        """Each way to make the group legal: the naturals and wilds added, and the result."""
        for naturals in range(own + 1):
            for wilds in range(wild + 1):
                if (whole := self.plus(naturals, wilds)).ended:
                    yield naturals, wilds, whole

    def _fewest(self, own: int, wild: int) -> int:
        """The fewest cards that make the group legal, or NEVER."""
        return min((n + w for n, w, _ in self._endings(own, wild)), default=NEVER)

    def _fewest_after(self, own: int, wild: int) -> tuple[int, int]:
        """`fewest` once a natural is laid, and once a wild is."""
        return (
            self.plus(1, 0).fewest(own - 1, wild) if own else NEVER,
            self.plus(0, 1).fewest(own, wild - 1) if wild else NEVER,
        )

    def _piles(self, own: int, wild: int) -> frozenset[PileCount]:
        """The piles that can be made by laying all these cards. Empty if they cannot be laid."""
        found = {NO_PILES} if self.group is None and not own + wild else set()
        bare = self._shapes.of(NONE, None)
        for naturals, wilds, whole in self._endings(own, wild):
            rest = (own - naturals, wild - wilds)
            # Two groups on one open meld come to the same as one.
            if rest == NONE or whole.ended is bare:
                found.update(added(whole.made, more) for more in bare.piles(*rest))
        return frozenset(found)

    def _most(self, own: int, wild: int) -> tuple[Count, ...]:
        """For each number of wilds that can be laid, the most naturals that go with them."""
        found = []
        for wilds in range(wild + 1):
            naturals = next((n for n in range(own, -1, -1) if self.piles(n, wilds)), None)
            if naturals is not None:
                found.append((naturals, wilds))
        return tuple(found)


@lru_cache(maxsize=8)
def shapes_of(rules: Rules) -> tuple[Shapes, ...]:
    """One for each target. All natural ranks meld alike, so they share their answers."""
    return (Shapes(rules, THREES), *[Shapes(rules, 1)] * (WILD_MELD - 1), Shapes(rules, WILD_MELD))


def _shapes(rules: Rules, target: int) -> Shapes:
    return shapes_of(rules)[target]


def _shape(shapes: Shapes, meld: Count, group: Count | None) -> Shape:
    return shapes.of(meld, group)
