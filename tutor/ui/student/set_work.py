"""Keeps a page up with the work that the teacher sets, while the student waits on it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from tutor.app.classes.sharing import Sharing
from tutor.app.student.class_tests import OfferedTest
from tutor.app.student.homework import Task
from tutor.ui.shell.page import Page
from tutor.ui.student.session import Session
from tutor.ui.widgets.panels import Column, Holder, order_tabs

_EVERY_MILLISECONDS = 2500
Lists = tuple[Sequence[Task], Sequence[OfferedTest]]


class WorkPart(Holder):
    """What a page shows of it. With nothing to show, it takes no room."""

    def __init__(self, build: Callable[[], list[QWidget]], gap: int) -> None:
        self._build, self._between = build, gap
        super().__init__(Column(parts := build(), gap))
        if not parts:
            self.hide()

    def renew(self) -> None:
        self.hold(Column(parts := self._build(), self._between))
        self.setVisible(bool(parts))


@dataclass
class SetWork:
    """It is made on the worker thread, and outlives the page, which is rebuilt in another look."""

    session: Session
    sharing: Sharing
    read: Callable[[], Lists]

    def __post_init__(self) -> None:
        self.tasks, self.tests = self.read()

    def keep_up(self, page: Page, parts: Sequence[WorkPart]) -> None:
        tasks, window = self.session.tasks, self.session.window

        def look() -> Lists:
            self.sharing.look_soon()  # what it brings is read the next time
            return self.read()

        def heard(lists: Lists) -> None:
            if window.page is page and not tasks.waiting and lists != (self.tasks, self.tests):
                known = {one.offer.test for one in self.tests}
                self.tasks, self.tests = lists
                self._renew(page, parts)
                if new := next((one.offer for one in self.tests if one.offer.test not in known), None):
                    page.remarked.emit(page.look.say("tests.named", title=new.title))

        def ask() -> None:
            if tasks.idle and not window.problem:
                tasks.in_background(look, heard)

        if self.sharing.opened:
            timer = QTimer(page, interval=_EVERY_MILLISECONDS)
            timer.timeout.connect(ask)
            timer.start()

    def _renew(self, page: Page, parts: Sequence[WorkPart]) -> None:
        """In place, so that the focus stays where it is and the page does not scroll."""
        window = self.session.window

        def name_inside(widget: QWidget | None) -> str | None:
            return widget.objectName() if widget and any(one.isAncestorOf(widget) for one in parts) else None

        focused, first = name_inside(window.focusWidget()), name_inside(page.first_focus)
        if focused is not None:
            window.setFocus()  # or Qt hands the focus along the page
        for part in parts:
            part.renew()
        order_tabs(page)
        if first:
            if (main := _shown(page, first)) is None:  # another button must now lead
                window.redraw()
                return
            page.first_focus = main
        if focused is not None:
            (_shown(page, focused) or page.first_focus).setFocus()


def _shown(page: Page, name: str) -> QWidget | None:
    """Not its namesake that has just been replaced, and is yet to be deleted."""
    return next((one for one in page.findChildren(QWidget, name) if name and one.isVisibleTo(page)), None)
