"""Loads a student's progress."""

from collections.abc import Callable
from functools import partial

from tutor.app.student.course import Course
from tutor.course.readiness import readiness_by_day
from tutor.ui.shell.window import PageBuilder
from tutor.ui.student.gains import Ways
from tutor.ui.student.progress.page import ProgressPage
from tutor.ui.student.session import Session


def show_progress(session: Session, course: Course, ways: Ways, place: Callable[[], None]) -> None:
    def load() -> PageBuilder:
        outlook = course.outlook(session.student)
        days = list(readiness_by_day(outlook.standing, outlook.goal.test))
        return partial(ProgressPage, outlook=outlook, days=days, ways=ways, place=place)

    session.tasks.when_free(load, session.show)
