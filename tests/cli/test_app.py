"""The `handfoot` program as a whole."""

import re
import subprocess
import sys

import pytest

from handfoot.cli.app import main
from tests.commands import handfoot


@pytest.mark.parametrize(
    ("flag", "words"),
    [("--version", r"^handfoot \d+\.\d+"), ("-h", "Commands:"), ("--help", "Commands:")],
)
def test_its_own_flags_are_not_taken_for_the_servers(flag, words, monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["handfoot", flag])
    with pytest.raises(SystemExit, match="0"):
        main()
    assert re.search(words, capsys.readouterr().out)


def test_a_target_is_doubted_only_in_a_game_that_is_by_rounds_unasked(tmp_path):
    (rules := tmp_path / "short.toml").write_text("target = 500")
    game = ("play", "--rules", rules, "--pace", "instant", "--database", tmp_path / "games.db")
    assert "counts only with" in handfoot(*game, stdin="quit\n").stderr
    to_points = handfoot(*game, "--length", "points", stdin="quit\n")
    assert (to_points.stderr, "Round 1, to 500" in to_points.stdout) == ("", True)


@pytest.mark.parametrize("landing", ["signal.raise_signal(signal.SIGINT)", "Interrupted()"])
def test_ctrl_c_while_it_loads_ends_it_quietly_even_from_a_callback(landing):
    code = f"""if True:
        import signal, sys, time
        from handfoot.__main__ import start

        class Interrupted:
            def __del__(self):
                signal.raise_signal(signal.SIGINT)

        def loading(event, details):
            if event == "import" and details[0] == "typer":
                {landing}
                for _ in range(1000):
                    time.sleep(0.01)

        signal.signal(signal.SIGINT, signal.default_int_handler)
        sys.addaudithook(loading)
        start()
    """
    done = subprocess.run([sys.executable, "-c", code, "--version"], capture_output=True, text=True)
    assert (done.returncode, done.stdout, done.stderr) == (130, "", "")
