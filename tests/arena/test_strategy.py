"""The strategy doc's figures hold for today's steady, on deals other than the doc's own."""

import json
import re
from pathlib import Path

import pytest

from tests.commands import handfoot

DOC = (Path(__file__).parents[2] / "docs" / "strategy.md").read_text(encoding="utf-8")
ROWS = re.findall(r"\| `(\S+)` \| (\S+) ± \d+ \| (\S+) ± \d+ \|", DOC)


def test_every_row_is_read():
    assert len(ROWS) == DOC.count("| `") > 0


@pytest.mark.parametrize(("variant", "teams", "alone"), ROWS)
def test_a_row(variant, teams, alone):
    for players, figure in ((4, teams), (2, alone)):
        table = ("--players", players, "--deals", 200, "--seed", 1, "--json")
        lead = json.loads(handfoot("arena", variant, "steady", *table).stdout)["lead_per_round"]
        stated = int(figure.replace(",", ""))
        assert lead["value"] == pytest.approx(stated, abs=lead["high"] - lead["low"])
