"""What a teacher is told when something was missing, forged or put back."""

from collections.abc import Collection

from tutor.base.errors import TutorError
from tutor.base.messages import Message
from tutor.store.sealed.teacher import TeacherClass

_MOST_NAMES = 8


def findings_of(held: TeacherClass) -> list[TutorError]:
    """Since the class was opened; a gap, for as long as it lasts."""
    by_kind = {"put_back": set(held.put_back), "refused": {*held.refused, *held.faulty}, "gap": held.gaps()}
    found = [
        TutorError(f"classes.found.{kind}", whose=_whose(held, boxes))
        for kind, boxes in by_kind.items()
        if boxes
    ]
    others = {"classes.found.newer": held.newer, "classes.found.readable": held.found_readable}
    return found + [TutorError(key) for key, holds in others.items() if holds]


def _whose(held: TeacherClass, boxes: Collection[str]) -> Message:
    owners = [held.owner_of(box) for box in boxes]
    students = (held.store.students.with_id(one) for one in owners if one)
    names = sorted({one.name for one in students if one})
    listed = ", ".join([*names[:_MOST_NAMES], *(["…"] if names[_MOST_NAMES:] else [])])
    which = "class" if not names else "both" if None in owners else "students"
    return Message(f"classes.whose.{which}", names=listed)
