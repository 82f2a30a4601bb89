"""`handfoot hint`."""

import json
import subprocess
import sys
from functools import cache
from random import Random

import pytest

from handfoot.bots.levels import LEVELS, decide
from handfoot.engine.game import GameState
from handfoot.engine.house_rules import read_rules
from handfoot.engine.setup import Setup
from handfoot.engine.shuffling import shuffler
from handfoot.records.notation import read_move
from handfoot.records.record import MOST_BYTES, record_of, write_record
from tests.commands import handfoot
from tests.random_play import random_game

SHUFFLE = shuffler(Random(0))


def record(game):
    return write_record(record_of(game, ["Ann", "Bob"]))


@cache
def states(*minimums):
    return list(random_game(Setup(2, 2, read_rules({"minimums": minimums})), 3))


def next_move(game, level="steady", seed=0):
    return decide(level, game.round.view(game.round.to_move), seed)


@pytest.mark.parametrize("level", LEVELS)
def test_prints_the_bots_move_on_one_line(level, tmp_path):
    game = states(50)[1]
    (tmp_path / "game.json").write_text(json.dumps(json.loads(record(game)), indent=2))
    result = handfoot("hint", tmp_path / "game.json", "--bot", level.upper(), "--seed", 4)
    assert (result.exit_code, result.stdout) == (0, f"{next_move(game, level, 4).move}\n")


def test_help_lists_every_bot():
    assert "casual|steady|expert" in handfoot("hint", "--help").stdout


def test_json_adds_experts_reason_and_runner_up():
    game = states(50)[1]
    chosen = next_move(game, "expert")
    assert json.loads(handfoot("hint", "-", "--json", stdin=record(game)).stdout) == {
        "move": str(chosen.move),
        "reason": chosen.reason,
        "runner_up": str(chosen.runner_up),
    }


def test_a_stream_goes_on_after_bad_lines():
    good = record(states(50)[0])
    lines = ["\ufeff" + good + "\r", "", good[:90], "x" * (2 * MOST_BYTES + 9), "[" * 10**5, good]
    result = handfoot("hint", "-", "--bot", "steady", stdin="\n".join(lines))
    first, *errors, last = result.stdout.splitlines()
    assert (first, last, result.exit_code) == ("draw", "draw", 2)
    assert [json.loads(line)["error"][:9] for line in errors] == [
        "not JSON:",
        "too large",
        "nested to",
    ]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (lambda: record(states(50)[-1]), "The game is over"),
        (lambda: record(states(50, 90)[-1]), "Round 2 has not been dealt"),
        (lambda: record(GameState(Setup(2, 2))), "Round 1 has not been dealt"),
        (lambda: record(states(50)[1]).replace('["draw"]', '["draw", "draw"]'), "already drawn"),
    ],
)
def test_a_record_with_no_next_move_gets_the_error_line(text, words):
    result = handfoot("hint", "-", "--bot", "steady", stdin=text())
    assert result.exit_code == 1
    assert words in json.loads(result.stdout)["error"]


def test_a_missing_file_gets_the_error_line(tmp_path):
    result = handfoot("hint", tmp_path / "none.json")
    assert result.exit_code == 2
    assert "cannot read" in json.loads(result.stdout)["error"]


def test_another_program_plays_a_round_against_it_through_pipes():
    setup = Setup(2, 2)
    game = GameState(setup).deal(SHUFFLE(setup.shoe))
    command = [sys.executable, "-m", "handfoot", "hint", "-", "--bot", "casual"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as bot:
        while game.in_round:
            print(record(game), file=bot.stdin, flush=True)
            game = game.play(read_move(bot.stdout.readline()), SHUFFLE)
    assert bot.returncode == 0
