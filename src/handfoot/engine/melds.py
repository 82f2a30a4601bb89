"""Melds, piles, and what a side has on the table."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from handfoot.engine.cards import (
    BLACK_THREE,
    RED_THREES,
    WILD,
    WILDS,
    Card,
    Cards,
    Target,
    card_name,
    count_wilds,
    counted,
    target_name,
    target_of,
)
from handfoot.engine.errors import Refusal
from handfoot.engine.moves import Group
from handfoot.engine.rules import MELD_SIZE, PILE_SIZE, Piles, Rules

Kind: TypeAlias = Literal["clean", "dirty", "wild"]


@dataclass(frozen=True, slots=True)
class Meld:
    """Cards of one target on the table. With seven or more it is a pile."""

    target: Target
    cards: Cards

    @property
    def wilds(self) -> int:
        return count_wilds(self.cards)

    @property
    def is_pile(self) -> bool:
        return len(self.cards) >= PILE_SIZE

    @property
    def kind(self) -> Kind:
        if self.target == WILD:
            return "wild"
        return "clean" if WILDS.isdisjoint(self.cards) else "dirty"

    def is_open(self, rules: Rules) -> bool:
        """Whether cards may still be added."""
        return rules.piles == "open" or not self.is_pile


@dataclass(frozen=True, slots=True)
class Side:
    """What one player, or one team, has laid: melds and piles in the order begun, and red 3s."""

    melds: tuple[Meld, ...] = ()
    red_threes: Cards = ()

    @property
    def is_down(self) -> bool:
        return bool(self.melds)

    @property
    def piles(self) -> Piles:
        kinds = [meld.kind for meld in self.melds if meld.is_pile]
        return Piles(kinds.count("clean"), kinds.count("dirty"), kinds.count("wild"))

    def open_meld(self, target: Target, rules: Rules) -> Meld | None:
        for meld in self.melds:
            if meld.target == target and meld.is_open(rules):
                return meld
        return None

    def with_group(self, group: Group, rules: Rules) -> "Side":
        """The side once a group is laid. `group_refusal` says whether it may be."""
        melds, target = self.melds, group.target
        for place, meld in enumerate(melds):
            if meld.target == target and meld.is_open(rules):
                grown = Meld(target, meld.cards + group.cards)
                return Side((*melds[:place], grown, *melds[place + 1 :]), self.red_threes)
        return Side((*melds, Meld(target, group.cards)), self.red_threes)


def group_refusal(side: Side, group: Group, rules: Rules) -> Refusal | None:
    """Why a group would not leave a legal meld or pile on this side."""
    target = group.target
    if not group.cards:
        return Refusal("empty_group", 5, f"Choose the cards to lay as {target_name(target)}.")
    for card in group.cards:
        if refused := card_refusal(card, target, rules):
            return refused
    joined = side.open_meld(target, rules)
    cards = joined.cards + group.cards if joined else group.cards
    wilds = count_wilds(cards)
    if wilds and joined and joined.is_pile and joined.kind == "clean":
        return Refusal(
            "wild_on_clean_pile",
            5,
            f"The pile of {target_name(target)} is clean. It takes no wild.",
        )
    refused = shape_refusal(target, len(cards) - wilds, wilds, rules)
    if refused and len(cards) < MELD_SIZE and any(m.target == target for m in side.melds):
        return Refusal(
            "pile_closed",
            5,
            f"The pile of {target_name(target)} is closed. A new meld needs {MELD_SIZE} cards, "
            f"and this has {len(cards)}.",
        )
    return refused


def card_refusal(card: Card, target: Target, rules: Rules) -> Refusal | None:
    """Why a card can never be part of a meld of this target."""
    if card in RED_THREES:
        return Refusal("red_three_melded", 6, "A red 3 is never melded.")
    if target == WILD and not rules.wild_melds:
        return Refusal("no_wild_melds", 5, "This table plays without wild melds.")
    if target == BLACK_THREE and not rules.meld_black_threes:
        return Refusal("no_black_three_melds", 7, "Black 3s are never melded at this table.")
    if target == BLACK_THREE and card in WILDS:
        return Refusal("wild_on_black_threes", 7, "Black 3s are melded clean, with no wilds.")
    if target_of(card) not in (target, WILD):
        return Refusal(
            "wrong_rank", 5, f"The {card_name(card)} does not belong with {target_name(target)}."
        )
    return None


def shape_refusal(target: Target, naturals: int, wilds: int, rules: Rules) -> Refusal | None:
    """Why a meld cannot hold this many naturals and wilds."""
    size = naturals + wilds
    if size < MELD_SIZE:
        return Refusal(
            "meld_too_short",
            5,
            f"A meld needs {MELD_SIZE} cards, and {target_name(target)} would have {size}.",
        )
    if rules.piles == "seven" and size > PILE_SIZE:
        return Refusal(
            "pile_too_long",
            5,
            f"A pile holds exactly {PILE_SIZE} cards, and {target_name(target)} would have {size}.",
        )
    if target == WILD or wilds <= rules.most_wilds(naturals):
        return None
    if rules.max_wilds is not None and wilds > rules.max_wilds:
        limit = f"A meld holds at most {counted(rules.max_wilds, 'wild')}."
    elif rules.wild_limit == "half":
        limit = "A meld needs two naturals for each wild."
    else:
        limit = "Naturals must outnumber wilds."
    return Refusal(
        "too_many_wilds",
        5,
        f"{target_name(target).capitalize()} would have {counted(naturals, 'natural')} "
        f"and {counted(wilds, 'wild')}. {limit}",
    )
