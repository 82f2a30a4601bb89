"""One move, made of steps: which actions are legal now, and the move that they add up to."""

from handfoot.engine import moves
from handfoot.engine.cards import DECK, TARGETS, Card
from handfoot.engine.moves import Group, Move
from handfoot.engine.referee import needs_pair, pile_refusal, refusal
from handfoot.engine.rules import Rules
from handfoot.engine.view import View
from handfoot.env import actions
from handfoot.env.actions import KIND_OF, KINDS, LAYS, TWO, count_kinds
from handfoot.env.draft import Draft
from handfoot.env.shapes import Shape, shapes_of

_PLAIN = {
    actions.DRAW: moves.DRAW,
    actions.ASK: moves.ASK,
    actions.YES: moves.YES,
    actions.NO: moves.NO,
}
_DISCARDS = {card: Move("discard", card=card) for card in DECK}


class Steps:
    """Call `start` with the mover's view, then `step` until it gives a move.

    `legal` is exact: each action in it can lead to a legal move, and no other can.
    """

    def __init__(self, rules: Rules) -> None:
        self._shapes = shapes_of(rules)
        values = {KIND_OF[card]: rules.values.of(card) for card in DECK}
        self._values = tuple(values[kind] for kind in range(len(KINDS)))
        self.legal: list[int] = []

    def start(self, view: View, melds: list[Shape]) -> None:
        """`melds` is the `open_melds` of the mover's side."""
        self._groups: list[tuple[int, list[Card]]] = []
        self._cards = list(view.hand)
        short = 0 if view.my_side.is_down else view.my_minimum
        self.draft = Draft(
            view, self._shapes, self._values, view.in_foot,
            count_kinds(view.hand), melds[:], len(view.hand), short,
        )  # fmt: skip
        if view.phase == "answer":
            self.legal = [actions.YES, actions.NO]
        elif view.phase == "draw":
            self.legal = [actions.DRAW, *self._takes()]
        else:
            held = enumerate(self.draft.hand, actions.DISCARD)
            self.legal = [action for action, count in held if count]
            self.legal += self.draft.lays()
            if self.draft.in_foot and not refusal(view, moves.ASK):
                self.legal.append(actions.ASK)

    def step(self, action: int) -> Move | None:
        """Take one of the `legal` actions. Returns the move once it is whole."""
        draft = self.draft
        if action in LAYS:
            kind, target = LAYS[action]
            if target != draft.target:
                self._groups.append((target, []))
            self._groups[-1][1].append(self._pick(kind))
            draft.lay(kind, target)
        elif action in _PLAIN:
            return _PLAIN[action]
        elif action == actions.FINISH:
            groups = (Group(TARGETS[target], tuple(cards)) for target, cards in self._groups)
            return Move("take" if draft.view.phase == "draw" else "meld", tuple(groups))
        elif action == actions.NEXT_GROUP:
            self._groups.append((self._groups[-1][0], []))
            draft.begin(self._groups[-1][0])
        elif action > actions.TAKE:
            target, top = action - actions.TAKE, draft.view.discards[-1]
            self.draft = draft = self._take(target)
            pair = [self._pick(KIND_OF[top]) for _ in range(sum(draft.group) - 1)]
            self._groups.append((target, [top, *pair]))
        else:
            return _DISCARDS[self._pick(action - actions.DISCARD)]
        self.legal = list(draft.lays())
        if draft.is_legal():
            self.legal.append(actions.FINISH)
        if draft.allows_next_group():
            self.legal.append(actions.NEXT_GROUP)
        return None

    def _pick(self, kind: int) -> Card:
        for index, card in enumerate(self._cards):
            if KIND_OF[card] == kind:
                return self._cards.pop(index)
        raise AssertionError(f"No {KINDS[kind]} is left in the hand.")

    def _takes(self) -> list[int]:
        view, hand = self.draft.view, self.draft.hand
        if pile_refusal(view):
            return []
        kind = KIND_OF[view.discards[-1]]
        return [
            actions.TAKE + target
            for target in (range(1, len(TARGETS)) if kind >= TWO else (kind,))
            if (hand[kind] >= 2 or not needs_pair(view, TARGETS[target]))
            and self._take(target).can_finish()
        ]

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
