"""The one authority on whether a move is legal. It needs no more than the mover's view."""

from handfoot.engine.cards import (
    BLACK_THREES,
    JOKER,
    RED_THREES,
    WILDS,
    Card,
    Cards,
    Target,
    card_name,
    counted,
    target_name,
    without,
)
from handfoot.engine.errors import Refusal
from handfoot.engine.melds import Side, group_refusal
from handfoot.engine.moves import Move, Verb
from handfoot.engine.view import View


def refusal(view: View, move: Move) -> Refusal | None:
    """Why this seat may not make this move now, or None if it may."""
    if refused := turn_refusal(view, move.verb):
        return refused
    match move.verb:
        case "take":
            return pile_refusal(view) or _take_refusal(view, move)
        case "meld":
            laid = move.laid
            return held_refusal(view.hand, laid) or _laying_refusal(view, move, laid, gained=0)
        case "discard" if move.card is None:
            return Refusal("no_card", 4, "Choose a card to discard.")
        case "discard" if move.card is not None:
            # No check for going out: only a player who may go out can be down to one card.
            return held_refusal(view.hand, (move.card,))
        case "ask":
            return _ask_refusal(view)
    return None


def turn_refusal(view: View, verb: Verb) -> Refusal | None:
    """Why this is not the moment for such a move from this seat."""
    if view.phase == "over":
        return Refusal("round_over", 10, "The round is over.")
    answering = verb in ("yes", "no")
    if view.phase == "answer" and not answering:
        return Refusal(
            "awaiting_answer", 10, "Every partner answers yes or no before play goes on."
        )
    if view.phase != "answer" and answering:
        return Refusal("nobody_asked", 10, "Nobody has asked to go out.")
    if view.seat != view.to_move:
        return Refusal("not_your_turn", 4, "It is not your turn.")
    drawing = verb in ("draw", "take")
    if view.phase == "draw" and not drawing:
        return Refusal("draw_first", 4, "Draw from the stock or take from the discard pile first.")
    if view.phase == "play" and drawing:
        return Refusal("already_drawn", 4, "You have already drawn this turn. Meld or discard.")
    return None


def held_refusal(hand: Cards, cards: Cards) -> Refusal | None:
    """Why these cards cannot all come from this hand."""
    for card in dict.fromkeys(cards):
        held, wanted = hand.count(card), cards.count(card)
        if held < wanted:
            short = f"only {held} of the {card_name(card)}, not {wanted}"
            return Refusal("not_held", 4, f"You hold {short if held else 'no ' + card_name(card)}.")
    return None


def blocker(view: View) -> str | None:
    """The name of the top discard, if it is one that blocks the pile."""
    top = view.top_discard
    if top in BLACK_THREES:
        return "black 3"
    if top in RED_THREES:
        return "red 3"
    return "wild" if top in WILDS and not view.rules.take_wild else None


def pile_refusal(view: View) -> Refusal | None:
    """Why nobody could take the discard pile as it lies, whatever they held."""
    size, needed = len(view.discards), view.setup.take_count
    if size == 0:
        return Refusal("pile_empty", 8, "The discard pile is empty.")
    if name := blocker(view):
        section = 8 if name == "wild" else 7
        return Refusal("pile_blocked", section, f"A {name} on top blocks the discard pile.")
    if needed is not None and size < needed and not view.rules.take_short:
        return Refusal(
            "pile_too_small",
            8,
            f"A take is {needed} cards, and the discard pile has only {size}.",
        )
    return None


def needs_pair(view: View, target: Target) -> bool:
    """Whether melding the top discard on this target needs a pair like it from the hand."""
    if view.rules.take_needs_pair:
        return True
    return view.top_discard not in WILDS and not view.my_side.open_meld(target, view.rules)


def pairs_with(top: Card, card: Card) -> bool:
    """Whether a card can be half of the pair for a top discard."""
    return card == top if JOKER in (top, card) else card[0] == top[0]


