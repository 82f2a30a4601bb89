"""For each option, a position in which it changes the outcome."""

import re
from dataclasses import fields
from pathlib import Path
from random import Random

import pytest

from handfoot.engine.cards import without
from handfoot.engine.errors import SetupError
from handfoot.engine.game import GameState
from handfoot.engine.house_rules import PRESETS, read_rules, write_rules
from handfoot.engine.options import OPTIONS
from handfoot.engine.rules import Rules
from handfoot.engine.setup import Setup
from tests.positions import CLEAN, DIRTY, TEAM_PILES, after, position, refused
from tests.random_play import random_setup

NINES = "9: 9H 9S 9D"
KINGS = "K: KH KS KD"
WILD_PILE = "W: 2H 2H 2S 2S JK JK JK"
OUT = {"hand": "9C 9C", "melds": f"{CLEAN}, {DIRTY}, {NINES}", "in_foot": True}
TEAM_OUT = {"hand": "9C 9C", "melds": f"{TEAM_PILES}, {NINES}", "in_foot": True, "players": 4}


def facing(hand, discards, melds=KINGS):
    return {"hand": hand, "discards": discards, "melds": melds, "drawn": False}


def table(players=2, **rules):
    return Setup(players, 2, read_rules(rules))


# The option, a position, a move, its refusal in California, and its refusal under the option.
@pytest.mark.parametrize(
    ("option", "where", "move", "california", "house"),
    [
        ({"minimums": [30]}, {"hand": "KH KS KD 4C"}, f"meld {KINGS}", "under_minimum", None),
        ({"take_count": 2}, facing("4C", "5C KC"), "take K: KC", "pile_too_small", None),
        ({"take_short": True}, facing("4C", "KC"), "take K: KC", "pile_too_small", None),
        ({"take_needs_pair": True}, facing("4C", "5C 6C KC"), "take K: KC", None, "pair_needed"),
        ({"take_needs_pair": True}, facing("2H 2S", "5C 6C JK"), "take W: JK 2H 2S",
         None, "pair_needed"),
        ({"take_needs_pair": True}, facing("2H 2S", "5C 6C 2C"), "take W: 2C 2H 2S", None, None),
        ({"take_wild": False}, facing("4C", "5C 6C JK"), "take K: JK", None, "pile_blocked"),
        ({"wild_limit": "half"}, {"hand": "2C 2D 4C", "melds": KINGS}, "meld K: 2C 2D",
         None, "too_many_wilds"),
        ({"max_wilds": 1}, {"hand": "KC 2C 2D 4C", "melds": KINGS}, "meld K: KC 2C 2D",
         None, "too_many_wilds"),
        ({"wild_melds": False}, {"hand": "2C 2D JK 4C"}, "meld W: 2C 2D JK", None, "no_wild_melds"),
        ({"piles": "seven"}, {"hand": "KC KC 4C", "melds": "K: KH KH KS KS KD KD"},
         "meld K: KC KC", None, "pile_too_long"),
        ({"piles": "seven", "take_needs_pair": True},
         facing("KC KC", "5C 6C KC", "K: KH KH KS KS KD"), "take K: KC KC KC",
         None, "pile_too_long"),
        ({"piles": "open"}, {"hand": "KC 4C", "melds": CLEAN}, "meld K: KC", "pile_closed", None),
        ({"piles": "open"}, {"hand": "KC KC 2C 4C", "melds": CLEAN}, "meld K: KC KC 2C",
         None, "wild_on_clean_pile"),
        ({"piles": "open"}, {"hand": "2C 4C", "melds": WILD_PILE}, "meld W: 2C",
         "pile_closed", None),
        ({"piles": "open"}, facing("4C", "5C 6C KC", CLEAN), "take K: KC", "pair_needed", None),
        ({"meld_black_threes": False}, {"hand": "3C 3S 3C", "melds": KINGS}, "meld 3: 3C 3S 3C",
         None, "no_black_three_melds"),
        ({"piles_to_go_out": {"clean": 2}}, OUT, "meld 9: 9C", None, "piles_needed"),
        ({"piles_to_go_out": {"clean": 1, "wild": 1}},
         OUT | {"melds": f"{WILD_PILE}, {DIRTY}, {NINES}"}, "meld 9: 9C", None, "piles_needed"),
        ({"ask_partner": False}, TEAM_OUT, "meld 9: 9C", "ask_first", None),
        ({"ask_partner": False}, TEAM_OUT, "ask", None, "no_asking"),
        ({"partners_must_reach_foot": True}, TEAM_OUT, "meld 9: 9C",
         "ask_first", "partner_not_in_foot"),
        ({"last_discard": "required"}, OUT, "meld 9: 9C 9C", None, "discard_required"),
        ({"values": {"high": 20}}, {"hand": "KH KS KD 4C"}, f"meld {KINGS}", "under_minimum", None),
    ],
    ids=lambda value: ",".join(value) if isinstance(value, dict) and "hand" not in value else "",
)  # fmt: skip
def test_an_option_changes_what_is_legal(option, where, move, california, house):
    assert refused(position(**where), move) == california
    assert refused(position(**where, **option), move) == house


