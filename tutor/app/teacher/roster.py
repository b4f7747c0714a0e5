"""Puts a class list into the store, after showing what that would change."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from tutor.app.classes.sharing import Sharing
from tutor.app.teacher.area import TeacherArea
from tutor.base.clock import Clock
from tutor.base.errors import TutorError
from tutor.base.messages import Messages
from tutor.model.classes import class_key, spellings
from tutor.model.names import alphabetical
from tutor.rosters.corrections import correction
from tutor.rosters.model import Entry
from tutor.store.matching import merge_the_obvious
from tutor.store.records import Student
from tutor.store.sealed.memory import MemoryDatabase
from tutor.store.store import Store

# A namesake is new, though someone of that name is listed in another class.
Effect = Literal["new", "namesake", "known", "moved"]


@dataclass(frozen=True)
class Change:
    entry: Entry
    effect: Effect
    student: Student | None = None  # the one who is known, moved or a namesake

    @property
    def doubts(self) -> tuple[TutorError, ...]:
        """None about a student who is listed with a surname, and will stay as they are."""
        settled = self.effect == "known" and self.student is not None and bool(self.student.surname)
        return () if settled else self.entry.doubts

    def effect_text(self, say: Messages) -> str:
        before = self.student and self.student.class_name
        return say(f"teacher.effect.{self.effect}", before=before or say("teacher.no_class"))

    def text(self, say: Messages) -> str:
        class_name = self.entry.class_name or say("teacher.no_class")
        return f"{self.entry.name} · {class_name} · {self.effect_text(say)}"


def preview(area: TeacherArea, entries: Sequence[Entry], *, moving: bool = False) -> list[Change]:
    """`moving` takes a listed name in another class for the same student, as in a new school year."""
    return _changes(area.store.students.all(archived_too=True), entries, moving)


def apply(area: TeacherArea, entries: Sequence[Entry], *, moving: bool = False) -> list[Change]:
    """All or nothing. With no class, a profile made under a listed name joins the listed one."""
    with area.store.students.changing(area.clock()) as roll:
        changes = _changes(roll.everyone(), entries, moving)
        for change in changes:
            entry = change.entry
            if change.effect in ("new", "namesake"):
                roll.enrol(entry.name, entry.surname, entry.class_name)
            elif change.student and (news := _news(change, change.student)):
                roll.say(change.student.id, **news)
        if not area.held:
            merge_the_obvious(roll)
    area.sharing.send_soon()
    return changes


def add_student(area: TeacherArea, name: str, surname: str, class_name: str) -> None:
    """As a list of one row would, except that being listed already is a refusal."""
    entry = correction(Entry("", "", None, 0), name, surname, class_name)
    [change] = preview(area, [entry])
    if change.effect == "known" and (known := change.student):
        raise TutorError("teacher.add.archived" if known.archived else "teacher.add.known", name=known.name)
    apply(area, [entry])


def waiting_list(sharing: Sharing, folder: Path, clock: Clock) -> TeacherArea:
    """To import a list into while its class is still to be made. It is only in memory."""
    return TeacherArea(Store.on(MemoryDatabase(folder), folder), sharing, clock)


def entries_of(area: TeacherArea) -> list[Entry]:
    return [
        Entry(one.name, one.surname, one.class_name, at) for at, one in enumerate(area.store.students.all())
    ]


def _news(change: Change, student: Student) -> dict[str, object]:
    """A listed name is left alone, unless the teacher has corrected it or only its surname was unknown."""
    entry = change.entry
    news: dict[str, object] = {"class_name": entry.class_name} if change.effect == "moved" else {}
    if entry.corrected:
        news |= {"name": entry.name, "surname": entry.surname}
    elif entry.surname and not student.surname and entry.name == student.name:
        news["surname"] = entry.surname
    return news


def summary_text(changes: Sequence[Change], say: Messages) -> str:
    effects = [change.effect for change in changes]
    new = effects.count("new") + effects.count("namesake")
    return say("teacher.import.summary", new=new, known=effects.count("known"), moved=effects.count("moved"))


def _changes(students: Sequence[Student], entries: Sequence[Entry], moving: bool) -> list[Change]:
    """Each listed student answers for one row at most, so two rows with one name stay two students."""
    shown = spellings(entry.class_name for entry in entries) | spellings(one.class_name for one in students)
    entries = [replace(entry, class_name=shown.get(class_key(entry.class_name))) for entry in entries]
    free: dict[tuple[str, ...], list[Student]] = defaultdict(list)
    for student in (one for one in students if one.listed):
        free[_words(student.name)].append(student)

    def namesakes_of(entry: Entry) -> list[Student]:
        alike = (one for one in free[_words(entry.name)] if _is_the_name(entry, one))
        return sorted(alike, key=lambda one: alphabetical(one.name) != alphabetical(entry.name))

    found: dict[int, Change] = {}
    for at, entry in enumerate(entries):
        if same := next((one for one in namesakes_of(entry) if one.class_name == entry.class_name), None):
            free[_words(entry.name)].remove(same)
            found[at] = Change(entry, "known", same)
    for at, entry in ((at, entry) for at, entry in enumerate(entries) if at not in found):
        namesakes = [one for one in namesakes_of(entry) if not one.archived]
        other = min(namesakes, key=lambda one: one.class_name is not None, default=None)
        if other and (moving or None in (entry.class_name, other.class_name)):
            free[_words(entry.name)].remove(other)
            found[at] = Change(entry, "moved" if entry.class_name else "known", other)
        else:
            found[at] = Change(entry, "namesake" if other else "new", other)
    return [found[at] for at in range(len(entries))]


def _words(name: str) -> tuple[str, ...]:
    return tuple(sorted(alphabetical(name))) or (name,)


def _is_the_name(entry: Entry, student: Student) -> bool:
    """Luca De Maria is De Maria Luca, and is not Maria De Luca."""
    return student.answers_to(entry.name) or Student("", entry.name, surname=entry.surname).answers_to(
        student.name
    )
