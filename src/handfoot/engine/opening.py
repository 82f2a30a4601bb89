"""The search for melds that reach the minimum, across as many ranks as it takes."""

from functools import lru_cache
from typing import TypeAlias

from handfoot.engine.cards import (
    NATURAL_RANKS,
    WILD,
    Cards,
    Target,
    count_wilds,
    of_target,
    without,
)
from handfoot.engine.melds import shape_refusal
from handfoot.engine.moves import Group
from handfoot.engine.rules import PILE_SIZE, Rules
from handfoot.engine.view import View

# The naturals and wilds of each meld of one target. There are several when a pile closes.
_Shapes: TypeAlias = tuple[tuple[int, int], ...]
_Plan: TypeAlias = tuple[tuple[Target, _Shapes], ...]


def going_down(view: View, first: Group | None = None) -> tuple[Group, ...]:
    """Groups that go down with the fewest wilds, or else the most points that this hand can lay.

    For a take, `first` holds the top discard and the cards that must go with it.
    """
    values = view.rules.values
    fixed = first.cards if first else ()
    hand = without(view.hand + view.discards[-1:] * bool(first), fixed)
    wilds = tuple(sorted(of_target(hand, WILD), key=values.of, reverse=True))
    best: tuple[Group, ...] = ()
    for used, plan in sorted(_plans(view.rules, hand, first).items()):
        # Jokers are kept back for as long as 2s are enough.
        for start in reversed(range(len(wilds) - used + 1)):
            groups = _groups(plan, hand, wilds[start : start + used], first)
            if groups and _points(groups, view.rules) >= view.my_minimum:
                return _trimmed(groups, view, keep_first=bool(first))
            if not best or _points(groups, view.rules) > _points(best, view.rules):
                best = groups
    return best


def _plans(rules: Rules, hand: Cards, first: Group | None) -> dict[int, _Plan]:
    """For each number of wilds spent from the hand, the plan whose naturals are worth most."""
    spare = len(of_target(hand, WILD))
    targets = [*reversed(NATURAL_RANKS), *[WILD] * rules.wild_melds]
    targets.sort(key=lambda target: not (first and target == first.target))
    plans: dict[int, tuple[int, _Plan]] = {0: (0, ())}
    for target in targets:
        fixed = first.cards if first and first.target == target else ()
        fixed_wilds = count_wilds(fixed)
        least = (len(fixed) - fixed_wilds, fixed_wilds)
        held, value = (
            (0, 0)
            if target == WILD
            else (len(of_target(hand, target)), rules.values.of(target + "S"))
        )
        layouts = _layouts(rules, target, held + least[0], spare + fixed_wilds, least)
        grown: dict[int, tuple[int, _Plan]] = {}
        for used, (points, plan) in plans.items():
            for wilds, shapes in layouts.items():
                total = used + wilds - fixed_wilds
                worth = points + value * _naturals(shapes)
                if total <= spare and (total not in grown or worth > grown[total][0]):
                    grown[total] = (worth, (*plan, (target, shapes)))
        plans = grown
    return {used: plan for used, (_, plan) in plans.items()}


@lru_cache(maxsize=4096)
def _layouts(
    rules: Rules, target: Target, naturals: int, wilds: int, least: tuple[int, int] = (0, 0)
) -> dict[int, _Shapes]:
    """For each number of wilds, the melds that use most naturals. The first holds `least`."""
    found: dict[int, _Shapes] = {} if any(least) else {0: ()}
    for own in range(naturals, least[0] - 1, -1):
        for wild in range(least[1], wilds + 1):
            if shape_refusal(target, own, wild, rules):
                continue
            closes = own + wild >= PILE_SIZE and rules.piles != "open"
            rest = _layouts(rules, target, naturals - own, wilds - wild) if closes else {0: ()}
            for more, shapes in rest.items():
                layout = ((own, wild), *shapes)
                if wild + more not in found or _naturals(layout) > _naturals(found[wild + more]):
                    found[wild + more] = layout
    return found


def _naturals(shapes: _Shapes) -> int:
    return sum(naturals for naturals, _ in shapes)


def _groups(plan: _Plan, hand: Cards, wilds: Cards, first: Group | None) -> tuple[Group, ...]:
    groups: list[Group] = []
    for target, shapes in plan:
        naturals = of_target(hand, target)
        for own, wild in shapes:
            fixed = first.cards if first and not groups else ()
            fixed_wilds = count_wilds(fixed)
            own_wanted, wild_wanted = own - (len(fixed) - fixed_wilds), wild - fixed_wilds
            groups.append(Group(target, fixed + naturals[:own_wanted] + wilds[:wild_wanted]))
            naturals, wilds = naturals[own_wanted:], wilds[wild_wanted:]
    return tuple(groups)


def _trimmed(groups: tuple[Group, ...], view: View, *, keep_first: bool) -> tuple[Group, ...]:
    """Without the last groups, where the minimum is reached all the same."""
    kept = list(groups)
    for index in reversed(range(keep_first, len(groups))):
        rest = (*kept[:index], *kept[index + 1 :])
        closes_first = any(later.target == kept[index].target for later in kept[index + 1 :])
        if rest and not closes_first and _points(rest, view.rules) >= view.my_minimum:
            del kept[index]
    return tuple(kept)


def _points(groups: tuple[Group, ...], rules: Rules) -> int:
    return sum(rules.values.total(group.cards) for group in groups)