def test_length_and_target_decide_when_the_game_ends():
    assert table().winners(1, (5000, 0)) == ()
    assert table(length="points").winners(1, (5000, 0)) == (0,)
    assert table(length="points", target=6000).winners(1, (5000, 0)) == ()


def test_minimums_split_the_target_into_equal_bands():
    setup = table(length="points", target=3000, minimums=[30, 60, 90])
    assert [setup.minimum(1, total) for total in (1000, 1005, 2000, 2005)] == [30, 60, 60, 90]


def test_extra_decks_change_the_shoe_unless_the_stock_would_be_too_short():
    assert [len(table(extra_decks=n).shoe) for n in (-1, 0, 2)] == [108, 162, 270]
    with pytest.raises(SetupError, match=r"extra_decks.*draw"):
        table(extra_decks=-1, hand_size=15, foot_size=15, draw=5)


def test_hand_size_and_foot_size_change_the_deal():
    setup = table(hand_size=7, foot_size=15)
    seat = GameState(setup).deal(setup.shoe).round.view(0).seats[1]
    assert (seat.hand_size, seat.foot_size) == (7, 15)


def test_draw_sets_how_many_cards_come_and_when_the_stock_is_short():
    assert len(after(position("4C", drawn=False, draw=3), "draw").players[0].hand) == 4
    assert after(position("4C", drawn=False, draw=3, stock="5C 6C"), "draw").is_over


def test_upcard_turns_wilds_and_red_threes_under_the_stock():
    setup, turned = table(upcard=True), ("JK", "3H", "3C")
    rest = sorted(without(setup.shoe, turned), reverse=True)
    dealt = GameState(setup).deal((*rest[:44], *turned, *rest[44:])).round
    assert (dealt.discards, dealt.stock[-2:]) == (("3C",), ("JK", "3H"))


def test_take_count_all_gives_the_whole_pile():
    where = facing("4C", "5C 6C 7C 8C KC")
    assert after(position(**where, take_count="all"), "take K: KC").discards == ()


def test_a_take_of_one_card_may_not_strand_a_player_in_the_foot():
    where = facing("4C", "KC") | {"in_foot": True, "take_count": 1}
    assert refused(position(**where), "take K: KC") == "piles_needed"


def test_red_threes_as_a_penalty_stay_in_the_hand_block_the_pile_and_cost():
    table = position("4C", drawn=False, discards="5C 6C", stock="3H 3D", red_threes="penalty")
    table = after(table, "draw")
    assert table.players[0].hand == ("3D", "3H", "4C")
    assert refused(table, "meld 3: 3H 3D") == "red_three_melded"
    assert refused(after(table, "discard 3H"), "take 3: 3H") == "pile_blocked"
    assert table.scores()[0].total - after(table, "discard 3H").scores()[0].total == -100


def test_empty_stock_reshuffles_the_discards_once():
    table = position("4C", drawn=False, discards="5C 6C 7C", stock="KC", empty_stock="reshuffle")
    table = after(table, "draw")
    assert "KC" in table.players[0].hand
    assert (sorted(table.reshuffle), table.discards) == (["5C", "6C"], ("7C",))
    assert after(table, "discard 4C", "draw").is_over


def test_bonuses_change_the_score():
    usual = position(**OUT).scores()[0].total
    assert position(**OUT, bonuses={"clean": 700}).scores()[0].total == usual + 200


def test_every_option_is_described_and_has_a_position_above():
    assert set(OPTIONS) == {field.name for field in fields(Rules)}
    source = Path(__file__).read_text().partition("def test_every_option_is_described")[0]
    assert [key for key in OPTIONS if not re.search(rf'\b{key}(=|":)', source)] == []


def test_written_rules_read_back_the_same():
    for rules in [*PRESETS.values(), *(random_setup(Random(seed)).rules for seed in range(200))]:
        assert read_rules(write_rules(rules)) == rules


def test_options_go_on_top_of_a_preset():
    rules = read_rules({"Preset": "Penalty Threes", "values": {"joker": 40}, "max_wilds": "none"})
    assert (rules.values.joker, rules.values.red_three, rules.max_wilds) == (40, 500, None)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ({"hand_sise": 13}, 'Unknown rule "hand_sise". Did you mean "hand_size"?'),
        ({"preset": "clasic"}, 'Did you mean "classic"?'),
        ({"values": {"jokr": 1}}, 'Did you mean "joker"?'),
        ({"draw": 6}, "draw must be a whole number from 1 to 5, not 6."),
        ({"draw": True}, "not true."),
        ({"upcard": 1}, "upcard must be false or true, not 1."),
        ({"minimums": []}, "a list of 1 to 10"),
        ({"minimums": [50, "90"]}, "Each of minimums must be a whole number"),
        ({"draw": 2, "DRAW": 3}, '"draw" is given twice'),
        ({"preset": "classic", "wild_melds": False},
         "piles_to_go_out needs a wild pile, but wild_melds"),
        ({"piles": "open", "piles_to_go_out": {"wild": 2}},
         'needs 2 wild piles, but piles = "open"'),
    ],
)  # fmt: skip
def test_bad_rules_are_refused_with_the_cause(data, message):
    with pytest.raises(SetupError, match=re.escape(message)):
        read_rules(data)
