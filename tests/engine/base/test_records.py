from dataclasses import FrozenInstanceError, field, replace

import pytest

from engine.base.records import Record


class Point(Record):
    """Has a field of each kind."""

    x: int
    y: int = 2
    tags: tuple = field(default_factory=tuple)


class Marked(Point, kw_only=True):
    """Adds one that must be named."""

    mark: str


def test_records_are_equal_however_their_fields_were_given():
    assert {Point(1), Point(1, 2), Point(y=2, x=1), replace(Point(5), x=1)} == {Point(1, 2, ())}
    assert Point(1) != Point(1, 3)
    assert Marked(1, mark="") != Point(1)
    assert repr(Marked(1, mark="a")) == "Marked(x=1, y=2, tags=(), mark='a')"


@pytest.mark.parametrize("make", [Point, lambda: Point(1, z=3), lambda: Marked(1, 2, (), "a"), lambda: Marked(1)])
def test_a_missing_or_unknown_field_is_an_error(make):
    with pytest.raises(TypeError):
        make()


def test_a_record_cannot_be_changed():
    with pytest.raises(FrozenInstanceError):
        Point(1).x = 2
