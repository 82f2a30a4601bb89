"""What people do at the page, by its accessible names."""

import json
import re

from playwright.sync_api import expect
from websockets.sync.client import connect

ONE_ROUND = {"preset": "california", "minimums": [50]}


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


def follow_hint(page):
    button(page, "Hint").click()
    button(page, "Do it").click()
    expect(button(page, "Do it")).to_be_hidden()


class Stand:
    """A second connection to a page's seat, which plays much faster than tapping does."""

    def __init__(self, page, table=None):
        (cookie,) = page.context.cookies()
        origin, page_table = re.fullmatch(r"http(://[^/]+).*/(.*)", page.url).groups()
        self._socket = connect(
            f"ws{origin}/api/tables/{table or page_table}/socket",
            additional_headers={"Authorization": f"Bearer {cookie['value']}"},
            proxy=None,
        )
        self._receive("state")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._socket.close()

    def _receive(self, *types):
        while True:
            message = json.loads(self._socket.recv(timeout=60))
            if message["type"] == "state":
                self.table = message["table"]
            if message["type"] in types:
                return message

    def ask(self, kind, **fields):
        self._socket.send(json.dumps({"type": kind, **fields}))
        reply = self._receive("done", "hint", "refused")
        assert reply["type"] != "refused", reply
        return reply

    @property
    def to_move(self):
        return self.table["round"]["to_move"] == self.table["seat"]

    def follow_hint(self):
        reply = self.ask("hint")
        self.ask("play", version=reply["version"], moves=[reply["hint"]["move"]])


def play_until(done, *stands):
    """Plays the stands' moves until `done(table)`."""
    while True:
        for stand in stands:
            stand.ask("ping")
            if done(stand.table):
                return
            if stand.table["round"]["phase"] == "over":
                stand.ask("next_round", after=stand.table["round"]["number"])
            elif stand.to_move:
                stand.follow_hint()


def finished(table):
    return table["status"] == "finished"
