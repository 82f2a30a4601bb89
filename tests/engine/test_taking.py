from tests.positions import CLEAN, after, position, refused


def facing(hand, discards, **table):
    return position(hand, discards=discards, drawn=False, **table)


def test_a_take_is_one_card_more_than_there_are_players():
    table = facing("KH KS JK 4C", "AC 5C 6C 7C 8C KD", players=4)
    table = after(table, "take K: KD KH KS JK")
    assert table.discards == ("AC",)
    assert table.players[0].hand == ("4C", "5C", "6C", "7C", "8C")


def test_everyone_remembers_the_cards_taken_until_they_are_played():
    table = after(facing("KH KS JK 4C", "5C 6C KD"), "take K: KD KH KS JK")
    assert table.view(1).seats[0].known == ("5C", "6C")
    assert after(table, "discard 5C").view(1).seats[0].known == ("6C",)


def test_a_short_or_blocked_pile_cannot_be_taken():
    assert refused(facing("KH KS JK", "5C KD"), "take K: KD KH KS JK") == "pile_too_small"
    assert refused(facing("3C 3S", "5C 6C 3C"), "take 3: 3C 3C 3S") == "pile_blocked"
    assert refused(facing("KH KS JK", ""), "take K: KH KS JK") == "pile_empty"


def test_a_natural_needs_a_natural_pair_unless_its_meld_is_open():
    assert refused(facing("KH JK 4C", "5C 6C KC"), "take K: KC KH JK") == "pair_needed"
    assert refused(facing("4C", "5C 6C KC", melds="K: KH KS KD"), "take K: KC") is None
    assert refused(facing("4C", "5C 6C KC", melds=CLEAN), "take K: KC") == "pair_needed"


def test_the_top_card_counts_toward_the_minimum_and_those_under_it_do_not():
    assert refused(facing("AH AS 4C", "5C 6C AD"), "take A: AD AH AS") is None
    table = facing("KH KS 4C", "JK JK KD")
    assert refused(table, "take K: KD KH KS") == "under_minimum"
    assert refused(table, "take K: KD KH KS JK") == "not_held"


def test_the_top_card_goes_in_the_first_group():
    table = facing("KH KS AH AS AD 4C", "5C 6C KD")
    assert refused(table, "take A: AH AS AD, K: KD KH KS") == "top_card_not_melded"


def test_a_wild_on_top_starts_a_meld_with_naturals_or_with_wilds():
    table = facing("4H 4S 2C 2D", "5C 6C JK")
    assert refused(table, "take 4: JK 4H 4S") is None
    assert refused(table, "take W: JK 2C 2D") is None


def test_a_take_that_spends_the_whole_hand_does_not_reach_the_foot():
    table = after(facing("AH AS", "5C 6C AD"), "take A: AD AH AS")
    assert table.players[0].hand == ("5C", "6C")
    assert not table.view(0).in_foot


def test_black_threes_cannot_be_melded_in_a_take_since_more_cards_come():
    table = facing("3C 3S 3C", "5C 6C KD", melds="K: KH KS KC")
    assert refused(table, "take K: KD, 3: 3C 3S 3C") == "black_threes_early"
