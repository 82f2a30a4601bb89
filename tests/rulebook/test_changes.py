from handfoot.engine.house_rules import PRESETS, read_rules
from handfoot.rulebook.changes import changes, clashing


def worded(**rules):
    return [change.wording for change in changes(read_rules(rules))]


def test_california_differs_in_nothing():
    assert changes(PRESETS["california"]) == ()


def test_each_kind_of_value_is_put_in_words():
    assert worded(
        minimums=[60, 1200],
        take_count=1,
        take_short=True,
        piles_to_go_out={"clean": 1, "wild": 1},
        values={"red_three": 1000, "ace": 15},
    ) == [
        "Minimums of 60, 1,200",
        "A take is the top 1",
        "A short pile may be taken whole",
        "To go out: 1 clean and 1 wild pile",
        "Card values: ace at 15, red 3 at 1,000",
    ]


def test_a_clash_names_its_choices_and_no_others():
    rules = {"draw": 3, "wild_melds": False, "piles_to_go_out": {"wild": 1}}
    assert [change.wording for change in clashing(rules, 4, 2)] == [
        "No wild melds",
        "To go out: 1 wild pile",
    ]


def test_a_stock_too_small_for_the_table_is_a_clash():
    rules = {"extra_decks": -1, "draw": 5, "hand_size": 15, "foot_size": 15, "wild_melds": False}
    keys = {change.key for change in clashing(rules, 2, 2)}
    assert keys == {"extra_decks", "hand_size", "foot_size", "draw"}


def test_a_value_that_is_wrong_by_itself_is_no_clash():
    assert clashing({"hand_size": 99, "draw": 3}, 4, 2) == ()
