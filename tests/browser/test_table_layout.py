"""Crowded tables at every size."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from handfoot.engine.rules import Rules
from handfoot.engine.setup import Setup
from tests.browser.family import bots_game, button, hand
from tests.browser.harness import DESKTOP, PHONE, SIZES, TABLET
from tests.browser.players import choose_settings, my_side
from tests.browser.posed import THIRTY_CARDS, Posed, crowded
from tests.positions import holding
from tests.stored_tables import store_table

SETTLED = """async () => {
  const look = () => [...document.querySelectorAll(".table-held, .table-meld")]
    .map((element) => JSON.stringify(element.getBoundingClientRect())).join();
  for (let still = 0, before; still < 4; ) {
    await new Promise(requestAnimationFrame);
    still = look() === before ? still + 1 : 0;
    before = look();
  }
}"""

FAULTS = """() => {
  const faults = [], all = (selector) => [...document.querySelectorAll(selector)];
  const name = (element) => element.ariaLabel || element.textContent || element.className;
  const box = (element) => element.getBoundingClientRect();
  const inside = (a, b) =>
    a.left > b.left - 1 && a.right < b.right + 1 && a.top > b.top - 1 && a.bottom < b.bottom + 1;
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  const apart = (elements) => elements.forEach((one, place) => {
    for (const other of elements.slice(0, place)) {
      const [a, b] = [box(one), box(other)];
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (across > 1 && down > 1) faults.push(`${name(one)} overlaps ${name(other)}`);
    }
  });
  for (const button of all("main button")) {
    const rect = box(button);
    const hit = document.elementFromPoint(rect.x + rect.width / 2, rect.y + rect.height / 2);
    if (rect.width < 44 || rect.height < 44) faults.push(`${name(button)} is small`);
    if (!inside(rect, screen)) faults.push(`${name(button)} is off`);
    if (!button.contains(hit)) faults.push(`${name(button)} is covered`);
  }
  apart(all("main button"));
  apart(all(".table-board > *"));
  apart(all(".table-sides > *"));
  for (const side of all(".table-side")) {
    const parts = [...side.querySelectorAll(".table-meld, .table-plate, .standing > *")];
    apart(parts);
    const spilt = parts.filter((part) => box(part).width && !inside(box(part), box(side)));
    faults.push(...spilt.map((part) => `${name(part)} spills`));
  }
  for (const pane of all("html, .table-frame, .table-sides")) {
    if (pane.scrollWidth > pane.clientWidth) faults.push(`${pane.className} scrolls sideways`);
  }
  return faults;
}"""

ROWS_OF_EACH = """groups => groups.map(
  (group) => new Set([...group.children].map((choice) => choice.offsetTop)).size)"""


def assert_tidy(page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.evaluate(SETTLED)
    assert page.evaluate(FAULTS) == [], size


def all_sides_show(page):
    return page.locator(".table-sides").evaluate("list => list.scrollHeight <= list.clientHeight")


@pytest.mark.parametrize(("players", "sides"), [(2, 2), (4, 2), (6, 3), (12, 2), (12, 12)])
def test_thirty_cards_thirteen_melds_and_eight_piles(page, players, sides):
    Posed(page, crowded(players, sides))
    for size in SIZES:
        assert_tidy(page, size)
        expect(hand(page).get_by_role("button")).to_have_count(30)
        expect(my_side(page).get_by_role("button", name="Meld of")).to_have_count(13)
        expect(my_side(page).get_by_role("button", name="pile of")).to_have_count(8)
        if players <= 4 or size in (TABLET, DESKTOP):
            assert all_sides_show(page), size


@pytest.mark.parametrize("card_size", ["small", "large"])
def test_other_card_sizes_and_the_longest_names(page, card_size):
    choose_settings(page, cardSize=card_size)
    Posed(page, crowded(4, 2), names=[letter * 40 for letter in "WMQO"])
    for size in SIZES:
        assert_tidy(page, size)


def test_a_huge_hand_stacks_and_each_tap_chooses_one_more(page):
    Posed(page, holding(crowded(4, 2), 0, f"{THIRTY_CARDS} {THIRTY_CARDS}"))
    assert_tidy(page, PHONE)
    for chosen in ("6 kings", "6 kings, 1 chosen"):
        button(page, chosen).click()
    expect(button(page, "6 kings, 2 chosen")).to_be_visible()


@pytest.mark.parametrize("path", ["/watch/123-456-789", "/tv/123-456-789"])
def test_a_spectator_sees_every_side(page, path):
    Posed(page, crowded(6, 3), seat=None, path=path)
    for size in (*SIZES, (1920, 1080)):
        assert_tidy(page, size)
    expect(page.get_by_role("img", name="pile of")).to_have_count(24)
    assert all_sides_show(page)


@pytest.mark.parametrize(("players", "sides"), [(4, 2), (6, 3), (12, 12)])
def test_a_tv_shows_the_whole_score_sheet(page, server, players, sides):
    game = bots_game(Setup(players, sides, Rules(minimums=(50, 50), hand_size=7, foot_size=7)))
    page.goto(f"/tv/{store_table(server.database, game, people=(0, 1)).code}")
    sheet = page.get_by_role("region", name="Score sheet")
    expect(sheet.get_by_role("list", name="Totals").get_by_role("listitem")).to_have_count(sides)
    for size in ((960, 540), (1920, 1080)):
        assert_tidy(page, size)
        assert sheet.evaluate("sheet => sheet.scrollHeight <= sheet.clientHeight"), size


def test_with_more_sides_than_fit_a_phone_the_one_to_move_comes_into_view(device):
    page = device(PHONE)
    posed = Posed(page, crowded(12, 12))
    for turn, side in ((11, "Side 12: Lou"), (0, "Side 2: Walter")):
        posed.show(replace(posed.round, turn=turn))
        expect(page.get_by_role("region", name=side)).to_be_in_viewport(ratio=0.9)


def test_choices_lie_in_one_row_or_in_one_column(page):
    Posed(page, crowded(2, 2))
    button(page, "Menu").click()
    for size in SIZES:
        page.set_viewport_size({"width": size[0], "height": size[1]})
        assert set(page.locator(".choices").evaluate_all(ROWS_OF_EACH)) in ({3}, {1, 3}), size
