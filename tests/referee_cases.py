"""Records with the answers of an independent referee, by name."""

import json
from pathlib import Path

_LINES = (Path(__file__).parent / "data/referee-cases.jsonl").read_text().splitlines()
CASES = {case["name"]: case for case in map(json.loads, _LINES)}
