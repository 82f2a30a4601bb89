"""`handfoot play` in tmux, at 80 x 24."""

import re
import subprocess
import sys
import time
from tempfile import TemporaryDirectory

import pytest

WAITING = re.compile(r"(\n>|\(y/n\)|go back\.|next round\.|\[exit \d\])\s*$")
COLOUR = re.compile(r"\x1b\[(\d+;)*(3[0-8]|4[0-8]|9\d|10\d)[;m]")


class Terminal:
    def __init__(self, folder):
        self._tmux = ["tmux", "-u", "-f", "/dev/null", "-S", f"{folder}/socket"]
        self.database = f"{folder}/games.db"

    def tmux(self, *args):
        return subprocess.check_output([*self._tmux, *args], encoding="utf-8", timeout=30)

    def start(self, options="", environment=""):
        play = f"'{sys.executable}' -m handfoot play --pace instant --database {self.database}"
        command = f'{environment} {play} {options}; echo "[exit $?]"; sleep 60'
        self._pane = self.tmux("new", "-dP", "-x", "80", "-y", "24", command).strip()
        return self._wait(WAITING.search)

    def type(self, line):
        # Once the line is echoed, the next bare prompt on the screen is a new one.
        self.tmux("send-keys", "-t", self._pane, "-l", line)
        self._wait(lambda text: text.endswith(line))
        self.tmux("send-keys", "-t", self._pane, "Enter")
        return self._wait(WAITING.search)

    def screen(self, *flags):
        return self.tmux("capture-pane", "-p", "-t", self._pane, *flags).rstrip()

    def _wait(self, is_ready):
        deadline = time.monotonic() + 60
        while not is_ready(text := self.screen()):
            assert time.monotonic() < deadline, text
            time.sleep(0.01)
        return text


@pytest.fixture
def terminal():
    # A socket's path has to be short, which pytest's folders are not.
    with TemporaryDirectory() as folder:
        yield (terminal := Terminal(folder))
        terminal.tmux("kill-server")


def my_cards(screen):
    return re.findall(r"(?:10|[2-9JQKA])[♣♦♥♠]|JK", screen.partition("\nYour hand:")[2])


def test_a_turn_is_typed_saved_and_resumed(terminal):
    screen = terminal.start(environment="env -u NO_COLOR")
    assert screen.startswith("Round 1 of 4")
    assert COLOUR.search(terminal.screen("-e"))
    assert "Draw from the stock or take from the discard pile first. (Rule 4)" in terminal.type(
        "x 9"
    )
    assert "meld k k 2" in terminal.type("help")
    terminal.type("ok")
    hand = my_cards(terminal.type("draw"))
    assert len(hand) == 13
    assert "The game is saved" in terminal.type("quit")

    screen = terminal.start()
    assert "as you left it" in screen
    assert my_cards(screen) == hand
    assert len(my_cards(terminal.type(f"discard {hand[0][:-1]}"))) == 12
    assert my_cards(terminal.type("undo")) == hand


def test_a_whole_game_is_played_without_colour(terminal, tmp_path):
    # The stock lasts ten turns each.
    (tmp_path / "short.toml").write_text("minimums = [50, 50]\nextra_decks = -1\ndraw = 3")
    screen = terminal.start(f"--players 2 --rules {tmp_path}/short.toml", "NO_COLOR=1")
    assert not COLOUR.search(terminal.screen("-e"))
    while "[exit" not in screen:
        if screen.endswith("next round."):
            assert re.search(r"(?m)^You .* \d", screen)
            screen = terminal.type("ok")
            continue
        assert screen.startswith("Round "), "the top of the screen has scrolled away"
        assert "Type do to play it" in " ".join(terminal.type("hint").split())
        screen = terminal.type("do")
    assert re.search(r"(won|shared the win) with [-\d,]+\.\n\[exit 0\]", screen)
