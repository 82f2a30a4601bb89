"""How long `import handfoot` takes, and how fast the engine replays: python bench/library.py"""

import statistics
import subprocess
import sys
import time

import handfoot

_RUNS = 15


def import_ms(module: str) -> float:
    code = f"import time; t = time.perf_counter(); import {module}; print(time.perf_counter() - t)"
    runs = [float(subprocess.check_output([sys.executable, "-c", code])) for _ in range(_RUNS)]
    return 1000 * statistics.median(runs)


def moves_a_second() -> float:
    game, moves = handfoot.Game(seed=1), 0
    while not game.finished:
        game.play(handfoot.hint(game.view()).move)
        moves += 1
    record, start = game.record(), time.perf_counter()
    for _ in range(_RUNS):
        handfoot.Game.from_record(record)
    return _RUNS * moves / (time.perf_counter() - start)


if __name__ == "__main__":
    ours, numpy = import_ms("handfoot"), import_ms("numpy")
    print(f"import handfoot: {ours:.0f} ms, {ours / numpy:.2f}x import numpy ({numpy:.0f} ms)")
    print(f"reading and replaying a record: {moves_a_second():,.0f} moves a second")
