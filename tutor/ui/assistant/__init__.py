"""Where a student brings a question of their own."""

from tutor.ui.assistant.argument_page import ArgumentPage
from tutor.ui.assistant.asking import AskingPage
from tutor.ui.assistant.flow import OwnQuestionFlow
from tutor.ui.assistant.start_page import StartPage
from tutor.ui.assistant.statement_page import StatementPage
from tutor.ui.pages.page import Page

__all__ = ["PAGES", "OwnQuestionFlow"]

PAGES: tuple[type[Page], ...] = (StartPage, ArgumentPage, StatementPage, AskingPage)