def going_out_refusal(view: View, side: Side) -> Refusal | None:
    """Why this seat could not go out if its side's table were `side`."""
    setup = view.setup
    if short := side.piles.short_of(setup.piles_to_go_out):
        return Refusal("piles_needed", 10, f"Your side still needs {short} to go out.")
    if view.rules.partners_must_reach_foot and not all(
        view.seats[partner].in_foot for partner in setup.partners(view.me)
    ):
        return Refusal("partner_not_in_foot", 10, "Every partner must reach the foot first.")
    if setup.must_ask and view.permission == "unasked":
        return Refusal("ask_first", 10, "Going out needs your partner's permission. Ask first.")
    if setup.must_ask and view.permission == "refused":
        return Refusal("permission_refused", 10, "A partner said no to going out this turn.")
    return None


def _take_refusal(view: View, move: Move) -> Refusal | None:
    top, laid = view.discards[-1], move.laid
    if not move.groups or top not in move.groups[0].cards:
        return Refusal(
            "top_card_not_melded", 8, f"A take melds the top card, the {card_name(top)}, first."
        )
    if refused := held_refusal((*view.hand, top), laid):
        return refused
    first = move.groups[0]
    pair = sum(pairs_with(top, card) for card in without(first.cards, (top,)))
    if pair < 2 and needs_pair(view, first.target):
        like = "jokers" if top == JOKER else target_name(top[0])
        natural = "" if top in WILDS else "natural "
        return Refusal(
            "pair_needed",
            8,
            f"Taking the {card_name(top)} needs 2 {natural}{like} from your hand, not {pair}.",
        )
    return _laying_refusal(view, move, laid, gained=view.setup.cards_taken(len(view.discards)))


def _laying_refusal(view: View, move: Move, laid: Cards, gained: int) -> Refusal | None:
    if not move.groups:
        return Refusal("empty_group", 5, "Choose the cards to meld.")
    side, rules = view.my_side, view.rules
    going_down = not side.is_down
    # The side after the last group is made only if it is needed, which is seldom.
    *earlier, last = move.groups
    for group in earlier:
        if refused := group_refusal(side, group, rules):
            return refused
        side = side.with_group(group, rules)
    if refused := group_refusal(side, last, rules):
        return refused
    left = len(view.hand) + gained - len(laid)
    if left and not BLACK_THREES.isdisjoint(laid):
        return Refusal(
            "black_threes_early",
            7,
            "Black 3s are melded only by playing every card you hold, with no discard. "
            f"You would have {counted(left, 'card')} left.",
        )
    if going_down and (points := rules.values.total(laid)) < view.my_minimum:
        return Refusal(
            "under_minimum",
            5,
            f"Going down needs {view.my_minimum} points, and these cards make {points}.",
        )
    if left < 2 and view.in_foot:
        return _last_cards_refusal(view, side.with_group(last, rules), left)
    return None


def _last_cards_refusal(view: View, side: Side, left: int) -> Refusal | None:
    if refused := going_out_refusal(view, side):
        keep = "Until then keep 2 cards: one to discard and one to hold."
        return Refusal(refused.code, refused.section, f"{refused.message} {keep}")
    if left == 0 and view.rules.last_discard == "required":
        return Refusal(
            "discard_required", 10, "Going out needs a discard at this table. Keep 1 card."
        )
    return None


def _ask_refusal(view: View) -> Refusal | None:
    if view.setup.team_size == 1:
        return Refusal("no_partner", 10, "You have no partner to ask.")
    if not view.rules.ask_partner:
        return Refusal("no_asking", 10, "Nobody asks to go out at this table.")
    if not view.in_foot:
        return Refusal("ask_before_foot", 10, "You may ask to go out once you are in your foot.")
    if view.permission != "unasked":
        return Refusal("already_asked", 10, "You may ask only once a turn.")
    return None
