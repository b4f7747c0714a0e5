"""`immutable` behaves as a frozen dataclass does."""

import pickle
from dataclasses import dataclass, field, replace

import pytest

from tutor.immutable import immutable
from tutor.logic.formula import And, Atom, Not, Or


def shape(decorate, names):
    hidden = {"note": field(default="", compare=False, repr=False)}
    body = {"__annotations__": {**dict.fromkeys(names, int), "note": str}, **hidden}
    return decorate(type("Shape", (), body))


@pytest.mark.parametrize("names", ["", "a", "ab", "abc"])
def test_it_compares_hashes_and_shows_like_a_frozen_dataclass(names):
    ours, theirs = shape(immutable, names), shape(dataclass(frozen=True), names)
    values = range(len(names))
    one = ours(*values, "secret")
    assert (hash(one), repr(one)) == (hash(theirs(*values)), repr(theirs(*values)))
    assert one == ours(*values)
    assert one != theirs(*values)
    assert all(replace(one, **{name: 9}) != one for name in names)


def test_classes_with_the_same_fields_differ():
    parts = (Atom("A"), Not(Atom("B")))
    assert len({And(parts), Or(parts), And(parts)}) == 2
    assert pickle.loads(pickle.dumps(And(parts))) == And(parts)
