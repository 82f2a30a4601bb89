"""Keeping a seat, lending it, and getting it back."""

import pytest
from playwright.sync_api import expect

from handfoot.engine.setup import Setup
from tests.browser.family import bots_game, button, cards, draw, hand, just_dealt, seats, sit_down
from tests.browser.harness import DESKTOP, PHONE, assert_accessible
from tests.stored_tables import store_table


@pytest.fixture
def table(server):
    """Ann is to draw, then Bob. Cy and Dee are bots."""
    return store_table(server.database, just_dealt(), people=(0, 1))


@pytest.fixture
def seat(device, server):
    def seat(table, number):
        page = device(PHONE)
        table.open(page, server.url, number)
        return page

    return seat


def test_a_bot_stands_in_for_someone_away_until_they_return(table, seat):
    bob = seat(table, 1)
    expect(bob.get_by_text("Ann is away, and it is their move")).to_be_visible()
    assert_accessible(bob)
    button(bob, "Let a bot play for them").click()
    expect(button(bob, "Hint")).to_be_enabled()
    button(bob, "People").click()
    expect(seats(bob).first).to_contain_text("away: a bot is playing")
    assert_accessible(bob)

    expect(hand(seat(table, 0))).to_be_visible()
    expect(seats(bob).first).not_to_contain_text("away")


def test_a_player_moves_to_another_device_with_a_link_that_works_once(table, seat, device):
    phone, tablet, stranger = seat(table, 0), device(PHONE), device()
    dealt = cards(phone)
    button(phone, "People").click()
    button(phone, "Move to another device").click()
    link = phone.get_by_label("Link to your seat").input_value()
    assert_accessible(phone)
    tablet.goto(link)
    expect(tablet.get_by_text("Carry on as Ann")).to_be_visible()
    button(tablet, "Sit down").click()
    assert cards(tablet) == dealt

    stranger.goto(link)
    expect(stranger.get_by_role("alert")).to_contain_text("code")


def test_someone_who_lost_their_browser_data_is_seated_again_by_the_others(table, seat, device):
    ann, bob = seat(table, 0), seat(table, 1)
    dealt = cards(bob)
    bob.context.clear_cookies()
    bob.reload()
    bob.get_by_label("Have a code?").fill(table.code)
    button(bob, "Join").click()
    bob.get_by_role("textbox", name="Your name").fill("bob")
    expect(bob.get_by_label("Bob's seat")).to_be_checked()
    button(bob, "Sit down").click()
    expect(bob.get_by_text("The players have been asked")).to_be_visible()
    button(ann, "Refuse").click()
    expect(bob.get_by_role("alert")).to_contain_text("did not give you that seat")

    button(bob, "Sit down").click()
    expect(ann.get_by_text("Someone asks for Bob's seat")).to_be_visible()
    button(ann, "Let them in").click()
    assert cards(bob) == dealt


def test_a_latecomer_takes_over_from_a_bot(table, seat, device):
    ann, bob, eve = seat(table, 0), seat(table, 1), device()
    expect(hand(bob)).to_be_visible()
    sit_down(eve, f"/join/{table.code}", "Eve")
    expect(ann.get_by_text("Eve asks to take over from Cy")).to_be_visible()
    button(ann, "Let them in").click()
    expect(hand(eve)).to_be_visible()


def test_spectators_and_the_tv_follow_the_game_with_no_hand(table, seat, device):
    ann, watcher, tv = seat(table, 0), device(), device(DESKTOP)
    for page, link in ((watcher, "Just watch"), (tv, "Show the table on this TV")):
        page.goto(f"/join/{table.code}")
        page.get_by_role("link", name=link).click()
    draw(ann)
    for page in (watcher, tv):
        expect(page.get_by_text("Ann drew").first).to_be_attached()
        expect(hand(page)).to_have_count(0)
        assert_accessible(page)


def test_a_rematch_keeps_the_seats_and_takes_nobody_from_the_score(server, seat, device):
    over = store_table(server.database, bots_game(Setup()), people=(0, 1))
    ann, bob, tv = seat(over, 0), seat(over, 1), device(DESKTOP)
    tv.goto(f"/tv/{over.code}")
    button(ann, "Rematch").click()
    expect(ann).not_to_have_url(bob.url)
    expect(bob.get_by_role("link", name="Download record")).to_be_visible()
    button(bob, "Join the rematch").click()
    expect(bob).to_have_url(ann.url)
    button(bob, "People").click()
    expect(seats(bob)).to_contain_text(["Ann", "bot", "Bob you", "bot"])
    expect(tv.get_by_text("Round 1").first).to_be_visible()


def test_a_rematch_that_was_deleted_is_dealt_again(server, seat):
    over = store_table(server.database, bots_game(Setup()))
    ann = seat(over, 0)
    button(ann, "Rematch").click()
    expect(button(ann, "Hint")).to_be_enabled()
    assert ann.request.delete(ann.url.replace("/table/", "/api/tables/")).ok
    ann.go_back()
    button(ann, "Rematch").click()
    expect(button(ann, "Hint")).to_be_enabled()
