"""A meld or a take part of the way built, as counts, and whether it can still become legal."""

from collections.abc import Iterator
from dataclasses import dataclass

from handfoot.engine.cards import JOKER, TARGETS
from handfoot.engine.melds import Meld, Side
from handfoot.engine.referee import going_out_refusal
from handfoot.engine.rules import PILE_SIZE, Piles
from handfoot.engine.view import View
from handfoot.env.actions import JOKERS, LAY, LAY_JOKER, LAY_TWO, RED_THREE, THREES, TWO, WILD_MELD
from handfoot.env.shapes import EMPTY, NO_PILES, PileCount, Shape, Shapes, added

_TARGETS = range(len(TARGETS))
# A side with this on the table lacks no pile, so the referee speaks of the other conditions.
_PILES = (
    Meld("K", ("KS",) * PILE_SIZE),
    Meld("K", ("KS",) * (PILE_SIZE - 1) + (JOKER,)),
    Meld("W", (JOKER,) * PILE_SIZE),
)


@dataclass(slots=True)
class Draft:
    """`hand` is by kind, and `melds`, the open ones, by target. `group` is being laid on `target`.

    `left` counts the cards that the player would hold, with those that a take brings.
    `short` is the points still needed to go down, and `made` the piles that the move makes.
    """

    view: View
    shapes: tuple[Shapes, ...]
    values: tuple[int, ...]
    in_foot: bool
    hand: list[int]
    melds: list[Shape]
    left: int
    short: int
    made: PileCount = NO_PILES
    black_threes: bool = False
    target: int | None = None
    group: Shape = EMPTY

    def copy(self) -> "Draft":
        return Draft(
            self.view, self.shapes, self.values, self.in_foot, self.hand[:], self.melds[:],
            self.left, self.short, self.made, self.black_threes, self.target, self.group,
        )  # fmt: skip

    def group_is_legal(self) -> bool:
        target = self.target
        return target is None or bool(self.shapes[target].grown(self.melds[target], self.group))

    def begin(self, target: int) -> None:
        """End the group in hand, which must be legal, and begin another."""
        if self.target is not None:
            grown = self.shapes[self.target].grown(self.melds[self.target], self.group)
            assert grown
            self.melds[self.target], self.made = grown.meld, added(self.made, grown.piles)
        self.target, self.group = target, EMPTY
        self.black_threes |= target == THREES

    def lay(self, kind: int, target: int) -> None:
        if target != self.target:
            self.begin(target)
        own, wild = self.group
        self.group = (own, wild + 1) if kind >= TWO else (own + 1, wild)
        self.hand[kind] -= 1
        self.left -= 1
        self.short -= self.values[kind]

    def is_legal(self) -> bool:
        """Whether the move may end here."""
        if self.target is None or self.short > 0:
            return False
        grown = self.shapes[self.target].grown(self.melds[self.target], self.group)
        if not grown or (self.black_threes and self.left):
            return False
        if not self.in_foot or self.left >= 2:
            return True
        made = added(self.made, grown.piles)
        return self.left in self._last_cards() and self._has_piles(made)

    def lays(self) -> Iterator[int]:
        """Each action that lays a card and leaves a way to finish."""
        hand, melds, shapes = self.hand, self.melds, self.shapes
        twos, jokers, begun = hand[TWO], hand[JOKERS], (self.target, WILD_MELD)
        # With this many more cards or fewer, nothing matters but the shape of the group.
        easy = self.left - 3 if self.in_foot else self.left
        if self.short > 0 or self.black_threes:
            if not self.can_finish():
                return
            easy = -1
        for target in _TARGETS if self.group_is_legal() else (self.target or 0,):
            own = 0 if target == WILD_MELD else hand[target]
            group = self.group if target == self.target else EMPTY
            # Most ranks have no meld, and no pair to start one.
            if own < 2 and target not in begun and melds[target] == EMPTY:
                continue
            natural, wild = shapes[target].fewest_after(melds[target], group, own, twos + jokers)
            if natural is not None and (
                (natural <= easy and target != THREES) or self._allows(target, target)
            ):
                yield LAY + target
            if wild is not None:
                if twos and (wild <= easy or self._allows(TWO, target)):
                    yield LAY_TWO + target
                if jokers and (wild <= easy or self._allows(JOKERS, target)):
                    yield LAY_JOKER + target

    def allows_next_group(self) -> bool:
        """Whether a further group can follow on the same target."""
        if self.target is None or not self.group_is_legal():
            return False
        after = self.copy()
        after.begin(self.target)
        return after.can_finish()

    def can_finish(self) -> bool:
        """Whether some way of going on makes a legal move."""
        fewest: int | None = 0
        if (target := self.target) is not None:
            fewest = self.shapes[target].fewest(self.melds[target], self.group, self._spare(target))
        if fewest is None:
            return False
        if self.black_threes:
            return self._can_empty_hand()
        if self.in_foot:
            # A hand never shrinks before its side is down, so the minimum has been met.
            return self.left - fewest >= 2 or self._can_empty_hand()
        return self.short <= 0 or self._can_go_down() or self._can_empty_hand()

    def _allows(self, kind: int, target: int) -> bool:
        after = self.copy()
        after.lay(kind, target)
        return after.can_finish()

    def _spare(self, target: int) -> Shape:
        hand = self.hand
        return (0 if target == WILD_MELD else hand[target], hand[TWO] + hand[JOKERS])

    def _wild_points(self) -> list[int]:
        """What no wilds, the best one, the best two and so on are worth."""
        values = [self.values[TWO]] * self.hand[TWO] + [self.values[JOKERS]] * self.hand[JOKERS]
        points = [0]
        for value in sorted(values, reverse=True):
            points.append(points[-1] + value)
        return points

    def _can_go_down(self) -> bool:
        """Whether the minimum can be reached without black 3s."""
        hand, melds, wild_points = self.hand, self.melds, self._wild_points()
        wilds = len(wild_points) - 1
        # The most points in naturals for each number of wilds spent.
        best = {0: 0}
        first = self.target or WILD_MELD
        for target in (first, *[t for t in _TARGETS[1:] if t != first]):
            own = 0 if target == WILD_MELD else hand[target]
            group = self.group if target == self.target else None
            ways = self.shapes[target].most(melds[target], group, (own, wilds))
            if ways == (EMPTY,):
                continue
            before, best, value = best, {}, self.values[target]
            for spent, points in before.items():
                for naturals, more in ways:
                    used, worth = spent + more, points + naturals * value
                    if used <= wilds and worth > best.get(used, -1):
                        if worth + wild_points[used] >= self.short:
                            return True
                        best[used] = worth
        return False

    def _can_empty_hand(self) -> bool:
        """Whether the move can end with every card laid, or with one to discard and go out."""
        hand = self.hand
        stuck = self.left - sum(hand) + hand[RED_THREE]
        if self.short > 0 and (stuck or sum(map(int.__mul__, hand, self.values)) < self.short):
            return False
        wilds = hand[TWO] + hand[JOKERS]
        most_kept = int(self.in_foot and not self.black_threes)
        # Wilds spent, cards kept, whether black 3s are laid, and piles made.
        states = {(0, stuck, self.black_threes, self.made)} if stuck <= most_kept else set()
        choices = []
        for target in _TARGETS:
            own = 0 if target == WILD_MELD else hand[target]
            group = self.group if target == self.target else None
            ways = self.shapes[target].most(self.melds[target], group, (own, wilds))
            stuck += own - max(ways, default=(-2,))[0]
            if stuck > most_kept:
                return False
            choices.append((target, own, group, ways))
        last_cards = self._last_cards() if self.in_foot else (0,)
        for target, own, group, ways in choices if last_cards else ():
            made = self.shapes[target].piles
            states = {
                (
                    spent + more,
                    kept + keep,
                    black or (target == THREES and keep < own),
                    added(piles, new) if self.in_foot else piles,
                )
                for _, more in ways
                for keep in range(min(own, most_kept) + 1)
                for new in made(self.melds[target], group, (own - keep, more))
                for spent, kept, black, piles in states
                if spent + more <= wilds and kept + keep <= most_kept
            }
        return any(
            (left := kept + wilds - spent) in last_cards
            and not (black and left)
            and (not self.in_foot or self._has_piles(piles))
            for spent, kept, black, piles in states
        )

    def _last_cards(self) -> tuple[int, ...]:
        """The numbers of cards below two that may stay in the foot, once the piles are made."""
        needed = self.view.setup.piles_to_go_out
        most = max(needed.clean, needed.dirty, needed.wild)
        if going_out_refusal(self.view, Side(_PILES * most)):
            return ()
        return (1,) if self.view.rules.last_discard == "required" else (0, 1)

    def _has_piles(self, made: PileCount) -> bool:
        had = self.view.my_side.piles
        piles = Piles(*added((had.clean, had.dirty, had.wild), made))
        return not piles.short_of(self.view.setup.piles_to_go_out)
