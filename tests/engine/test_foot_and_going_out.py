from tests.positions import CLEAN, DIRTY, TEAM_PILES, after, position, refused

NINES = "9: 9H 9S 9D"


def test_melding_the_whole_hand_picks_up_the_foot_and_lays_its_red_threes():
    table = after(position("9C", melds=NINES, foot="3H 4C 5C", stock="6C 7C"), "meld 9: 9C")
    assert (table.to_move, table.phase) == (0, "play")
    assert table.players[0].hand == ("4C", "5C", "6C")
    assert table.sides[0].red_threes == ("3H",)


def test_after_a_last_discard_the_foot_is_seen_but_its_red_threes_wait():
    table = after(position("KC", melds=NINES, foot="3H 4C", stock="6C 7C 8C"), "discard KC")
    assert table.view(0).hand == ("3H", "4C")
    assert after(table, "draw", "discard 6C").view(0).hand == ("4C", "8C")


def test_without_the_piles_two_cards_must_stay():
    table = position("9C 9C 9C", melds=f"{CLEAN}, {NINES}", in_foot=True)
    assert refused(table, "meld 9: 9C") is None
    assert refused(table, "meld 9: 9C 9C") == "piles_needed"
    assert refused(table, "meld 9: 9C 9C 9C") == "piles_needed"


def test_the_move_that_goes_out_may_make_the_last_pile():
    table = position("9C 9C 9C 2H", melds=f"{CLEAN}, {NINES}", in_foot=True)
    table = after(table, "meld 9: 9C 9C 9C 2H")
    assert (table.is_over, table.went_out) == (True, 0)


def test_a_wild_pile_counts_as_clean_but_a_clean_one_never_as_dirty():
    wilds = "W: 2H 2H 2S 2S JK JK JK"
    for piles, code in [(f"{wilds}, {DIRTY}", None), (f"{wilds}, {CLEAN}", "piles_needed")]:
        assert (
            refused(position("9C 9C", melds=f"{piles}, {NINES}", in_foot=True), "meld 9: 9C")
            == code
        )


def test_a_team_player_goes_out_only_with_permission():
    table = position("9C 4C", melds=f"{TEAM_PILES}, {NINES}", in_foot=True, players=4)
    assert refused(table, "meld 9: 9C") == "ask_first"
    assert refused(after(table, "ask", "no"), "meld 9: 9C") == "permission_refused"
    assert refused(after(table, "ask", "no"), "ask") == "already_asked"
    assert after(table, "ask", "yes", "meld 9: 9C", "discard 4C").went_out == 0


def test_a_yes_does_not_oblige_and_holds_for_one_turn():
    table = position("9C 4C", melds=f"{TEAM_PILES}, {NINES}", in_foot=True, players=4)
    table = after(table, "ask", "yes", "discard 4C")
    assert (table.to_move, table.permission) == (1, "unasked")


def test_partners_answer_clockwise_and_the_first_no_settles_it():
    table = after(position("9C 4C", melds=NINES, in_foot=True, players=6), "ask")
    assert table.to_move == 2
    assert after(table, "yes").to_move == 4
    assert (after(table, "no").to_move, after(table, "no").permission) == (0, "refused")
    assert refused(table, "discard 4C") == "awaiting_answer"


def test_drawing_from_a_short_stock_draws_nothing_and_ends_the_round():
    table = after(position("4C", drawn=False, stock="JK"), "draw")
    assert (table.is_over, table.went_out, table.players[0].hand) == (True, None, ("4C",))


def test_red_threes_that_cannot_be_replaced_are_laid_and_end_the_round():
    table = after(position("4C", drawn=False, stock="3H 3D KC"), "draw")
    assert table.is_over
    assert table.players[0].hand == ("4C", "KC")
    assert table.sides[0].red_threes == ("3D", "3H")
