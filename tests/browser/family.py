"""What people do at the page, by its accessible names."""

from random import Random

from playwright.sync_api import expect

from handfoot.bots.levels import decide
from handfoot.engine.game import GameState
from handfoot.engine.setup import Setup
from handfoot.engine.shuffling import shuffler

# A whole game for two, which the stock ends within six turns each.
QUICK_RULES = {
    "minimums": [50],
    "foot_size": 15,
    "draw": 5,
    "extra_decks": -1,
    "piles_to_go_out": {"clean": 1, "dirty": 0},
}


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def hand(page):
    return page.get_by_role("region", name="Your cards")


def cards(page):
    """The hand as a screen reader hears it."""
    expect(hand(page).get_by_role("button").first).to_be_visible()
    return hand(page).aria_snapshot()


def seats(page):
    return page.locator(".team-seats > li")


def host_table(page, **settings):
    """Opens a lobby with Ann as its host, and gives its invite link."""
    made = page.request.post("/api/tables", data={"lobby": True, "name": "Ann", **settings})
    page.goto(f"/table/{made.json()['table']}")
    return page.get_by_role("textbox", name="Invite link").input_value()


def sit_down(page, link, name):
    page.goto(link)
    page.get_by_role("textbox", name="Your name").fill(name)
    page.get_by_role("button", name="Sit down").click()


def join(page, link, name):
    sit_down(page, link, name)
    page.wait_for_url("**/table/*")
    return page


def start(host, *guests):
    host.get_by_role("button", name="Start game").click()
    for page in (host, *guests):
        expect(hand(page)).to_be_visible()


def draw(page):
    page.get_by_role("button", name="Stock").click()
    expect(button(page, "Draw")).to_be_hidden()


def discard(page):
    """The first card in the hand, whatever the warnings."""
    hand(page).get_by_role("button").first.click()
    page.get_by_role("button", name="Discard pile").click()
    warning = button(page, "Play it anyway")
    expect(warning.or_(page.get_by_text("You discarded")).first).to_be_visible()
    if warning.is_visible():
        warning.click()


def follow_hint(page):
    button(page, "Hint").click()
    button(page, "Do it").click()
    expect(button(page, "Do it")).to_be_hidden()


def bots_game(setup, seed=1, until=lambda game: game.finished):
    """A seeded game between steady bots, up to the first position that `until` accepts."""
    shuffle, game = shuffler(Random(seed)), GameState(setup)
    while not (game.rounds and until(game)):
        if game.in_round:
            view = game.round.view(game.round.to_move)
            game = game.play(decide("steady", view, seed).move, shuffle)
        else:
            game = game.deal(shuffle(setup.shoe))
    return game


def just_dealt(players=4):
    """Seat 0 is to draw."""
    return bots_game(Setup(players), until=lambda game: game.in_round)
