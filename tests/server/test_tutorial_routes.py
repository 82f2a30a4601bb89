from handfoot.records.notation import read_move
from handfoot.server.views.round_views import move_out
from handfoot.tables.tutorial.script import LESSONS

SCRIPT = [move_out(lesson.move).model_dump() for lesson in LESSONS]


def attempt(site, done, *moves):
    play = [move_out(read_move(move)).model_dump() for move in moves]
    return site.http.post("/api/tutorial", json={"moves": SCRIPT[:done], "play": play}).json()


def test_a_meld_and_a_discard_bring_each_reply_of_the_others(site):
    guided = attempt(site, 2, "meld 9: 9H 9S 2C", "discard 4C")
    assert [round_["to_move"] for round_ in guided["rounds"]] == [1, 1, 1, 2, 2, 2, 3, 3, 3, 0]
    assert (guided["moves"], guided["lesson"]["number"]) == (SCRIPT[:4], 5)


def test_a_refusal_of_the_referees_keeps_its_section(site):
    refusal = attempt(site, 1, "meld K: KH KS KD")
    assert (refusal["code"], refusal["section"]) == ("under_minimum", 5)


def test_a_stray_meld_is_told_how_to_get_back(site):
    assert attempt(site, 2, "meld K: 2C")["message"].endswith(
        "For this lesson, tap Undo and then meld two 9s with a wild."
    )


def test_the_lessons_own_wild_is_not_questioned_as_a_slip(site):
    done = [lesson.title for lesson in LESSONS].index("One more pile")
    trial = {"moves": SCRIPT[:done], "staging": {"staged": SCRIPT[done]["groups"]}}
    lay = site.http.post("/api/tutorial/preview", json=trial).json()["lay"]
    assert (lay["refusal"], lay["slip"]) == (None, None)
