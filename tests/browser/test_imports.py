"""Biome refuses a cycle among the page's files. This refuses one among its folders."""

import re
from collections import defaultdict
from graphlib import TopologicalSorter
from pathlib import Path

SOURCE = Path(__file__).parents[2].resolve() / "web" / "src"


def test_the_pages_folders_import_one_way():
    uses = defaultdict(set)
    for file in SOURCE.rglob("*.ts*"):
        for path in re.findall(r'(?:from |import\(?\s?)"(\.[^"]+)"', file.read_text()):
            uses[file.parent] |= {(file.parent / path).resolve().parent} - {file.parent}
    order = list(TopologicalSorter(uses).static_order())
    assert order.index(SOURCE / "ui") < order.index(SOURCE / "table") < order.index(SOURCE / "app")
