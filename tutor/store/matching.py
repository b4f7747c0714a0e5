"""Finds the profiles that are one student, where nobody need be asked."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from tutor.store.identities import name_key
from tutor.store.records import Student, likeness
from tutor.store.students import Roll


def merge_the_obvious(roll: Roll) -> None:
    """The result depends on who is known, and not on the order in which they came to be."""
    namesakes: dict[tuple[str, ...], list[Student]] = defaultdict(list)
    for student in roll.active():
        namesakes[likeness(student.name)].append(student)
    for group in (group for group in namesakes.values() if len(group) > 1):
        for going, staying in _obvious(group):
            roll.merge(going, staying)


def _obvious(group: Sequence[Student]) -> Iterator[tuple[Student, Student]]:
    listed, others = [one for one in group if one.listed], [one for one in group if not one.listed]
    if listed:
        for student in others:
            fitting = [one for one in listed if student.class_name in (None, one.class_name)]
            if len(fitting) == 1:
                yield student, fitting[0]
        return
    # With no class list, a name typed on two computers of a class is one student, as it is on one computer.
    typed_here = sorted((one for one in others if not one.handed_in), key=lambda one: one.id)
    if len({name_key(one.name) for one in typed_here}) == 1 and sum(one.has_pin for one in typed_here) < 2:
        yield from ((student, typed_here[0]) for student in others if student != typed_here[0])
