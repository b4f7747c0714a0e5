"""The teacher's view of a class and of each student."""

from tutor.ui.pages.page import Page
from tutor.ui.teacher.results.class_page import ClassPage
from tutor.ui.teacher.results.example_page import ExamplePage
from tutor.ui.teacher.results.flow import open_results
from tutor.ui.teacher.results.needs_page import NeedsPage
from tutor.ui.teacher.results.replay_page import ReplayPage
from tutor.ui.teacher.results.student_page import StudentPage
from tutor.ui.teacher.results.teach_page import TeachPage

__all__ = ["PAGES", "open_results"]

PAGES: tuple[type[Page], ...] = (ClassPage, NeedsPage, TeachPage, ExamplePage, StudentPage, ReplayPage)
