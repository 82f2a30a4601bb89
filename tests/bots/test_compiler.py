"""The cache of compiled code."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import handfoot

# It stands in for the model: a compiled function that calls into another file of the policy.
PROBE = """
from handfoot.bots.counts.sets import has

def probe():
    return has(2, 1)
"""
RUN = """
from handfoot.bots.compiler import compiled
from handfoot.bots.counts.probe import probe
fast = compiled(probe)
print(fast(), "cached" if fast.stats.cache_hits else "compiled")
"""


@pytest.fixture
def counts(tmp_path):
    source = Path(handfoot.__file__).parent
    ignore = shutil.ignore_patterns("__pycache__", "static")
    counts = shutil.copytree(source, tmp_path / "handfoot", ignore=ignore) / "bots/counts"
    (counts / "probe.py").write_text(PROBE)
    return counts


def run(root):
    env = {key: value for key, value in os.environ.items() if key != "NUMBA_CACHE_DIR"}
    env |= dict.fromkeys(("HOME", "XDG_CACHE_HOME"), str(root / "home")) | {"PYTHONPATH": str(root)}
    return subprocess.check_output(
        [sys.executable, "-c", RUN], env=env, cwd=root, text=True
    ).strip()


def test_an_edit_to_any_file_of_the_policy_compiles_afresh(counts, tmp_path):
    assert [run(tmp_path), run(tmp_path)] == ["1 compiled", "1 cached"]
    sets = counts / "sets.py"
    sets.write_text(sets.read_text().replace("(kinds >> kind) & 1", "7"))
    assert run(tmp_path) == "7 compiled"


def test_a_read_only_install_caches_in_the_users_folder_or_not_at_all(counts, tmp_path):
    # A file in a folder's place stops even root from writing there.
    (counts / "__pycache__").touch()
    assert [run(tmp_path), run(tmp_path)] == ["1 compiled", "1 cached"]
    shutil.rmtree(tmp_path / "home")
    (tmp_path / "home").touch()
    assert run(tmp_path) == "1 compiled"
