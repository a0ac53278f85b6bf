from dataclasses import FrozenInstanceError, field, replace

import pytest

from companion.frozen import frozen
from companion.words.names import Name


@frozen
class Point:
    x: int
    y: int = 0
    note: str = field(default="", compare=False, repr=False)


class Corner(Point):
    pass


@frozen
class Nothing:
    pass


def test_objects_are_equal_when_their_class_and_their_compared_fields_are():
    assert len({Point(1), Point(1, 0, "a note"), Point(1, 2), Corner(1), Nothing(), Nothing()}) == 4
    assert Point(1) == Point(1, note="a note") != Corner(1) != (1, 0)


def test_a_field_changes_only_in_a_copy():
    point = Corner(1)
    with pytest.raises(FrozenInstanceError):
        point.y = 2
    assert (replace(point, y=2), point) == (Corner(1, 2), Corner(1, 0))


def test_the_repr_leaves_out_what_is_private():
    assert (repr(Corner(1, note="a note")), repr(Name("Freja", "Fraja"))) == ("Corner(x=1, y=0)", "Name()")
