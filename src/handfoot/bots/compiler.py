"""Compiling `counts` with Numba, and packing its dataclasses as the records that it then needs."""

import hashlib
import importlib
import inspect
import pkgutil
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import fields, is_dataclass
from functools import cache
from pathlib import Path
from typing import Any, get_args

import numba
import numpy as np
from numba.extending import intrinsic, overload, register_jitable
from numpy.typing import NDArray

from handfoot.bots import counts
from handfoot.bots.counts import sets
from handfoot.engine import rules, setup

# Without Numba's runtime, code that would allocate does not compile.
_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
_SCALARS = {int: np.int64, float: np.float64, bool: np.bool_}
_MODULES = [
    importlib.import_module(f"{counts.__name__}.{module.name}")
    for module in pkgutil.iter_modules(counts.__path__)
]


def compiled(function: Callable[..., None]) -> Callable[..., None]:
    """A function of `counts` that compiles at its first call, or loads from Numba's cache."""
    # Numba sees edits only to the function's own file, but it names the cache after the function.
    function.__qualname__ = f"{function.__name__}_{_fingerprint()}"
    dispatcher = numba.njit(nogil=True, **_OPTIONS)(function)
    # Numba tries the package's folder and then the user's. With neither, each run compiles.
    with suppress(RuntimeError):
        dispatcher.enable_caching()
    return dispatcher  # type: ignore[no-any-return]


@cache
def layout(kind: type) -> np.dtype[np.void]:
    columns: list[Any] = []
    for field in fields(kind):
        if field.type == list[int]:
            assert callable(field.default_factory)
            columns.append((field.name, np.int16, len(field.default_factory())))
        elif by_seat := get_args(field.type):
            columns.append((field.name, layout(by_seat[0]), setup.MOST_PLAYERS))
        else:
            assert isinstance(field.type, type)
            columns.append((field.name, _SCALARS.get(field.type) or layout(field.type)))
    return np.dtype(columns, align=True)


def records(kind: type, values: Sequence[object] = (), length: int = 0) -> NDArray[np.void]:
    """An array of records that starts with `values`, and is blank from there up to `length`."""
    packed = np.zeros(max(length, len(values)), layout(kind))
    for record, value in zip(packed, values, strict=False):
        _pack(record, value)
    return packed


def _pack(record: Any, value: object) -> None:
    for name in record.dtype.names:
        part = getattr(value, name)
        if is_dataclass(part):
            _pack(record[name], part)
        elif not isinstance(part, list):
            record[name] = part
        elif part and is_dataclass(part[0]):
            for inner, each in zip(record[name], part, strict=False):
                _pack(inner, each)
        else:
            record[name][: len(part)] = part


@cache
def _fingerprint() -> str:
    """Of every file whose code or constants are compiled in."""
    files = [*map(inspect.getfile, (*_MODULES, rules, setup)), __file__]
    return hashlib.sha256(b"".join(Path(file).read_bytes() for file in files)).hexdigest()[:16]


def _trailing_zeros(_: Any, bits: Any) -> Any:
    def emit(context: Any, builder: Any, _: Any, arguments: Any) -> Any:
        return builder.cttz(arguments[0], context.get_constant(numba.boolean, True))

    return numba.int64(numba.int64), emit


def _population(_: Any, bits: Any) -> Any:
    return numba.int64(numba.int64), lambda _, builder, __, arguments: builder.ctpop(arguments[0])


def _register() -> None:
    trailing_zeros: Any = intrinsic(_trailing_zeros)
    population: Any = intrinsic(_population)
    overload(sets.lowest, strict=False)(lambda kinds: lambda kinds: trailing_zeros(kinds))
    overload(sets.how_many, strict=False)(lambda kinds: lambda kinds: population(kinds))
    for module in _MODULES:
        for _, function in inspect.getmembers(module, inspect.isfunction):
            if function.__module__ == module.__name__ and function not in (
                sets.lowest,
                sets.how_many,
            ):
                register_jitable(forceinline=True, **_OPTIONS)(function)


_register()
