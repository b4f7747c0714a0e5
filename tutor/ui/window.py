"""The frame that holds one page at a time."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QPaintEvent, QResizeEvent, QShortcut
from PySide6.QtWidgets import QLayout, QVBoxLayout, QWidget

from tutor.errors import TutorError
from tutor.messages import Messages
from tutor.ui.display import SCALES, Display, next_scale
from tutor.ui.header import HeaderActions, ProblemStrip, header, size_strip
from tutor.ui.look import Look
from tutor.ui.native_style import apply_native_style
from tutor.ui.pages.page import Page
from tutor.ui.theme import Theme
from tutor.ui.widgets.button import ENTER_KEYS, Button
from tutor.ui.widgets.panels import Column, discard, paint_later

PageBuilder = Callable[[Look], Page]
Retry = Callable[[], None] | None
PREFERRED_SIZE = (1366, 768)
LEAST_SIZE = (720, 480)


class Window(QWidget):
    first_painted = Signal()

    page: Page

    def __init__(self, theme: Theme, display: Display, actions: HeaderActions) -> None:
        super().__init__()
        self._theme, self._actions = theme, actions
        self.display = display
        self.problem: ProblemStrip | None = None
        self._failure: tuple[TutorError, Retry] | None = None
        self._student: str | None = None
        self._build_page: PageBuilder | None = None
        self._prepared: tuple[PageBuilder, Page] | None = None
        self._screen: Column | None = None
        self._sizing = False  # whether the text size strip is open
        self._painted = False
        self._box = QVBoxLayout(self)
        self._box.setContentsMargins(0, 0, 0, 0)
        self._box.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self.setWindowTitle(Messages(display.lang)("ui.name"))
        self.setMinimumSize(*LEAST_SIZE)
        self.resize(*PREFERRED_SIZE)
        apply_native_style(self, theme)
        self._add_shortcuts()

    def show_page(self, build: PageBuilder, student: str | None, display: Display | None = None) -> None:
        self._build_page, self._student, self._failure = build, student, None
        self.display = display or self.display
        self._sizing = False
        self._rebuild()

    def prepare(self, build: PageBuilder) -> None:
        """Builds a page ahead of `show_page`, which then has half as much to do."""
        self._prepared = (build, build(self._look()))

    def set_display(self, display: Display) -> None:
        if display != self.display:
            self.display = display
            self._rebuild_in_place()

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

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS and self.problem and self.problem.message.hasFocus():
            self.problem.button.keyPressEvent(event)
        elif event.key() == Qt.Key.Key_Escape and self._sizing:
            self._size_button.setChecked(False)
            self._size_button.setFocus()
        elif not self.page.handle_key(event):
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._screen and self._look().stacked != self.page.look.stacked:
            self._rebuild_in_place()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._painted:
            self._painted = True
            QTimer.singleShot(0, self, self.first_painted.emit)

    def _look(self) -> Look:
        theme = self._theme.scaled(self.display.scale)
        stacked = self.width() < 2 * theme.width.column
        return Look(theme, Messages(self.display.lang), self.display.scale, stacked)

    def _rebuild(self) -> None:
        if self._build_page is None:
            return
        look = self._look()
        page = self._take_prepared(look) or self._build_page(look)
        if self._painted:
            paint_later(self)
        self._size_button = Button(look.theme, look.say("ui.header.size"), lambda: None, name="size")
        sizes = size_strip(look, self._actions.set_scale)
        self._size_button.setCheckable(True)
        self._size_button.setChecked(self._sizing)
        self._size_button.toggled.connect(partial(self._toggle_sizes, sizes))
        screen = Column([header(look, page, self._student, self._actions, self._size_button), sizes, page], 0)
        screen.fill_with(page)
        sizes.setVisible(self._sizing)  # only now: with no parent it would open as a window
        if self._screen:
            self.setFocus()  # or Qt hands the focus along the old page, and a screen reader follows it
            discard(self._screen)
        self._screen, self.page, self.problem = screen, page, None
        self._box.addWidget(screen)
        screen.resize(self.size())  # so that it is laid out once
        screen.show()
        page.enter()
        self._add_problem_strip()

    def _take_prepared(self, look: Look) -> Page | None:
        if self._prepared is None:
            return None
        (build, page), self._prepared = self._prepared, None
        if build is self._build_page and page.look.matches(look):
            return page
        discard(page)
        return None

    def _rebuild_in_place(self) -> None:
        """The same page in another look, with the focus on the same control."""
        focused = self.focusWidget()
        name = focused.objectName() if focused else ""
        self._rebuild()
        if name and self._screen and (same := self._screen.findChild(QWidget, name)):
            same.setFocus()
            self.page.reveal(same)

    def _add_problem_strip(self) -> None:
        if not (self._failure and self._screen):
            return
        (failure, retry), look = self._failure, self.page.look
        label = look.say("ui.problem.retry" if retry else "ui.problem.close")
        button = Button(look.theme, label, retry or self.clear_problem, name="retry")
        self.problem = ProblemStrip(look, failure.text(look.say), button)
        self._screen.box.insertWidget(self._screen.box.indexOf(self.page), self.problem)
        self.problem.show()
        self.problem.message.setFocus()

    def _toggle_sizes(self, strip: QWidget, shown: bool) -> None:
        self._sizing = shown
        strip.setVisible(shown)

    def _add_shortcuts(self) -> None:
        # Plus shares a key with = on many keyboards.
        for keys, steps in (("Ctrl++", 1), ("Ctrl+=", 1), ("Ctrl+-", -1), ("Ctrl+0", -len(SCALES))):
            QShortcut(QKeySequence(keys), self).activated.connect(partial(self._zoom, steps))

    def _zoom(self, steps: int) -> None:
        self._actions.set_scale(next_scale(self.display.scale, steps))
