"""Puts a class list into the store, after showing what that would change."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Literal

from tutor.app.class_list.model import Entry
from tutor.app.teacher.area import TeacherArea
from tutor.immutable import immutable
from tutor.messages import Messages
from tutor.store.records import Student, likeness

# A namesake is new, though someone of that name is listed in another class.
Effect = Literal["new", "namesake", "known", "moved"]


@immutable
class Change:
    entry: Entry
    effect: Effect
    student: Student | None = None  # the one who is known, moved or a namesake

    def text(self, say: Messages) -> str:
        before = self.student and self.student.class_name
        effect = say(f"teacher.effect.{self.effect}", before=before or say("teacher.no_class"))
        return f"{self.entry.name} · {self.entry.class_name or say('teacher.no_class')} · {effect}"


def preview(area: TeacherArea, entries: Sequence[Entry], *, moving: bool = False) -> list[Change]:
    """`moving` takes a listed name in another class for the same student, as in a new school year."""
    return _changes(area.store.students.all(archived_too=True), entries, moving)


def apply(area: TeacherArea, entries: Sequence[Entry], *, moving: bool = False) -> list[Change]:
    """All or nothing. A profile that a student has already made under their name becomes the listed one."""
    from tutor.store.matching import merge_the_obvious

    with area.store.students.changing(area.clock()) as roll:
        changes = _changes(roll.everyone(), entries, moving)
        for change in changes:
            entry = change.entry
            if change.effect in ("new", "namesake"):
                roll.add(name=entry.name, surname=entry.surname, class_name=entry.class_name, listed=True)
            elif change.effect == "moved" and change.student:
                roll.say(change.student.id, class_name=entry.class_name)
        merge_the_obvious(roll)
    area.sharing.send_soon()
    return changes


def summary_text(changes: Sequence[Change], say: Messages) -> str:
    effects = [change.effect for change in changes]
    new = effects.count("new") + effects.count("namesake")
    return say("teacher.import.summary", new=new, known=effects.count("known"), moved=effects.count("moved"))


def _changes(students: Sequence[Student], entries: Sequence[Entry], moving: bool) -> list[Change]:
    """Each listed student answers for one row at most, so two rows with one name stay two students."""
    free: dict[tuple[str, ...], list[Student]] = defaultdict(list)
    for student in (one for one in students if one.listed):
        free[likeness(student.name)].append(student)
    found: dict[int, Change] = {}
    for at, entry in enumerate(entries):
        namesakes = free[likeness(entry.name)]
        if same := next((one for one in namesakes if _bare(one.class_name) == _bare(entry.class_name)), None):
            namesakes.remove(same)
            found[at] = Change(entry, "known", same)
    for at, entry in ((at, entry) for at, entry in enumerate(entries) if at not in found):
        namesakes = [one for one in free[likeness(entry.name)] if not one.archived]
        other = min(namesakes, key=lambda one: one.class_name is not None, default=None)
        if other and (moving or None in (entry.class_name, other.class_name)):
            free[likeness(entry.name)].remove(other)
            found[at] = Change(entry, "moved" if entry.class_name else "known", other)
        else:
            found[at] = Change(entry, "namesake" if other else "new", other)
    return [found[at] for at in range(len(entries))]


def _bare(class_name: str | None) -> str:
    """5A, 5 a and 5ª A are one class."""
    return "".join(sign for sign in (class_name or "").casefold() if sign.isalnum() and sign not in "ªº")
