"""Keeps a student's test, its date, their target and their minutes a day, among their preferences."""

from dataclasses import dataclass
from pathlib import Path

from tutor.app.student.profiles import Profiles
from tutor.course.goal import MINUTES_A_DAY, USUAL_MINUTES, Goal, targets_for
from tutor.model.exam import ExamKind
from tutor.questions.mock_exam import read_exam_file
from tutor.store.records import Student

_TEST, _TARGET, _MINUTES = "goal_test", "goal_target", "goal_minutes"


@dataclass(frozen=True)
class Goals:
    profiles: Profiles
    folder: Path

    def tests(self) -> tuple[ExamKind, ...]:
        return read_exam_file(self.folder)[0].choices

    def named(self, name: str) -> ExamKind:
        return read_exam_file(self.folder)[0].named(name)

    def was_asked(self, student: Student) -> bool:
        return _MINUTES in self.profiles.preferences(student)

    def of(self, student: Student) -> Goal:
        """A test that this computer's presets lack counts as not chosen, and stays stored."""
        stored, tests = self.profiles.preferences(student), self.tests()
        test = next((one for one in tests if one.name == stored.get(_TEST)), None)
        targets = targets_for(test or tests[0]) if test or not stored.get(_TEST) else []
        return Goal(
            test or tests[0],
            test is not None,
            self.profiles.exam_date(student),
            next((one for one in targets if str(one) == stored.get(_TARGET)), None),
            next((one for one in MINUTES_A_DAY if str(one) == stored.get(_MINUTES)), USUAL_MINUTES),
        )

    def keep(self, student: Student, goal: Goal) -> None:
        self.profiles.set_exam_date(student, goal.day)
        self.profiles.remember(
            student,
            {
                _TEST: goal.test.name if goal.chosen else "",
                _TARGET: "" if goal.target is None else str(goal.target),
                _MINUTES: str(goal.minutes),
            },
        )
