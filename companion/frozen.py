"""A frozen dataclass that is quick to define.

`@dataclass(frozen=True)` compiles six methods for each class, which for all our classes is a quarter of the device's
start. `@frozen` compiles only `__init__`. `field`, `replace` and `match` work as usual.
"""

from dataclasses import FrozenInstanceError, dataclass, field, fields
from operator import attrgetter
from typing import Any, TypeVar, dataclass_transform

Class = TypeVar("Class", bound=type[Any])


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def frozen(cls: Class) -> Class:
    """Make the class a dataclass whose fields cannot change. Two objects are equal when their class and fields are."""
    dataclass(cls, eq=False, repr=False)
    compared = attrgetter("__class__", *(each.name for each in fields(cls) if each.compare))
    methods = {
        "__eq__": lambda self, other: type(self) is type(other) and compared(self) == compared(other),
        "__hash__": lambda self: hash(compared(self)),
        "__repr__": _describe,
        "__setattr__": _set_once,
    }
    for name, method in methods.items():
        setattr(cls, name, method)
    return cls


def _describe(self: Any) -> str:
    values = (f"{each.name}={getattr(self, each.name)!r}" for each in fields(self) if each.repr)
    return f"{type(self).__qualname__}({', '.join(values)})"


def _set_once(self: object, name: str, value: object) -> None:
    if name in self.__dict__:
        raise FrozenInstanceError(f"cannot assign to field {name!r}")
    self.__dict__[name] = value
