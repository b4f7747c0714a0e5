"""The feedback experiment: the teacher's section, and a participant's way through it."""

from tutor.ui.experiment.participant import take_part
from tutor.ui.experiment.question import UnaidedQuestionPage
from tutor.ui.experiment.questionnaire import QuestionnairePage
from tutor.ui.experiment.teacher import ExperimentPage, open_experiment
from tutor.ui.pages.page import Page

__all__ = ["PAGES", "open_experiment", "take_part"]

PAGES: tuple[type[Page], ...] = (ExperimentPage, UnaidedQuestionPage, QuestionnairePage)
