"""The frame that holds one page at a time."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QEvent, QPoint, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QColor, QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QLayout, QVBoxLayout, QWidget

from tutor.app.settings import Settings
from tutor.base.errors import TutorError
from tutor.base.messages import Message, Messages
from tutor.ui.shell.commands import Commands, Places
from tutor.ui.shell.dialogue import Dialogue
from tutor.ui.shell.header import Header, ProblemStrip
from tutor.ui.shell.page import Page
from tutor.ui.shell.side_bar import MenuPage, SideBar
from tutor.ui.style.look import Look
from tutor.ui.style.native_style import apply_native_style
from tutor.ui.style.theming import theme_for
from tutor.ui.widgets.button import CHORD, ENTER_KEYS, Button
from tutor.ui.widgets.panels import Column, discard, row, scroller_of
from tutor.ui.widgets.text import Text

PageBuilder = Callable[[Look], Page]
Retry = Callable[[], None] | None
PREFERRED_SIZE = (1366, 768)
LEAST_SIZE = (720, 480)


class Window(QWidget):
    """An aside, such as the settings, covers the page until it is closed."""

    first_painted = Signal()
    rebuilt = Signal(bool)  # whether it is a new page, and not the same one in another look
    closed = Signal()

    page: Page

    def __init__(self, settings: Settings, commands: Commands) -> None:
        super().__init__()
        self._commands = commands
        self.settings, self._theme = settings, theme_for(settings)
        self.problem: ProblemStrip | None = None
        self.busy = False
        self.objection: Callable[[], bool] | None = None  # to being closed, for the sake of unsaved work
        self.has_unsaved: Callable[[], bool] = bool  # the page's, even under an aside
        self.holds_closing: Callable[[], bool] = lambda: False  # for the sake of unsent work
        self.teachers_section = ""  # where a teacher is, which decides what the help says
        self._sent = ""
        self._failure: tuple[TutorError, Retry] | None = None
        self._student: str | None = None
        self._build_page: PageBuilder | None = None
        self._build_aside: PageBuilder | None = None
        self._screen: QWidget | None = None
        self._progress: Text | None = None
        self._reading = "silent"
        self._painted = self._closes_anyway = False
        self._box = QVBoxLayout(self)
        self._box.setContentsMargins(0, 0, 0, 0)
        self._box.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self.setWindowTitle(Messages(settings.language)("ui.name"))
        self.setMinimumSize(*LEAST_SIZE)
        self.resize(*PREFERRED_SIZE)
        apply_native_style(self, self._theme)

    def show_page(self, build: PageBuilder, student: str | None, settings: Settings) -> None:
        self._build_page, self._build_aside, self._failure = build, None, None
        self.objection, self.teachers_section = None, ""
        self._student = student
        self._take(settings)
        self._rebuild(is_new=True)

    def turn_page(self, build: PageBuilder) -> None:
        """Leaves an aside where it is."""
        self._build_page, self.has_unsaved = build, bool
        if not self._build_aside:
            self._failure = None
            self._rebuild(is_new=True)

    def show_aside(self, build: PageBuilder | None) -> None:
        self._build_aside = build
        self._rebuild(is_new=True)

    def leave(self, then: Callable[[], object]) -> None:
        """Asks first, if a form would be lost."""

        def give_up() -> None:
            self.show_aside(None)
            self.has_unsaved = bool
            then()

        if self.has_unsaved():
            lines, stay = [Message("window.unsaved.about")], partial(self.show_aside, None)
            asking = Dialogue("window.unsaved.title", lines, [("window.unsaved.leave", give_up)], cancel=stay)
            self.show_aside(replace(asking, home_label=self.page.home_label))
        else:
            then()

    def show_menu(self) -> None:
        if places := self._places_of(self.page):
            back = partial(self.show_aside, None)
            self.show_aside(partial(MenuPage, here=self.page.place, places=places, back=back))

    def apply(self, settings: Settings) -> None:
        looks_the_same = replace(settings, speech_rate=self.settings.speech_rate) == self.settings
        self._take(settings)
        if not looks_the_same:
            self.redraw()

    def redraw(self) -> None:
        """The same page in another look, with the focus on the same control, at the same height."""
        focused = self.focusWidget()
        name = focused.objectName() if focused else ""
        scroller = focused and scroller_of(focused)
        height = focused.mapTo(scroller, QPoint()).y() if focused and scroller else 0
        self._rebuild(is_new=False)
        if name and self._screen and (same := self._screen.findChild(QWidget, name)):
            same.setFocus()
            if scroller := scroller_of(same):
                scroller.reveal(same, height=height)

    def show_reading(self, state: str) -> None:
        self._reading = state
        self._chrome.reading.show(state)

    def show_sent(self, state: str) -> None:
        """ "yes", "soon" or "no". Whether there is a mark at all changes with the next page."""
        if state != self._sent:
            self._sent = state
            if state and self._chrome.sent:
                self._chrome.sent.show_state(state)

    def show_progress(self, text: str) -> None:
        """Over the page, so that nothing moves. Empty text takes it away."""
        if self._progress:
            discard(self._progress)
        self._progress = None
        if text:
            theme = self._theme
            label = self._progress = Text(
                theme, text, theme.bold(), theme.colours.on_accent, fill=theme.colours.accent
            )
            label.setParent(self)
            width = min(label.sizeHint().width(), self.width())
            label.setGeometry(
                (self.width() - width) // 2,
                theme.space.target + theme.space.pad,
                width,
                label.heightForWidth(width),
            )
            label.show()

    def show_problem(self, failure: TutorError, retry: Retry) -> None:
        self.clear_problem()
        self._failure = (failure, retry)
        self._add_problem_strip()

    def clear_problem(self) -> None:
        self._failure = None
        if self.problem:
            if self.problem.isAncestorOf(self.focusWidget()):
                self.page.enter()
            discard(self.problem)
            self.problem = None
            self.page.note_problem(False)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS and self.problem and self.problem.message.hasFocus():
            self.problem.button.keyPressEvent(event)
        elif event.key() == Qt.Key.Key_Escape and self._reading != "silent":
            self._commands.hush()
        elif event.key() == Qt.Key.Key_P and self.page.pauses and not event.modifiers() & CHORD:
            if not event.isAutoRepeat():
                self._commands.go_home()
        elif not self.page.handle_key(event):
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._screen and self.look().stacked != self.page.look.stacked:
            self.redraw()

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.ApplicationPaletteChange, QEvent.Type.ApplicationFontChange):
            QTimer.singleShot(0, self, self._follow_the_system)
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), QColor(self._theme.colours.page))
        if not self._painted:
            self._painted = True
            QTimer.singleShot(0, self, self.first_painted.emit)

    def closeEvent(self, event: QCloseEvent) -> None:
        objection, self.objection = self.objection, None  # so that a second request is obeyed
        if self.has_unsaved() and not self._closes_anyway:
            self.leave(partial(QTimer.singleShot, 0, self, self.close))
            self._closes_anyway = True
            event.ignore()
        elif (objection and objection()) or self.holds_closing():
            event.ignore()
        else:
            self.closed.emit()

    def _follow_the_system(self) -> None:
        if theme_for(self.settings) != self._theme:
            self._take(self.settings)
            self.redraw()

    def _take(self, settings: Settings) -> None:
        before, self.settings, self._theme = self._theme, settings, theme_for(settings)
        if self._theme.colours != before.colours:
            apply_native_style(self, self._theme)

    def look(self) -> Look:
        settings, stacked = self.settings, self.width() < 2 * self._theme.width.column
        say = Messages(settings.language, settings.plain)
        return Look(self._theme, say, settings.text_scale, stacked, settings)

    def _rebuild(self, *, is_new: bool) -> None:
        if (build := self._build_aside or self._build_page) is None:
            return
        look = self.look()
        page = build(look)
        screen = self._frame(page)
        if self._screen:
            self.setFocus()  # or Qt hands the focus along the old page, and a screen reader follows it
            discard(self._screen)
        self._screen, self.page, self.problem = screen, page, None
        if not self._build_aside:
            self.has_unsaved, self._closes_anyway = page.has_unsaved, False
        self._box.addWidget(screen)
        screen.resize(self.size())  # so that it is laid out once
        screen.show()
        page.enter()
        self._add_problem_strip()
        self.rebuilt.emit(is_new)

    def _places_of(self, page: Page) -> Places | None:
        if self._student:
            return Places.of_a_student(self._commands, self._student)
        return page.places(self._commands)

    def _frame(self, page: Page) -> QWidget:
        """The page beside the side bar, or under the header."""
        look, commands = page.look, self._commands
        self._chrome: Header | SideBar
        if page.place and not look.stacked and (places := self._places_of(page)):
            self._chrome = SideBar(look, page.place, places, commands, self._sent)
            self._column = Column([page], 0)
            screen = row([self._chrome, self._column])
        else:
            self._chrome = Header(look, page, bool(self._student), commands, self.width(), self._sent)
            screen = self._column = Column([self._chrome, page], 0)
        self._column.fill_with(page)
        return screen

    def _add_problem_strip(self) -> None:
        if not (self._failure and self._screen):
            return
        (failure, retry), look = self._failure, self.page.look
        label = look.say("ui.problem.retry" if retry else "ui.problem.close")
        button = Button(look.theme, label, retry or self.clear_problem, name="retry")
        self.problem = ProblemStrip(look, failure.text(look.say), button)
        self._column.box.insertWidget(self._column.box.indexOf(self.page), self.problem)
        self.problem.show()
        self.page.note_problem(True)
        self.problem.message.setFocus()
