"""The teacher reads results: of a class, of a student, and single questions as they were shown."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from tutor.app.teacher.area import TeacherArea
from tutor.app.teacher.students import find
from tutor.base.errors import TutorError
from tutor.model.classes import same_class
from tutor.model.question import Question
from tutor.reports.classroom.class_report import (
    ClassReport,
    Progress,
    StudentRow,
    class_history,
    class_report,
    unwatched,
)
from tutor.reports.classroom.hardest import HardTemplate, hardest_templates
from tutor.reports.classroom.scope import Period, Scope
from tutor.reports.classroom.student_report import StudentReport, student_report
from tutor.store.records import Replay

_CANDIDATES = 6  # among which an example in the teacher's language is looked for


@dataclass(frozen=True)
class PastQuestion:
    replay: Replay
    hints_before: tuple[int, ...]  # each attempt


@dataclass(frozen=True)
class Example:
    """A question that someone missed. It does not say who."""

    question: Question
    choice: int


def of_class(area: TeacherArea, scope: Scope, progress: Progress = unwatched) -> ClassReport:
    return class_report(area.store, scope, area.clock(), progress)


def of_student(area: TeacherArea, row: StudentRow, period: Period) -> StudentReport:
    return student_report(area.store, row, period)


def hardest(area: TeacherArea, report: ClassReport, progress: Progress = unwatched) -> list[HardTemplate]:
    return hardest_templates(area.store, report, progress)


def class_named(area: TeacherArea, typed: str) -> str:
    """However it is spelt."""
    classes = area.classes()
    if found := next((one for one in classes if same_class(one, typed)), None):
        return found
    raise TutorError("results.unknown_class", name=typed, classes=", ".join(classes) or "–")


def of_one(area: TeacherArea, name_or_id: str, scope: Scope) -> ClassReport:
    """With a single row, which is still compared with the whole of its class."""
    listed = [one for one in area.store.students.named(name_or_id) if scope.covers(one)]
    student = listed[0] if len(listed) == 1 else find(area, name_or_id)  # the class tells namesakes apart
    report = of_class(area, replace(scope, class_name=student.class_name or ""))
    rows = tuple(row for row in report.rows if row.student.id == student.id and scope.covers(student))
    if not rows:
        raise TutorError("results.not_among", name=name_or_id)
    return replace(report, rows=rows)


def past_questions(area: TeacherArea, showing_ids: Sequence[str]) -> list[PastQuestion]:
    history = class_history(area.store)
    return [
        PastQuestion(replay, tuple(history.hints_before_attempts(replay.showing.id)))
        for replay in area.store.history.replays(showing_ids)
    ]


def example_of_mistake(area: TeacherArea, report: ClassReport, mistake: str, lang: str) -> Example:
    return _example(area, report, lang, first_mistake=mistake)


def example_of_template(area: TeacherArea, report: ClassReport, hard: HardTemplate, lang: str) -> Example:
    """Where it can be, one in which the most tempting distractor was chosen."""
    tempting = (
        {"first_mistake": hard.distractors[0].mistake} if any(one.chosen for one in hard.distractors) else {}
    )
    return _example(area, report, lang, template=hard.template, level=hard.level, **tempting)


def _example(area: TeacherArea, report: ClassReport, lang: str, **alike: object) -> Example:
    ids = [row.student.id for row in report.rows]
    found = class_history(area.store).examples(ids, report.scope.period.span, _CANDIDATES, **alike)
    if not found:  # the student has been merged or erased since the report was made
        raise TutorError("results.no_example")
    best = max(
        area.store.history.replays(found),
        key=lambda one: (len(one.showing.question.options), one.showing.question.lang == lang),
    )
    return Example(best.showing.question, best.attempts[0].choice)
