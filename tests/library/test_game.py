import json
import pickle
import subprocess
import sys
from random import Random
from xml.etree import ElementTree

import numpy as np
import pytest

import handfoot
from handfoot.engine.house_rules import write_rules
from tests.random_play import random_setup
from tests.referee_cases import CASES


def test_a_seed_gives_the_same_game_and_no_seed_a_new_one():
    # Some of these cuts are tied, and have to be made again with other cards.
    records = [handfoot.Game(6, seed=seed).record() for seed in range(40)]
    assert records == [handfoot.Game(6, seed=seed).record() for seed in range(40)]
    assert len({*records, handfoot.Game(6).record(), handfoot.Game(6).record()}) == 42


def test_the_usual_sides_are_two_teams_or_individuals():
    assert [len(handfoot.Game(players).totals) for players in (2, 3, 4, 5, 6)] == [2, 3, 2, 5, 2]


@pytest.mark.parametrize("seed", range(8))
def test_basic_moves_are_enough_to_play_any_game_to_its_end(seed):
    random = Random(seed)
    setup = random_setup(random, most_players=4)
    rules = write_rules(setup.rules) | {"length": "rounds", "minimums": [50, 90]}
    game = handfoot.Game(setup.players, setup.sides, rules=rules, seed=seed)
    while not game.finished:
        game.play(random.choice(handfoot.basic_moves(game.view())))
    assert (game.to_move, len(game.scores), handfoot.basic_moves(game.view())) == (None, 2, [])
    assert handfoot.Game.from_record(game.record()).record() == game.record()
    assert game.refusal("draw").code == "round_over"


def test_a_refused_move_changes_nothing():
    game = handfoot.Game(seed=1)
    before = game.record()
    with pytest.raises(handfoot.IllegalMoveError, match="Draw from the stock"):
        game.play("discard KH")
    with pytest.raises(handfoot.NotationError, match='"ZZ" is not a card'):
        game.play(handfoot.Move("meld", (handfoot.Group("K", ("ZZ",)),)))
    assert game.record() == before


@pytest.mark.parametrize("duplicate", [handfoot.Game.copy, lambda g: pickle.loads(pickle.dumps(g))])
def test_a_copy_is_independent(duplicate):
    game = handfoot.Game()
    twin = duplicate(game)
    twin.play("draw")
    assert game.view().phase == "draw"
    game.play("draw")
    assert game.view() == twin.view()


def test_only_the_seat_to_move_has_moves():
    game = handfoot.Game(seed=1)
    other = game.view((game.to_move + 1) % 4)
    assert handfoot.basic_moves(other) == []
    assert handfoot.refusal(other, "draw").code == "not_your_turn"
    with pytest.raises(ValueError, match="seat to move"):
        handfoot.hint(other)
    with pytest.raises(ValueError, match="The seats are 0 to 3, not -1"):
        game.view(-1)


def test_an_illegal_record_says_where():
    with pytest.raises(handfoot.IllegalMoveError, match="round 1, move 2: Going down") as error:
        handfoot.Game.from_record(json.dumps(CASES["under-minimum"]["record"]))
    assert pickle.loads(pickle.dumps(error.value)).refusal.code == "under_minimum"


def test_a_position_draws_its_own_cards_and_melds_in_a_notebook():
    game = handfoot.Game.from_record(json.dumps(CASES["pile-laid-at-once"]["record"]))
    words = [text.text for text in ElementTree.fromstring(game._repr_svg_()) if text.text]
    assert words[words.index("dirty pile") + 1 :][:7] == ["6♥", "6♦", "6♦", "6♠", "6♣", "2♣", "2♦"]
    assert "my cards" in words


def test_importing_the_library_loads_no_server_and_no_compiler():
    code = "import sys; old = set(sys.modules); import handfoot; print(*set(sys.modules) - old)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    outside = {name.partition(".")[0] for name in loaded} - sys.stdlib_module_names
    assert outside == {"handfoot", "tomli_w"}


def test_a_finished_game_prints_its_result(tmp_path):
    (path := tmp_path / "game.json").write_text(json.dumps(CASES["out-with-discard"]["record"]))
    assert str(handfoot.Game.from_record(path)).endswith("P0 won with 1,245.")


def test_a_views_rules_start_another_game():
    rules = handfoot.Game(rules="classic").view().rules
    assert handfoot.Game(rules=rules).view().rules == rules


def test_a_newcomers_slips_are_explained():
    game = handfoot.Game()
    with pytest.raises(handfoot.NotationError, match=r"not Decision\. Pass its \.move\."):
        game.play(handfoot.hint(game.view()))
    for use in (handfoot.hint, handfoot.basic_moves, lambda game: handfoot.refusal(game, "draw")):
        with pytest.raises(TypeError, match=r"such as game\.view\(\), not Game"):
            use(game)
    for players in ("Ann", [1, 2], {"Ann", "Bob"}):
        with pytest.raises(handfoot.SetupError, match="a list of names"):
            handfoot.Game(players)
    with pytest.raises(handfoot.SetupError, match='sides is a whole number, not "classic"'):
        handfoot.Game(4, "classic")
    with pytest.raises(handfoot.SetupError, match='Did you mean "expert"'):
        handfoot.hint(game.view(), "expret")
    with pytest.raises(handfoot.RecordError, match=r"Pass Path\('game.json'\)"):
        handfoot.Game.from_record("game.json")
    with pytest.raises(handfoot.RecordError, match="JSON text or a Path, not dict"):
        handfoot.Game.from_record(json.loads(game.record()))


def test_numpys_integers_are_numbers():
    game = handfoot.Game(np.int64(6), np.int64(3), seed=np.int64(1))
    assert game.record() == handfoot.Game(6, 3, seed=1).record()
    assert type(game.view(np.int64(2)).seat) is int


def test_the_history_of_a_record_has_each_move_and_what_its_maker_saw():
    game, made = handfoot.Game(2, rules={"minimums": [50, 90]}, seed=1), []
    while not game.finished:
        made.append((view := game.view(), move := handfoot.hint(view).move))
        game.play(move)
    assert list(handfoot.Game.from_record(game.record()).history()) == made


def test_a_view_is_a_value_that_a_bot_cannot_change():
    view = handfoot.Game(seed=1).view()
    assert type(view) is handfoot.View
    assert {view, pickle.loads(pickle.dumps(view)), handfoot.Game(seed=1).view()} == {view}
    for part, name in ((view, "hand"), (view.seats[0], "known"), (view.my_side, "melds")):
        with pytest.raises(AttributeError):
            setattr(part, name, ())
    assert repr(view) == f"<View of seat {view.seat} in round 1, phase 'draw'>"
