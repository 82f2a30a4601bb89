"""Frozen dataclasses that are quick to make, for the values that every move makes anew.

A frozen dataclass sets each field through `object.__setattr__`, at four times the cost for
a view. These are the same in use, but are filled in as a writable subclass and then frozen.
"""

from dataclasses import MISSING, dataclass, field, fields
from typing import TYPE_CHECKING, Any, TypeVar, dataclass_transform

_T = TypeVar("_T")

if TYPE_CHECKING:
    derived = property
else:

    class derived(property):  # noqa: N801
        """A property of a `value` that is worked out once, when the value is made."""


@dataclass_transform(frozen_default=True)
def value(cls: type[_T]) -> type[_T]:
    getters = {name: got.fget for name, got in vars(cls).items() if isinstance(got, derived)}
    cls.__annotations__ = cls.__annotations__ | dict.fromkeys(getters, object)
    for name in getters:
        setattr(cls, name, field(init=False, repr=False, compare=False))
    frozen: Any = dataclass(frozen=True, slots=True, init=False)(cls)
    setters = {"__setattr__": object.__setattr__, "__delattr__": object.__delattr__}
    writable = type(cls.__name__, (frozen,), {"__slots__": (), **setters})
    given = [each for each in fields(frozen) if each.init]
    lines = [
        f"def __init__(self, {', '.join(each.name for each in given)}):",
        "become(self, writable)",
        *(f"self.{each.name} = {each.name}" for each in given),
        *(f"self.{name} = {name}(self)" for name in getters),
        "self.__class__ = frozen",
    ]
    become = vars(object)["__class__"].__set__
    names = {"become": become, "writable": writable, "frozen": frozen, **getters}
    exec("\n    ".join(lines), names)
    frozen.__init__ = init = names["__init__"]
    init.__defaults__ = tuple(each.default for each in given if each.default is not MISSING)
    return frozen  # type: ignore[no-any-return]
