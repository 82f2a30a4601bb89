"""A short game in Firefox, and in WebKit, the engine of Safari."""

import json

import pytest

from tests.browser.family import QUICK_RULES
from tests.browser.other_browsers import firefox, webkit

REMEMBERED = {
    "handfoot.settings": {"slipWarnings": False},
    "handfoot.new-game": {
        "players": 2,
        "sides": 2,
        "rules": QUICK_RULES,
        "rules_name": "One quick round",
        "partners": "steady",
        "opponents": "casual",
    },
}
WATCH_FOR_FAULTS = """
    window.faults = [];
    console.error = (error) => faults.push(`${error}`);
    addEventListener("error", (event) => faults.push(event.message));
    addEventListener("unhandledrejection", (event) => faults.push(`${event.reason}`));
    addEventListener("securitypolicyviolation", (event) => faults.push(event.violatedDirective));
"""
# Without a graphics processor, WebKit spends half its time on them. The first turn keeps them.
NO_SHADOWS = "document.styleSheets[0].insertRule('* { box-shadow: none !important }')"


def named(name):
    return f"//*[self::button or self::a][normalize-space()='{name}'][not(@disabled)]"


# Selenium's own WebKitGTK driver calls Selenium in a way that it has deprecated.
@pytest.mark.filterwarnings("ignore:setting remote_server_addr")
@pytest.mark.parametrize("opened", [firefox, webkit])
def test_a_game_is_played_to_the_end(server, tmp_path, opened):
    with opened(tmp_path) as browser:
        browser.visit(server.url)
        for key, value in REMEMBERED.items():
            browser.run(f"localStorage['{key}'] = JSON.stringify({json.dumps(value)})")
        browser.visit(server.url)
        browser.run(WATCH_FOR_FAULTS)
        browser.tap(named("Set up a game"))
        browser.find("//input[@type='number']")
        browser.find(named("Read the rules in full"))
        browser.tap(named("Start game"))

        browser.tap(named("Draw"))
        browser.find("//li[starts-with(., 'You drew')]")
        browser.tap("(//*[@aria-label='Your cards']//button)[1]")
        browser.tap(named("Discard"))
        browser.run(NO_SHADOWS)
        while browser.find(f"{named('Hint')} | {named('Download record')}")["text"] == "Hint":
            browser.tap(named("Hint"))
            browser.tap(named("Do it"))

        browser.tap(named("Home"))
        browser.tap(named("History"))
        assert browser.find("//dt[.='Games finished']/../dd")["text"] == "1"
        assert browser.run("return faults") == []
