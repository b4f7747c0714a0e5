"""A new school year: whole classes are renamed, promoted or archived, and old ones erased."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import timedelta

from tutor.app.dates import date_text
from tutor.app.teacher.area import TeacherArea
from tutor.app.teacher.students import forget_the_erased
from tutor.base.errors import TutorError
from tutor.base.local_time import local_day
from tutor.base.messages import Message, Messages
from tutor.model.classes import (
    Move,
    archive_names,
    class_key,
    is_in_the_last_year,
    next_year,
    standard_class,
    year_of_archive,
)
from tutor.model.names import clean_name
from tutor.store import class_changes
from tutor.store.audiences import addressed
from tutor.store.class_changes import ClassChange
from tutor.store.students import Roll

_RECENT = timedelta(days=240)  # a promotion within it is probably this year's


@dataclass(frozen=True)
class SchoolClass:
    name: str
    students: int  # not counting the archived, unless all of them are
    archived: bool

    def text(self, say: Messages) -> str:
        return say("years.archived_size" if self.archived else "years.size", count=self.students)


@dataclass(frozen=True)
class School:
    """The classes as they stood when it was read. A plan made from it holds only while they do."""

    classes: tuple[SchoolClass, ...]
    assigned: frozenset[str]  # the classes that assignments name
    history: tuple[ClassChange, ...]
    year: int

    def named(self, typed: str) -> SchoolClass:
        if found := next((one for one in self.classes if class_key(one.name) == class_key(typed)), None):
            return found
        names = ", ".join(one.name for one in self.classes)
        raise TutorError("results.unknown_class", name=typed, classes=names or "–")

    @property
    def active(self) -> list[SchoolClass]:
        return [one for one in self.classes if not one.archived]

    @property
    def last(self) -> ClassChange:
        if not self.history:
            raise TutorError("years.undo.nothing")
        return self.history[-1]

    def archived_until(self, year: int) -> list[SchoolClass]:
        dated = ((one, year_of_archive(one.name)) for one in self.classes if one.archived)
        return [one for one, its in dated if its and its <= year]


@dataclass(frozen=True)
class Plan:
    school: School
    moves: tuple[Move, ...]
    promotion: bool = False
    remarks: tuple[Message, ...] = ()

    @property
    def lines(self) -> list[Message]:
        return [*map(move_message, self.moves), *self.remarks]


def school_of(area: TeacherArea) -> School:
    """With all that the teacher's other computers have done."""
    area.refresh()
    with area.store.students.changing(area.clock()) as roll:
        return _read(area, roll)


def renaming(school: School, name: str, typed: str) -> Plan:
    if not typed.strip():
        raise TutorError("years.name_needed")
    return _planned(school, [Move(school.named(name).name, standard_class(clean_name(typed)))])


def archiving(school: School, name: str) -> Plan:
    if (found := school.named(name)).archived:
        raise TutorError("years.archived_already", name=found.name)
    return _planned(school, [], [found.name])


def promoting(area: TeacherArea, school: School, say: Messages, names: Sequence[str] = ()) -> Plan:
    """Every class, unless some are named. Those in their last year are archived."""
    chosen = list(dict.fromkeys(map(school.named, names))) or school.active
    if gone := next((one for one in chosen if one.archived), None):
        raise TutorError("years.archived_already", name=gone.name)
    moves = [Move(one.name, after) for one in chosen if (after := next_year(one.name))]
    leaving = [one.name for one in chosen if is_in_the_last_year(one.name)]
    staying = [one.name for one in chosen if not (next_year(one.name) or one.name in leaving)]
    if not (moves or leaving):
        raise TutorError("years.nothing_to_promote")
    remarks = [Message("years.staying", names=", ".join(staying), count=len(staying))] if staying else []
    again = {class_key(one.name) for one in chosen}
    recent = [
        one.at
        for one in school.history
        if one.promotion
        and area.clock() - one.at < _RECENT
        and again & {class_key(move.after) for move in one.moves}
    ]
    remarks += [Message("years.promoted_lately", date=date_text(local_day(at), say)) for at in recent[-1:]]
    return Plan(school, _planned(school, moves, leaving).moves, True, tuple(remarks))


def carry_out(area: TeacherArea, plan: Plan) -> None:
    with _unchanged(area, plan.school) as roll:
        class_changes.make(roll, plan.moves, area.clock(), promotion=plan.promotion)


def undoing(school: School) -> list[Message]:
    return [Message("years.move.back", before=one.before, after=one.after) for one in school.last.moves]


def undo(area: TeacherArea, school: School) -> None:
    with _unchanged(area, school) as roll:
        class_changes.undo(roll, school.last, area.clock())


def erasing(classes: Sequence[SchoolClass]) -> Message:
    """The warning. Only what has been archived can be erased, so that one slip erases nobody."""
    if not classes:
        raise TutorError("years.erase.nothing")
    if active := next((one for one in classes if not one.archived), None):
        raise TutorError("years.erase.archive_first", name=active.name)
    names, count = ", ".join(one.name for one in classes), sum(one.students for one in classes)
    return Message("years.erase.warning", names=names, count=count)


def erase(area: TeacherArea, school: School, classes: Sequence[SchoolClass]) -> None:
    erasing(classes)
    with _unchanged(area, school) as roll:
        class_changes.erase(roll, [one.name for one in classes], area.clock())
    forget_the_erased(area)


def move_message(move: Move) -> Message:
    key = "years.move.archived" if move.archives else "years.move.renamed"
    return Message(key, before=move.before, after=move.after)


def _planned(school: School, moves: Sequence[Move], leaving: Iterable[str] = ()) -> Plan:
    """What is left of an earlier class, under a name that is now wanted, is archived out of the way."""
    taken = {class_key(name): name for name in (*school.assigned, *(one.name for one in school.classes))}
    active, going = {class_key(one.name) for one in school.active}, list(leaving)
    vacated = set(map(class_key, (*going, *(one.before for one in moves))))
    for key in (class_key(one.after) for one in moves):
        if key in active - vacated:
            raise TutorError("years.name_taken", name=taken[key])
        if key in taken.keys() - vacated:
            going.append(taken[key])
    used, planned = {*taken, *(class_key(one.after) for one in moves)}, list(moves)
    for name in going:
        free = next(one for one in archive_names(name, school.year) if class_key(one) not in used)
        used.add(class_key(free))
        planned.append(Move(name, free, archives=True))
    return Plan(school, tuple(planned))


def _read(area: TeacherArea, roll: Roll) -> School:
    everyone = [one for one in roll.everyone() if one.class_name]
    sizes = Counter(str(one.class_name) for one in everyone)
    active = Counter(one.class_name for one in everyone if not one.archived)
    classes = (SchoolClass(name, active[name] or size, not active[name]) for name, size in sizes.items())
    return School(
        tuple(sorted(classes, key=lambda one: (one.archived, one.name.casefold()))),
        frozenset(addressed(roll.connection).values()),
        tuple(class_changes.changes(roll)),
        local_day(area.clock()).year,
    )


@contextmanager
def _unchanged(area: TeacherArea, school: School) -> Iterator[Roll]:
    """Or a promotion that another computer has just made would be made twice."""
    area.refresh()
    with area.store.students.changing(area.clock()) as roll:
        if _read(area, roll) != school:
            raise TutorError("years.changed_meanwhile")
        yield roll
    area.sharing.send_soon()
