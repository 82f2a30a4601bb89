"""Write web/src/wire/X.ts for each handfoot.server.wire.X: `python scripts/wire_types.py`."""

import importlib
import json
import pkgutil
import subprocess
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema
from typing_extensions import TypeAliasType

from handfoot.server import wire
from handfoot.server.wire.base import Input, Output

WEB = Path(__file__).parents[1] / "web"
FOLDER = WEB / "src" / "wire"

_COMPILE = """
import { readFileSync } from "node:fs";
import { compile } from "json-schema-to-typescript";
const options = {
  bannerComment: "", additionalProperties: false, ignoreMinAndMaxItems: true,
  unreachableDefinitions: true, style: { printWidth: 100, bracketSpacing: true },
};
const schemas = JSON.parse(readFileSync(0, "utf8"));
console.log(JSON.stringify(await Promise.all(schemas.map((s) => compile(s, "Root", options)))));
"""


class _Untitled(GenerateJsonSchema):
    """A field with a title would become a type of its own."""

    def field_title_should_be_set(self, schema: object) -> bool:
        return False


def typescript() -> dict[Path, str]:
    """Each file as it should be."""
    names = [module.name for module in pkgutil.iter_modules(wire.__path__)]
    schemas, imports = zip(*map(_schema, names), strict=True)
    node = ["node", "--input-type=module", "--eval", _COMPILE]
    compiled = subprocess.check_output(node, input=json.dumps(schemas), cwd=WEB, text=True)
    files = {}
    for name, lines, text in zip(names, imports, json.loads(compiled), strict=True):
        banner = f"// Generated from server/wire/{name}.py by scripts/wire_types.py. Do not edit."
        parts = [banner, "\n".join(lines), _without_root(text)]
        files[FOLDER / f"{name}.ts"] = "\n\n".join(filter(None, parts)) + "\n"
    return files


def _types(name: str) -> dict[str, Any]:
    """The public models and named aliases that a module holds, its own or imported."""
    module = importlib.import_module(f"{wire.__name__}.{name}")
    return {
        key: value
        for key, value in vars(module).items()
        if not key.startswith("_")
        and value not in (Input, Output)
        and (
            isinstance(value, TypeAliasType)
            or (isinstance(value, type) and issubclass(value, Input | Output))
        )
    }


def _schema(name: str) -> tuple[dict[str, Any], list[str]]:
    """A module's schema, in which other modules' types are only named, and its import lines."""
    types = _types(name)
    homes = {value.__name__: value.__module__.rpartition(".")[2] for value in types.values()}
    own = [value for value in types.values() if homes[value.__name__] == name]
    _, schema = TypeAdapter.json_schemas(
        [(value, "serialization", TypeAdapter(value)) for value in own], schema_generator=_Untitled
    )
    imported: dict[str, set[str]] = {}

    def resolved(node: Any) -> Any:
        if isinstance(node, list):
            return [resolved(item) for item in node]
        if not isinstance(node, dict):
            return node
        node = {key: resolved(value) for key, value in node.items()}
        if "$ref" not in node:
            return node
        target = node.pop("$ref").rpartition("/")[2]
        if target == "JsonValue":
            return node | {"tsType": "unknown"}
        home = homes.get(target) or _home(target)
        if home != name:
            imported.setdefault(home, set()).add(target)
        return node | {"tsType": target}

    definitions = {v.__name__: resolved(schema["$defs"][v.__name__]) for v in own}
    lines = [
        f'import type {{ {", ".join(sorted(targets))} }} from "./{home}";'
        for home, targets in sorted(imported.items())
    ]
    return {"type": "object", "$defs": definitions}, lines


def _home(target: str) -> str:
    """The module of a type that is reached only through an inherited field."""
    (home,) = {
        value.__module__.rpartition(".")[2]
        for module in pkgutil.iter_modules(wire.__path__)
        for value in _types(module.name).values()
        if value.__name__ == target
    }
    return str(home)


def _without_root(text: str) -> str:
    """Drop the empty root that carried the definitions, and the notes that refer to it."""
    notes = ("export interface Root {}", " * This interface was referenced", " * via the `")
    kept = "\n".join(line for line in text.splitlines() if not line.startswith(notes))
    return kept.replace(" *\n */", " */").replace("/**\n */\n", "").strip()


if __name__ == "__main__":
    for path, source in typescript().items():
        path.write_text(source)
