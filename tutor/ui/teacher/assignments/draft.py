"""An assignment or a test as it is being filled in."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from secrets import randbits

from tutor.app.dates import read_exam_date, read_period
from tutor.app.teacher import assignments, class_tests
from tutor.app.teacher.area import TeacherArea
from tutor.app.teacher.papers import SECRET_BITS
from tutor.base.local_time import local_day
from tutor.model.assignment import Assignment
from tutor.model.classes import same_class
from tutor.model.selection import Pick
from tutor.questions.topics import TOPICS
from tutor.store.records import Student
from tutor.ui.widgets.fields import Draft

_SEED_BITS = 31  # of an assignment, whose seed a teacher may want to type


@dataclass
class AssignmentDraft:
    is_test: bool
    classes: Sequence[str]
    own: Mapping[str, str]  # the names of the teacher's templates, by id
    students: Sequence[Student]  # who have cards
    prepared: Mapping[str, int]  # the extra time, in percent, of those who always have some
    texts: Draft = field(default_factory=Draft)
    class_name: str = ""
    topics: set[str] = field(default_factory=set)
    templates: set[str] = field(default_factory=set)
    level: int = 0
    count: int = 10
    same_for_all: bool = False
    minutes: int = 30  # 0 for no timer
    given_more: set[str] = field(default_factory=set)  # the ids of students
    extra_minutes: int = 10
    seed: int = 0
    picks: tuple[Pick, ...] = ()

    def __post_init__(self) -> None:
        self.seed = self.seed or randbits(SECRET_BITS if self.is_test else _SEED_BITS)
        self._picked_from, self._at_first = self._sources, self._everything

    @property
    def has_changed(self) -> bool:
        return self._everything != self._at_first

    @property
    def entrants(self) -> list[Student]:
        return [
            one for one in self.students if self.class_name and same_class(self.class_name, one.class_name)
        ]

    @property
    def can_pick(self) -> bool:
        """A test's variants follow its questions, place by place."""
        return self.is_test or self.same_for_all

    @property
    def picks_in_force(self) -> tuple[Pick, ...]:
        """They mean nothing once the topics, the level or the count have changed."""
        holds = self.can_pick and self._picked_from == self._sources and len(self.picks) == self.count
        return self.picks if holds else ()

    def key_of(self, words: str) -> str:
        return f"setting.test.{words}" if self.is_test else f"teacher.assign.{words}"

    def pick(self, picks: tuple[Pick, ...], count: int) -> None:
        self.picks, self.count, self._picked_from = picks, count, self._sources

    def planned(self, area: TeacherArea) -> Assignment:
        due = self.texts["due"].strip()
        plan = assignments.planned(
            area,
            self.texts["title"],
            self.class_name or None,
            [topic for topic in TOPICS if topic in self.topics],
            self.level or None,
            self.count,
            read_exam_date(due, local_day(area.clock())) if due else None,
            self.same_for_all,
            sorted(self.templates),
            self.seed,
        )
        return replace(plan, picks=self.picks_in_force)

    def hand_out(self, area: TeacherArea, lang: str, progress: class_tests.Progress) -> Assignment:
        plan, texts = self.planned(area), self.texts
        if not self.is_test:
            return assignments.assign(area, plan)
        period = read_period(texts["day"], texts["opens"], texts["closes"], area.clock())
        is_timed = self.minutes or period
        extra = {
            one.id: self.extra_minutes for one in self.entrants if is_timed and one.id in self.given_more
        }
        questions = assignments.questions_in(area, plan, lang)
        class_tests.set_test(area, plan, questions, self.minutes or None, period, extra, progress)
        return plan

    @property
    def _sources(self) -> object:
        return sorted(self.topics), sorted(self.templates), self.level

    @property
    def _everything(self) -> object:
        typed = {name: text.strip() for name, text in self.texts.typed.items() if text.strip()}
        times = self.minutes, sorted(self.given_more), self.extra_minutes
        return typed, self._sources, self.class_name, self.count, self.same_for_all, times, self.picks
