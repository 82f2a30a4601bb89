from dataclasses import replace
from random import Random

import pytest

from handfoot.engine.errors import IllegalMoveError, SetupError
from handfoot.engine.game import GameState
from handfoot.engine.house_rules import read_rules
from handfoot.engine.melds import Side
from handfoot.engine.round import Player
from handfoot.engine.setup import Setup
from handfoot.engine.shuffling import cut, shuffler
from tests.positions import position
from tests.random_play import random_game

POINTS = read_rules({"length": "points"})


def test_the_example_in_the_rules_scores_2230():
    piles = (
        "K: KH KH KS KS KD KD KC, 5: 5H 5H 5S 5S 5D 5D 5C 5C, A: AH AH AS AS AD JK 2C, "
        "9: 9H 9S 9D 9C 2H 2S 2D, 4: 4H 4S 4D"
    )
    table = position("", melds=piles, in_foot=True, players=4)
    players = (*table.players[:2], Player(("3C", "QH", "JK"), ()), table.players[3])
    sides = (Side(table.sides[0].melds, ("3H", "3D")), Side())
    score = replace(table, players=players, sides=sides, went_out=0).scores()[0]
    assert [line.points for line in score.lines] == [0, 1000, 600, 200, 100, 395, -65]
    assert score.total == 2230


@pytest.mark.parametrize(
    ("players", "total", "minimum"),
    [
        (2, -500, 50), (2, 1250, 50), (2, 1255, 90), (2, 2500, 90), (2, 2505, 120),
        (2, 3750, 120), (2, 3755, 150), (4, 2500, 50), (4, 2505, 90), (4, 7505, 150),
    ],
)  # fmt: skip
def test_in_a_game_to_points_the_total_sets_the_minimum(players, total, minimum):
    assert Setup(players, 2, POINTS).minimum(1, total) == minimum


def test_a_game_to_points_ends_at_the_target_and_a_tie_is_shared():
    assert Setup(3, 3, POINTS).winners(9, (4995, 0, 0)) == ()
    assert Setup(3, 3, POINTS).winners(1, (5000, 0, 5000)) == (0, 2)


@pytest.mark.parametrize(("players", "sides"), [(1, 1), (13, 13), (4, 1), (4, 3), (4, 0), (4, 8)])
def test_an_impossible_table_is_refused(players, sides):
    with pytest.raises(SetupError, match=r"players"):
        Setup(players, sides)


def test_whoever_cuts_a_joker_cuts_again_and_so_do_the_highest_if_tied():
    shoes = iter([("AH", "JK", "AS", "KC"), ("2C", "3C")])
    starter, cuts = cut(Setup(3, 3), lambda _: next(shoes))
    assert cuts == ((0, "AH"), (1, "JK"), (1, "AS"), (2, "KC"), (0, "2C"), (1, "3C"))
    assert starter == 1


def test_every_seat_wins_the_cut_about_as_often():
    shuffle = shuffler(Random(1))
    starters = [cut(Setup(), shuffle)[0] for _ in range(800)]
    assert all(160 < starters.count(seat) < 240 for seat in range(4))


def test_each_round_is_started_by_the_next_seat():
    deals = [game for game in random_game(Setup(3, 3), 1, rounds=4) if not game.round.moves]
    assert [game.round.turn for game in deals] == [(deals[0].starter + n) % 3 for n in range(4)]


def test_a_round_is_not_dealt_while_one_is_being_played():
    game = GameState(Setup()).deal(Setup().shoe)
    with pytest.raises(IllegalMoveError, match="round 1 is not over"):
        game.deal(Setup().shoe)
