"""Every page. The accessibility test fails for one that is missing here, or that it cannot reach."""

from tutor.ui.pages.editor import EditorPage
from tutor.ui.pages.exam import ExamPage
from tutor.ui.pages.exam_result import ExamResultPage
from tutor.ui.pages.exam_setup import ExamSetupPage
from tutor.ui.pages.help import HelpPage
from tutor.ui.pages.home import HomePage
from tutor.ui.pages.lesson import LessonPage
from tutor.ui.pages.loading import LoadingPage
from tutor.ui.pages.page import Page
from tutor.ui.pages.profiles import ProfilesPage
from tutor.ui.pages.progress import ProgressPage
from tutor.ui.pages.question import QuestionPage
from tutor.ui.pages.review import ReviewPage
from tutor.ui.pages.settings import SettingsPage
from tutor.ui.pages.summary import SummaryPage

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
    SettingsPage,
    HelpPage,
)
