"""A meld or a take part of the way built, as counts, and whether it can still become legal."""

from dataclasses import dataclass

from handfoot.engine.cards import JOKER, TARGETS
from handfoot.engine.melds import Meld, Side
from handfoot.engine.referee import going_out_refusal
from handfoot.engine.rules import PILE_SIZE, Piles
from handfoot.engine.view import View
from handfoot.env.actions import (
    FINISH,
    JOKERS,
    LAY,
    LAY_JOKER,
    LAY_TWO,
    NEXT_GROUP,
    RED_THREE,
    THREES,
    TWO,
    WILD_MELD,
)
from handfoot.env.shapes import NEVER, NO_PILES, NONE, Count, PileCount, Shape, added

_TARGETS = tuple(range(len(TARGETS)))
# For each target, that one and then the others but for black 3s.
_FIRST = [(first, *(t for t in _TARGETS[1:] if t != first)) for first in _TARGETS]
# A side with this on the table lacks no pile, so the referee speaks of the other conditions.
_PILES = (
    Meld("K", ("KS",) * PILE_SIZE),
    Meld("K", ("KS",) * (PILE_SIZE - 1) + (JOKER,)),
    Meld("W", (JOKER,) * PILE_SIZE),
)


@dataclass(slots=True)
class Draft:
    """`hand` is by kind, and `melds` by target. A group is being laid on `target`.

    `left` counts the cards that the player would hold, with those that a take brings. `short` is
    the points still needed to go down. `ended` is the targets of the move's earlier groups, and
    `made` the piles that they make.
    """

    view: View
    values: tuple[int, ...]
    in_foot: bool
    hand: list[int]
    melds: list[Shape]
    left: int
    short: int
    ended: tuple[int, ...] = ()
    made: PileCount = NO_PILES
    black_threes: bool = False
    target: int | None = None

    @property
    def group(self) -> Count:
        return NONE if self.target is None else self.melds[self.target].group or NONE

    def copy(self) -> "Draft":
        return Draft(
            self.view, self.values, self.in_foot, self.hand[:], self.melds[:],
            self.left, self.short, self.ended, self.made, self.black_threes, self.target,
        )  # fmt: skip

    def begin(self, target: int) -> None:
        """End the group in hand, which must be legal, and begin another."""
        melds = self.melds
        if self.target is not None:
            shape = melds[self.target]
            assert shape.ended
            melds[self.target], self.made = shape.ended, added(self.made, shape.made)
            self.ended += (self.target,)
        self.target, melds[target] = target, melds[target].plus(0, 0)
        self.black_threes |= target == THREES

    def lay(self, kind: int, target: int) -> None:
        if target != self.target:
            self.begin(target)
        shape = self.melds[target]
        self.melds[target] = shape.plus(0, 1) if kind >= TWO else shape.plus(1, 0)
        self.hand[kind] -= 1
        self.left -= 1
        self.short -= self.values[kind]

    def offer(self, mask: bytearray) -> None:
        """Mark each action that lays a card and leaves a way to finish, and those that end."""
        hand, melds, begun = self.hand, self.melds, self.target
        twos, jokers = hand[TWO], hand[JOKERS]
        wilds, targets = twos + jokers, _TARGETS
        # With this many more cards or fewer, nothing matters but the shape of the group.
        easy = self.left - 3 if self.in_foot else self.left
        if self.short > 0 or self.black_threes:
            if begun is None and not self.can_finish():
                return
            easy = -1
        if begun is not None:
            if ended := melds[begun].ended:
                mask[FINISH] = easy >= 0 or self._is_legal()
                fewest = ended.fewest(0 if begun == WILD_MELD else hand[begun], wilds)
                mask[NEXT_GROUP] = fewest <= easy or (fewest < NEVER and self._allows_next(begun))
            else:
                targets = (begun,)
        for target in targets:
            shape, own = melds[target], hand[target]
            if not (own or wilds) or (own < 2 and shape.unstarted):
                continue
            natural, wild = shape.fewest_after(0 if target == WILD_MELD else own, wilds)
            if natural < NEVER:
                simple = natural <= easy and target != THREES
                mask[LAY + target] = simple or self._allows(target, target)
            if wild < NEVER:
                if twos:
                    mask[LAY_TWO + target] = wild <= easy or self._allows(TWO, target)
                if jokers:
                    mask[LAY_JOKER + target] = wild <= easy or self._allows(JOKERS, target)

    def can_finish(self) -> bool:
        """Whether some way of going on makes a legal move."""
        hand, target, fewest = self.hand, self.target, 0
        if target is not None:
            own = 0 if target == WILD_MELD else hand[target]
            fewest = self.melds[target].fewest(own, hand[TWO] + hand[JOKERS])
        if fewest == NEVER:
            return False
        if self.black_threes:
            return self._can_empty_hand()
        if self.in_foot:
            # A hand never shrinks before its side is down, so the minimum has been met.
            return self.left - fewest >= 2 or self._can_empty_hand()
        return self.short <= 0 or self._can_go_down() or self._can_empty_hand()

    def _is_legal(self) -> bool:
        """Whether the move may end here, given that its last group may."""
        if self.short > 0 or (self.black_threes and self.left):
            return False
        if not self.in_foot or self.left >= 2:
            return True
        assert self.target is not None
        made = added(self.made, self.melds[self.target].made)
        return self.left in self._last_cards() and self._has_piles(made)

    def _allows(self, kind: int, target: int) -> bool:
        after = self.copy()
        after.lay(kind, target)
        return after.can_finish()

    def _allows_next(self, target: int) -> bool:
        after = self.copy()
        after.begin(target)
        return after.can_finish()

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
        # The group in hand goes first, since the others count only if it can be finished.
        for target in _FIRST[self.target or WILD_MELD]:
            if hand[target] < 2 and melds[target].unstarted:
                continue
            own = 0 if target == WILD_MELD else hand[target]
            ways = melds[target].most(own, wilds)
            if ways == (NONE,):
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
            shape, own = self.melds[target], 0 if target == WILD_MELD else hand[target]
            if not own and shape.unstarted:
                continue
            ways = shape.most(own, wilds)
            stuck += own - max(ways)[0] if ways else NEVER
            if stuck > most_kept:
                return False
            choices.append((target, own, ways))
        last_cards = self._last_cards() if self.in_foot else (0,)
        for target, own, ways in choices if last_cards else ():
            made = self.melds[target].piles
            states = {
                (
                    spent + more,
                    kept + keep,
                    black or (target == THREES and keep < own),
                    added(piles, new) if self.in_foot else piles,
                )
                for _, more in ways
                for keep in range(min(own, most_kept) + 1)
                for new in made(own - keep, more)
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
