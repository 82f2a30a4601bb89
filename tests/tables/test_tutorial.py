from itertools import combinations
from random import Random

import pytest

from handfoot.engine.errors import IllegalMoveError
from handfoot.engine.moves import Group, Move
from handfoot.engine.staging import propose_take
from handfoot.records.notation import read_move
from handfoot.tables.tutorial.guide import StrayError, Tutorial
from handfoot.tables.tutorial.script import LEARNER, LESSONS
from tests.random_play import candidates

SCRIPT = [lesson.move for lesson in LESSONS]


def at(title):
    return Tutorial.resumed(SCRIPT[: [lesson.title for lesson in LESSONS].index(title)])


def after(tutorial, *moves):
    for move in moves:
        *_, tutorial = tutorial.play(read_move(move))
    return tutorial


def finished(tutorial):
    while tutorial.lessons:
        *_, tutorial = tutorial.play(tutorial.lessons[0].move)
    return tutorial


def test_the_lessons_take_the_learner_through_everything_and_win_the_round():
    end = finished(Tutorial.resumed())
    mine = [event for event in end.game.round.events if event.seat == LEARNER]
    kinds = {"draw", "meld", "discard", "red_three", "take", "pile", "foot", "ask", "out"}
    assert {event.kind for event in mine} == kinds
    assert end.others_moves == ()
    assert end.game.totals[0] > end.game.totals[1]


def test_what_the_lessons_say_is_what_is_on_the_table():
    def side(title):
        return at(title).game.round.sides[0]

    assert side("A red 3").red_threes == ("3H",)
    assert (str(side("Piles").piles), str(side("Play what fits").piles)) == (
        "1 clean and 1 dirty pile",
        "2 clean and 2 dirty piles",
    )
    assert len(side("Close a pile").melds[0].cards) == 6
    take = at("The take")
    assert take.play(propose_take(take.game.round.view(LEARNER)))
    assert len(at("Use what you took").game.round.players[LEARNER].fresh) == 4


def test_two_lessons_can_be_done_in_one_move_in_any_order():
    ahead = after(at("Go down"), "meld 9: 2C 9S 9H, Q: QD QS QH, K: KD KH KS")
    assert ahead.lessons[0].title == "Discard"


def test_half_a_lesson_leaves_the_other_half_as_the_task():
    half = after(at("Play what fits"), "meld 7: 7C 7H 7S")
    assert (half.lessons[0].title, half.lessons[0].task) == ("Play what fits", "Meld two jacks.")


def test_the_last_ace_may_be_discarded():
    assert after(at("Go out"), "meld A: AH AS AD", "discard AC").game.round.went_out == LEARNER


@pytest.mark.parametrize(
    ("title", "move"),
    [
        ("Go down", "discard 4C"),
        ("Go down", "meld K: KH KS KD 2C"),
        ("Keep a pair", "discard 8D"),
        ("The take", "draw"),
        ("One more pile", "meld J: JK"),
        ("One more pile", "ask"),
    ],
)
def test_a_legal_move_off_the_path_is_turned_back(title, move):
    with pytest.raises(StrayError):
        after(at(title), move)


def test_an_illegal_move_gets_the_referees_own_refusal():
    with pytest.raises(IllegalMoveError, match="needs 50 points, and these cards make 30"):
        after(at("Go down"), "meld K: KH KS KD")


def test_resuming_keeps_the_moves_that_can_be_followed():
    resumed = Tutorial.resumed([*SCRIPT[:3], read_move("discard 8D"), *SCRIPT[3:]])
    assert resumed.moves == tuple(SCRIPT[:3])


def parts_of_the_next_melds(tutorial, random):
    laid = [(g.target, c) for n in tutorial.lessons[:3] for g in n.move.groups for c in g.cards]
    parts = [part for size in range(1, len(laid) + 1) for part in combinations(laid, size)]
    for part in random.sample(parts, min(len(parts), 20)):
        targets = dict.fromkeys(target for target, _ in part)
        yield Move("meld", tuple(Group(t, tuple(c for on, c in part if on == t)) for t in targets))


@pytest.mark.parametrize("seed", range(20))
def test_a_learner_who_tries_anything_can_always_finish(seed):
    random, tutorial = Random(seed), Tutorial.resumed()
    while tutorial.lessons:
        view = tutorial.game.round.view(LEARNER)
        tries = [*candidates(view, random), *parts_of_the_next_melds(tutorial, random)]
        for move in [*random.sample(tries, len(tries)), tutorial.lessons[0].move]:
            try:
                *_, tutorial = tutorial.play(move)
                break
            except (IllegalMoveError, StrayError):
                continue
        else:
            pytest.fail(f"stuck after {list(map(str, tutorial.moves))}")
    assert tutorial.game.round.went_out == LEARNER
