"""A family's rules as a TOML file: an optional `name`, a preset, and the options that differ."""

import re
import tomllib
from io import BytesIO, TextIOWrapper
from os import PathLike
from pathlib import Path

import tomli_w

from handfoot.engine.errors import SetupError
from handfoot.engine.house_rules import PRESETS, known_name, quoted, read_rules, write_rules
from handfoot.engine.rules import Rules

MOST_BYTES = 64 * 2**10
# Strings and comments are matched first, so that only bare words lose their capitals.
_BOOLEAN = re.compile(r""""(?:[^"\\\n]|\\.)*"?|'[^'\n]*'?|#.*|\b(true|false)\b""", re.IGNORECASE)


def load_rules(name: str | PathLike[str]) -> Rules:
    """The rules of a preset, or of the file at this path. Raises `SetupError`."""
    try:
        return PRESETS[known_name(str(name), PRESETS, "preset")]
    except SetupError as not_a_preset:
        try:
            with Path(name).open("rb") as file:
                return read_rules_file(file.read(MOST_BYTES + 1))[1]
        except OSError as error:
            cause = f"{name}: {error.strerror}."
            raise SetupError(cause if Path(name).suffix else f"{cause} {not_a_preset}") from None
        except SetupError as error:
            raise SetupError(f"{name}: {error}") from None


def read_rules_file(source: bytes) -> tuple[str, Rules]:
    """The file's name for its rules, which may be empty, and the rules. Raises `SetupError`."""
    if len(source) > MOST_BYTES:
        raise SetupError(f"A rules file is at most {MOST_BYTES // 2**10} KB.")
    try:
        text = TextIOWrapper(BytesIO(source), encoding="utf-8-sig").read()
    except UnicodeDecodeError as error:
        raise SetupError(f"Not UTF-8 text at byte {error.start + 1}. Save it as UTF-8.") from None
    text = _BOOLEAN.sub(lambda m: m[0].lower() if m[1] else m[0], text)
    try:
        data = tomllib.loads(text + "\n")
    except RecursionError:
        raise SetupError("Nested too deeply to be a rules file.") from None
    except ValueError as error:
        raise SetupError(_syntax_error(str(error), text.split("\n"))) from None
    names = [data.pop(key) for key in list(data) if key.lower() == "name"] or [""]
    if len(names) > 1 or not isinstance(names[0], str):
        raise SetupError('The name is given once, in quotes, as in name = "Sunday rules".')
    return names[0].strip(), read_rules(data)


def write_rules_file(name: str, rules: Rules) -> str:
    options = {key: "none" if value is None else value for key, value in write_rules(rules).items()}
    return tomli_w.dumps(({"name": name} if name else {}) | options)


def _syntax_error(error: str, lines: list[str]) -> str:
    place = re.search(r"at line (\d+)", error)
    line = f" in {quoted(lines[int(place[1]) - 1].strip())}" if place else ""
    return (
        f"{error}{line}. Write each option once, with words in straight quotes and numbers "
        'without commas, as in length = "points" and target = 5000.'
    )
