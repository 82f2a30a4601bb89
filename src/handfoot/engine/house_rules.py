"""Rules to and from plain data: a record's `rules`, a rules file, the editor's form."""

import json
from collections.abc import Collection, Mapping
from dataclasses import asdict, is_dataclass, replace
from difflib import get_close_matches
from typing import Any, TypeVar

from handfoot.engine.cards import NATURAL_RANKS
from handfoot.engine.errors import SetupError
from handfoot.engine.options import OPTIONS, Numbers, Option
from handfoot.engine.rules import CALIFORNIA, Piles, Rules, Values

PRESETS: dict[str, Rules] = {
    "california": CALIFORNIA,
    "classic": Rules(
        hand_size=13,
        foot_size=13,
        upcard=True,
        take_count=7,
        take_short=True,
        take_needs_pair=True,
        wild_limit="half",
        piles="seven",
        meld_black_threes=False,
        piles_to_go_out=Piles(clean=2, dirty=2, wild=1),
        partners_must_reach_foot=True,
    ),
    "simple": Rules(
        upcard=True,
        take_count=7,
        take_short=True,
        take_needs_pair=True,
        take_wild=False,
        wild_melds=False,
        max_wilds=3,
        meld_black_threes=False,
        piles_to_go_out=Piles(clean=1, dirty=1),
        ask_partner=False,
        last_discard="required",
    ),
    "penalty-threes": Rules(
        hand_size=14,
        foot_size=14,
        take_count=7,
        take_needs_pair=True,
        wild_melds=False,
        max_wilds=3,
        red_threes="penalty",
        values=Values(red_three=500, black_three=0),
        meld_black_threes=False,
        piles="open",
        piles_to_go_out=Piles(clean=1, dirty=1),
        last_discard="required",
    ),
}

_LONGEST_QUOTE = 40
_Name = TypeVar("_Name", bound=str)


def read_rules(data: Mapping[str, object]) -> Rules:
    """A preset and the options that differ from it, checked. Raises `SetupError`."""
    given = known_keys(data, ["preset", *OPTIONS], "rule")
    rules = PRESETS[known_name(given.pop("preset", "california"), PRESETS, "preset")]
    changes: dict[str, Any] = {key: _read(OPTIONS[key], raw, rules) for key, raw in given.items()}
    rules = replace(rules, **changes)
    _check_agreement(rules)
    return rules


def write_rules(rules: Rules) -> dict[str, object]:
    """The nearest preset and what differs from it. `read_rules` gives the same rules back."""
    preset = min(PRESETS, key=lambda name: len(differences(rules, PRESETS[name])))
    return {"preset": preset, **differences(rules, PRESETS[preset])}


def differences(rules: Rules, base: Rules = CALIFORNIA) -> dict[str, object]:
    """The options in which `rules` differs from `base`, as plain data."""
    changed: dict[str, object] = {}
    for key in OPTIONS:
        mine, theirs = plain_value(rules, key), plain_value(base, key)
        if mine == theirs:
            continue
        if key != "piles_to_go_out" and isinstance(mine, dict) and isinstance(theirs, dict):
            mine = {part: number for part, number in mine.items() if number != theirs[part]}
        changed[key] = mine
    return changed


def plain_value(rules: Rules, key: str) -> object:
    """An option's value as JSON would hold it."""
    value = getattr(rules, key)
    if is_dataclass(value) and not isinstance(value, type):
        return asdict(value)
    return list(value) if isinstance(value, tuple) else value


def known_keys(data: Mapping[str, object], names: Collection[str], what: str) -> dict[str, object]:
    """`data` under the proper spelling of its keys, each of which must be one of `names`."""
    found: dict[str, object] = {}
    for key, value in data.items():
        name = known_name(key, names, what)
        if name in found:
            raise SetupError(f'The {what} "{name}" is given twice.')
        found[name] = value
    return found


def known_name(raw: object, names: Collection[_Name], what: str) -> _Name:
    """The one of `names` that `raw` spells, in any letter case and spacing."""
    spelt = _squeezed(raw)
    for name in names:
        if _squeezed(name) == spelt:
            return name
    close = get_close_matches(str(spelt)[:_LONGEST_QUOTE], names, n=1)
    advice = f'Did you mean "{close[0]}"?' if close else f"Choose from: {', '.join(names)}."
    raise SetupError(f"Unknown {what} {quoted(raw)}. {advice}")


def quoted(raw: object) -> str:
    """A value as it was typed, cut short for a message."""
    if isinstance(raw, Mapping):
        return "a table"
    if isinstance(raw, list | tuple):
        return f"a list of {len(raw)}"
    text = json.dumps(raw, ensure_ascii=False, default=str)
    return text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "..."


def _squeezed(raw: object) -> object:
    """Letter case, spaces, hyphens and underscores never tell two names apart."""
    if not isinstance(raw, str):
        return raw
    return "".join(raw.lower().replace("-", " ").replace("_", " ").split())


def _read(option: Option, raw: object, preset: Rules) -> object:
    # TOML has no null, so "none" stands for it.
    spelt = None if _squeezed(raw) == "none" else _squeezed(raw)
    for choice in option.choices:
        if type(spelt) is type(choice.value) and spelt == choice.value:
            return choice.value
    numbers = option.numbers
    if numbers and numbers.parts and isinstance(raw, Mapping):
        parts = known_keys(raw, dict(numbers.parts), f"{option.key} key")
        counts = {part: _number(f"{option.key}.{part}", n, numbers) for part, n in parts.items()}
        base = Piles() if option.key == "piles_to_go_out" else getattr(preset, option.key)
        return replace(base, **counts)
    if numbers and numbers.most and isinstance(raw, list | tuple) and 0 < len(raw) <= numbers.most:
        return tuple(_number(f"Each of {option.key}", number, numbers) for number in raw)
    if numbers and not numbers.parts and not numbers.most and _fits(raw, numbers):
        return raw
    raise SetupError(f"{option.key} must be {allowed(option)}, not {quoted(raw)}.")


def allowed(option: Option) -> str:
    """An option's range, in words."""
    ways = [json.dumps("none" if c.value is None else c.value) for c in option.choices]
    if numbers := option.numbers:
        span = f"from {numbers.low:,} to {numbers.high:,}"
        if numbers.parts:
            ways.append(f"a table of {', '.join(dict(numbers.parts))}, each {span}")
        elif numbers.most:
            ways.append(f"a list of 1 to {numbers.most} whole numbers {span}")
        else:
            ways.append(f"a whole number {span}")
    return " or ".join(ways)


def _fits(raw: object, numbers: Numbers) -> bool:
    return type(raw) is int and numbers.low <= raw <= numbers.high


def _number(name: str, raw: object, numbers: Numbers) -> object:
    if not _fits(raw, numbers):
        raise SetupError(
            f"{name} must be a whole number from {numbers.low:,} to {numbers.high:,}, "
            f"not {quoted(raw)}."
        )
    return raw


def _check_agreement(rules: Rules) -> None:
    needed = rules.piles_to_go_out
    if needed is None:
        return
    if needed.wild and not rules.wild_melds:
        raise SetupError("piles_to_go_out needs a wild pile, but wild_melds is false.")
    spare_wild = rules.wild_melds and not needed.wild
    ranks = len(NATURAL_RANKS) + rules.meld_black_threes + spare_wild
    too_many = needed.dirty > len(NATURAL_RANKS) or needed.clean + needed.dirty > ranks
    if rules.piles == "open" and (needed.wild > 1 or too_many):
        raise SetupError(
            f'piles_to_go_out needs {needed}, but piles = "open" allows only one pile of each rank.'
        )
