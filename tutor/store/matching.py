"""On a computer with no class, finds the profiles that are one student. A teacher can undo each merge."""

from tutor.store.records import Student
from tutor.store.students import Roll


def merge_the_obvious(roll: Roll) -> None:
    """The result depends on who is known, and not on the order in which they came to be.

    A name proves nothing, so no work is ever filed under a profile that has a PIN, nor taken from one.
    """
    everyone = roll.everyone()
    for going in (one for one in everyone if not (one.listed or one.archived or one.has_pin)):
        others = [one for one in everyone if one != going and _fits(going, one)]
        typed_here = [one for one in others if going.handed_in and not one.handed_in]
        match [one for one in others if one.listed] or typed_here:
            case [staying] if not (staying.has_pin or roll.were_parted(going, staying)):
                roll.merge(going, staying)


def _fits(going: Student, staying: Student) -> bool:
    in_its_class = not staying.listed or going.class_name in (None, staying.class_name)
    return in_its_class and staying.answers_to(going.name)
