import pytest

from handfoot.engine.errors import IllegalMoveError
from handfoot.engine.moves import Group, Move
from handfoot.engine.referee import refusal
from handfoot.engine.rules import Piles
from tests.positions import CLEAN, after, position, refused

DOWN = "9: 9H 9S 9D"


def test_several_melds_combine_to_go_down():
    table = position("KH KS KD QH QS QD 4C 5C")
    assert refused(table, "meld K: KH KS KD") == "under_minimum"
    assert after(table, "meld K: KH KS KD, Q: QH QS QD").sides[0].is_down


def test_a_refusal_has_a_code_a_section_and_the_numbers():
    with pytest.raises(IllegalMoveError) as error:
        after(position("KH KS 2C JK 4C 5C"), "meld K: KH KS 2C JK")
    assert (error.value.refusal.code, error.value.refusal.section) == ("too_many_wilds", 5)
    assert str(error.value) == (
        "Kings would have 2 naturals and 2 wilds. Naturals must outnumber wilds."
    )


@pytest.mark.parametrize(
    ("move", "code"),
    [
        ("meld K: KH KS 2C", None),
        ("meld W: 2C 2D JK", None),
        ("meld 9: 2C 2D", None),
        ("meld 9: 2C 2D JK", "too_many_wilds"),
        ("meld K: KH KS", "meld_too_short"),
        ("meld K: KH KS, K: 2C", "meld_too_short"),
        ("meld K: KH 2C 2D", "too_many_wilds"),
        ("meld Q: 2C 2D JK", "too_many_wilds"),
        ("meld K: KH KS 4C", "wrong_rank"),
        ("meld W: 2C 2D KH", "wrong_rank"),
        ("meld K: KH KS KD", "not_held"),
        ("meld K: KH KS 2C, 9: 2C", "not_held"),
    ],
)
def test_what_makes_a_meld(move, code):
    assert refused(position("KH KS 2C 2D JK 4C 5C 6C", melds=DOWN), move) == code


def test_a_move_built_by_hand_with_nothing_in_it_is_refused():
    view = position("KH KS KD", melds=DOWN).view(0)
    assert refusal(view, Move("meld")).code == "empty_group"
    assert refusal(view, Move("meld", (Group("9", ()),))).code == "empty_group"
    assert refusal(view, Move("discard")).code == "no_card"


def test_cards_go_on_with_the_seventh_and_then_the_pile_is_closed():
    table = position("KC KC KC 4C 5C", melds="K: KH KH KS KS KD KD")
    assert len(after(table, "meld K: KC KC KC").sides[0].melds[0].cards) == 9
    assert refused(table, "meld K: KC, K: KC") == "pile_closed"


def test_a_new_meld_may_follow_a_pile_of_its_rank():
    side = after(position("KC KC 2C 4C 5C", melds=CLEAN), "meld K: KC KC 2C").sides[0]
    assert [meld.kind for meld in side.melds] == ["clean", "dirty"]
    assert side.piles == Piles(clean=1)


def test_a_partner_adds_to_the_sides_meld_and_an_opponent_cannot():
    table = position("KH KS JK 4C 5C", players=4, stock="KD KD KC KC 6C 6C")
    table = after(table, "meld K: KH KS JK", "discard 4C", "draw")
    assert refused(table, "meld K: KD") == "meld_too_short"
    assert refused(after(table, "discard KD", "draw"), "meld K: KC") is None


def test_black_threes_are_melded_only_with_every_card_held():
    assert refused(position("3C 3S 3C 9C", melds=DOWN), "meld 3: 3C 3S 3C") == "black_threes_early"
    assert refused(position("3C 3S 3C 9C", melds=DOWN), "meld 3: 3C 3S 3C, 9: 9C") is None
    assert refused(position("3C 3S 2C", melds=DOWN), "meld 3: 3C 3S 2C") == "wild_on_black_threes"
