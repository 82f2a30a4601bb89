"""The small tables: minimums, card values and bonuses."""

from collections.abc import Iterator

from handfoot.engine.options import OPTIONS
from handfoot.engine.setup import Setup
from handfoot.rulebook.parts import Figure


def values(setup: Setup) -> Iterator[Figure]:
    for part, label in _parts("values"):
        yield Figure(label, f"{getattr(setup.rules.values, part):,}")


def minimums(setup: Setup) -> Iterator[Figure]:
    bands = len(setup.rules.minimums)
    if setup.rules.length == "rounds":
        for number in range(1, bands + 1):
            yield Figure(f"Round {number}", f"{setup.minimum(number, 0):,}")
        return
    tops = [setup.target * band // bands for band in range(1, bands)]
    for top in tops:
        yield Figure(f"Up to {top:,}", f"{setup.minimum(1, top):,}")
    yield Figure(
        f"Over {tops[-1]:,}" if tops else "Any total", f"{setup.minimum(1, setup.target):,}"
    )


def bonuses(setup: Setup) -> Iterator[Figure]:
    rules = setup.rules
    for part, label in _parts("bonuses"):
        if part != "wild" or rules.wild_melds:
            yield Figure(label, f"{getattr(rules.bonuses, part):,}")
    if rules.red_threes == "bonus":
        yield Figure("Laid red 3", f"{rules.values.red_three:,}")


def _parts(key: str) -> tuple[tuple[str, str], ...]:
    numbers = OPTIONS[key].numbers
    return numbers.parts if numbers else ()
