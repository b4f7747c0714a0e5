"""Every page. The accessibility test fails for one that is missing here, or that it cannot reach."""

from tutor.ui.assistant import PAGES as ASSISTANT_PAGES
from tutor.ui.authoring import PAGES as AUTHORING_PAGES
from tutor.ui.experiment import PAGES as EXPERIMENT_PAGES
from tutor.ui.games.game_page import GamePage
from tutor.ui.games.menu import GamesPage
from tutor.ui.pages.dialogue import DialoguePage
from tutor.ui.pages.editor import EditorPage
from tutor.ui.pages.exam import ExamPage
from tutor.ui.pages.exam_result import ExamResultPage
from tutor.ui.pages.exam_setup import ExamSetupPage
from tutor.ui.pages.help import HelpPage
from tutor.ui.pages.home import HomePage
from tutor.ui.pages.homework import HomeworkPage
from tutor.ui.pages.lesson import LessonPage
from tutor.ui.pages.loading import LoadingPage
from tutor.ui.pages.page import Page
from tutor.ui.pages.profiles import ProfilesPage
from tutor.ui.pages.progress import ProgressPage
from tutor.ui.pages.question import QuestionPage
from tutor.ui.pages.review import ReviewPage
from tutor.ui.pages.settings import SettingsPage
from tutor.ui.pages.summary import SummaryPage
from tutor.ui.teacher.assignment_form import AssignmentFormPage
from tutor.ui.teacher.assignments import AssignmentPage, AssignmentsPage
from tutor.ui.teacher.collecting import CollectPage
from tutor.ui.teacher.exporting import PAGES as EXPORT_PAGES
from tutor.ui.teacher.importing import PreviewPage
from tutor.ui.teacher.results import PAGES as RESULTS_PAGES
from tutor.ui.teacher.setup import SetupPage
from tutor.ui.teacher.students import StudentsPage

PAGES: tuple[type[Page], ...] = (
    ProfilesPage,
    LoadingPage,
    HomePage,
    QuestionPage,
    EditorPage,
    LessonPage,
    SummaryPage,
    ProgressPage,
    ExamSetupPage,
    ExamPage,
    ExamResultPage,
    ReviewPage,
    GamesPage,
    GamePage,
    HomeworkPage,
    DialoguePage,
    StudentsPage,
    PreviewPage,
    AssignmentsPage,
    AssignmentFormPage,
    AssignmentPage,
    CollectPage,
    SetupPage,
    *RESULTS_PAGES,
    *EXPERIMENT_PAGES,
    *AUTHORING_PAGES,
    *ASSISTANT_PAGES,
    *EXPORT_PAGES,
    SettingsPage,
    HelpPage,
)
