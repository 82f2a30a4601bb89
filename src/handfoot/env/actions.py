"""The fixed action space. Suits are left out, so a card is one of 15 kinds."""

from collections.abc import Iterable

from handfoot.engine.cards import DECK, JOKER, RED_THREES, TARGETS, WILD, Card

# The first 12 kinds are in the order of their targets, so one index serves for both.
KINDS = (*TARGETS[:-1], "2", JOKER, "red 3")
THREES, WILD_MELD = 0, TARGETS.index(WILD)
TWO, JOKERS, RED_THREE = range(WILD_MELD, len(KINDS))
KIND_OF = {
    card: RED_THREE if card in RED_THREES else KINDS.index(card if card == JOKER else card[0])
    for card in DECK
}

ACTIONS = (
    *("draw", "ask", "yes", "no", "next group", "finish"),
    *(f"discard {kind}" for kind in KINDS),
    *(f"lay {target}" for target in TARGETS[:-1]),
    *(f"lay 2 on {target}" for target in TARGETS[1:]),
    *(f"lay JK on {target}" for target in TARGETS[1:]),
    *(f"take on {target}" for target in TARGETS[1:]),
)

DRAW, ASK, YES, NO, NEXT_GROUP, FINISH, DISCARD = range(7)
# Add a target's index to these. Black 3s, at index 0, take no wild and are never taken.
LAY = ACTIONS.index("lay 3")
LAY_TWO = ACTIONS.index("lay 2 on 4") - 1
LAY_JOKER = ACTIONS.index("lay JK on 4") - 1
TAKE = ACTIONS.index("take on 4") - 1

# For each action that lays a card: its kind and its target.
LAYS = (
    {LAY + target: (target, target) for target in range(WILD_MELD)}
    | {LAY_TWO + target: (TWO, target) for target in range(1, len(TARGETS))}
    | {LAY_JOKER + target: (JOKERS, target) for target in range(1, len(TARGETS))}
)


def count_kinds(cards: Iterable[Card]) -> list[int]:
    counts = [0] * len(KINDS)
    for card in cards:
        counts[KIND_OF[card]] += 1
    return counts
