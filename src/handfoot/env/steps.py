"""One move, made of steps: which actions are legal now, and the move that they add up to."""

from handfoot.engine import moves
from handfoot.engine.cards import DECK, TARGETS, Card
from handfoot.engine.moves import Group, Move
from handfoot.engine.referee import needs_pair, pile_refusal, refusal
from handfoot.engine.rules import Rules
from handfoot.engine.view import View
from handfoot.env.actions import (
    ACTIONS,
    ASK,
    DISCARD,
    DRAW,
    FINISH,
    KIND_OF,
    KINDS,
    LAY,
    LAYS,
    NEXT_GROUP,
    NO,
    TAKE,
    TWO,
    YES,
    count_kinds,
)
from handfoot.env.draft import Draft
from handfoot.env.shapes import Shape

_ACTIONS = len(ACTIONS)
# For `bytes.translate`: every count but 0 becomes 1.
_ANY = bytes([0] + [1] * 255)
_PLAIN = {DRAW: moves.DRAW, ASK: moves.ASK, YES: moves.YES, NO: moves.NO}
_DISCARDS = {card: Move("discard", card=card) for card in DECK}


class Steps:
    """Call `start` with the mover's view, then `step` until it gives a move.

    `mask` is exact: each action that it marks can lead to a legal move, and no other can.
    """

    def __init__(self, rules: Rules) -> None:
        values = {KIND_OF[card]: rules.values.of(card) for card in DECK}
        self._values = tuple(values[kind] for kind in range(len(KINDS)))

    def start(self, view: View, melds: list[Shape]) -> None:
        """`melds` is the open melds of the mover's side."""
        self._groups: list[tuple[int, list[Card]]] = []
        self._cards, hand = list(view.hand), count_kinds(view.hand)
        short = 0 if view.my_side.melds else view.my_minimum
        self.draft = Draft(view, self._values, view.in_foot, hand, melds[:], len(view.hand), short)
        self.mask = mask = bytearray(_ACTIONS)
        if view.phase == "draw":
            mask[DRAW] = True
            self._offer_takes()
        elif view.phase == "play":
            mask[DISCARD:LAY] = bytes(hand).translate(_ANY)
            mask[ASK] = self.draft.in_foot and not refusal(view, moves.ASK)
            self.draft.offer(mask)
        else:
            mask[YES] = mask[NO] = True

    def step(self, action: int) -> Move | None:
        """Take an action that the mask allows. Returns the move once it is whole."""
        draft = self.draft
        if action in _PLAIN:
            return _PLAIN[action]
        if DISCARD <= action < LAY:
            return _DISCARDS[self._pick(action - DISCARD)]
        if action == FINISH:
            groups = [Group(TARGETS[target], tuple(cards)) for target, cards in self._groups]
            return Move("take" if draft.view.phase == "draw" else "meld", tuple(groups))
        if action in LAYS:
            kind, target = LAYS[action]
            if target != draft.target:
                self._groups.append((target, []))
            self._groups[-1][1].append(self._pick(kind))
            draft.lay(kind, target)
        elif action == NEXT_GROUP:
            self._groups.append((self._groups[-1][0], []))
            draft.begin(self._groups[-1][0])
        else:
            target, top = action - TAKE, draft.view.discards[-1]
            self.draft = draft = self._take(target)
            pair = [self._pick(KIND_OF[top]) for _ in range(sum(draft.group) - 1)]
            self._groups.append((target, [top, *pair]))
        self.mask = bytearray(_ACTIONS)
        draft.offer(self.mask)
        return None

    def _pick(self, kind: int) -> Card:
        for card in self._cards:
            if KIND_OF[card] == kind:
                self._cards.remove(card)
                return card
        raise AssertionError(f"No {KINDS[kind]} is left in the hand.")

    def _offer_takes(self) -> None:
        view, hand, melds = self.draft.view, self.draft.hand, self.draft.melds
        if not view.discards:
            return
        kind = KIND_OF[view.discards[-1]]
        targets = [
            target
            for target in (range(1, len(TARGETS)) if kind >= TWO else (kind,))
            if hand[target] > 1 or not melds[target].unstarted
        ]
        if targets and not pile_refusal(view):
            for target in targets:
                if hand[kind] > 1 or not needs_pair(view, TARGETS[target]):
                    self.mask[TAKE + target] = self._take(target).can_finish()

    def _take(self, target: int) -> Draft:
        """The draft with the top discard laid, and the pair too where one must go with it."""
        draft = self.draft.copy()
        view = draft.view
        kind = KIND_OF[view.discards[-1]]
        draft.hand[kind] += 1
        draft.left += view.setup.cards_taken(len(view.discards))
        for _ in range(3 if needs_pair(view, TARGETS[target]) else 1):
            draft.lay(kind, target)
        return draft
