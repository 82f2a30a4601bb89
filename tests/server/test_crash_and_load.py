"""Short runs of the crash and load scripts."""

import json
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]


def script(path, *flags):
    return subprocess.check_output([sys.executable, ROOT / path, *flags], text=True, timeout=300)


def test_no_acknowledged_move_is_lost_or_doubled_by_kill_9():
    figures = json.loads(script("bench/crash.py", "--kills", "3", "--tables", "4"))
    assert figures["acknowledged"] and figures["games_replayed"] == 4
    assert figures["lost"] == figures["doubled"] == 0


def test_the_load_run_makes_its_moves():
    figures = json.loads(script("bench/load.py", "--tables", "5", "--seconds", "2", "--json"))
    assert (figures["moves"], figures["errors"], figures["lost"]) == (5, 0, 0)
    assert all(figures[name] > 0 for name in ("p50_ms", "p99_ms", "rss_mb", "floor_p99_ms"))
