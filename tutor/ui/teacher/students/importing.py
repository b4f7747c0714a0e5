"""Reads a class list, and shows what it would change before anything does."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import get_args

from PySide6.QtCore import QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from tutor.app.teacher import roster
from tutor.base.errors import TutorError
from tutor.base.messages import Message
from tutor.rosters.model import ClassList, Entry, Order, Position
from tutor.rosters.reading import parse_class_list, read_class_list
from tutor.ui.shell.dialogue import Dialogue
from tutor.ui.shell.files import open_files
from tutor.ui.style.look import Look
from tutor.ui.teacher.desk import Desk, TeacherPage
from tutor.ui.teacher.students.import_rows import Row, RowDraft, Rows
from tutor.ui.widgets.arrangements import Wrap
from tutor.ui.widgets.button import Button
from tutor.ui.widgets.chip import chips
from tutor.ui.widgets.lines import Lines
from tutor.ui.widgets.pager import pager
from tutor.ui.widgets.panels import Card, order_tabs, reveal
from tutor.ui.widgets.text import Text, labelled
from tutor.ui.widgets.tick_box import TickBox

ROWS_TO_A_PAGE = 35
_MOST_NOTES = 10
_PAUSE_MILLISECONDS = 250


@dataclass(frozen=True)
class Import:
    read: Callable[[Order | None], ClassList]
    back: Callable[[Message | None], None]
    order: Order | None = None
    moving: bool = False
    edited: Mapping[Position, RowDraft] = field(default_factory=dict)


def choose_file(desk: Desk, back: Callable[[Message | None], None]) -> None:
    patterns = "*.csv *.xlsx *.xls *.ods *.tsv *.txt *.html *.htm *.xml"
    open_files(
        desk.window,
        desk.say("teacher.import.file"),
        patterns,
        lambda paths: _preview(desk, Import(partial(read_class_list, paths[0]), back)),
    )


def paste(desk: Desk, back: Callable[[Message | None], None]) -> None:
    _preview(desk, Import(partial(parse_class_list, QGuiApplication.clipboard().text()), back))


def _preview(desk: Desk, job: Import) -> None:
    def load() -> _Listing:
        read = job.read(job.order)
        drafts = [job.edited.get(entry.position) or RowDraft(entry) for entry in read.entries]
        listing = _Listing(desk, job, read, drafts)
        listing.changes = listing.compare(listing.entries())
        # The doubtful rows come first, and then none moves.
        doubtful = {position for position, change in listing.changes.items() if change.doubts}
        listing.shown = sorted(drafts, key=lambda one: not (one.touched or one.entry.position in doubtful))
        return listing

    def refused(fault: TutorError) -> None:
        desk.ask(
            Dialogue(
                "teacher.import.refused",
                [fault, Message("teacher.import.nothing_changed")],
                [("ui.back", partial(job.back, None))],
            )
        )

    desk.tasks.attempt(load, lambda listing: desk.show(partial(PreviewPage, listing=listing)), refused)


@dataclass
class _Listing:
    desk: Desk
    job: Import
    read: ClassList
    drafts: Sequence[RowDraft]  # in the order of the list
    shown: Sequence[RowDraft] = ()
    changes: Mapping[Position, roster.Change] = field(default_factory=dict)
    start: int = 0

    def entries(self) -> list[Entry]:
        return [one for draft in self.drafts if isinstance(one := draft.outcome(), Entry)]

    def compare(self, entries: Sequence[Entry]) -> dict[Position, roster.Change]:
        changes = roster.preview(self.desk.area, entries, moving=self.job.moving)
        return {one.entry.position: one for one in changes}

    def again(self, job: Import) -> None:
        _preview(
            self.desk, replace(job, edited={one.entry.position: one for one in self.drafts if one.touched})
        )


class PreviewPage(TeacherPage):
    def __init__(self, look: Look, listing: _Listing) -> None:
        super().__init__(look, listing.desk, "students")
        self._listing, theme, say = listing, look.theme, look.say
        buttons = [
            Button(theme, say("teacher.import.apply"), self._apply, name="apply", primary=True),
            Button(
                theme,
                say("ui.cancel"),
                partial(self.desk.window.leave, partial(listing.job.back, None)),
                name="cancel",
            ),
        ]
        self._summary = Text(theme, "", theme.bold(), focusable=True)
        self._typing = QTimer(self, interval=_PAUSE_MILLISECONDS, singleShot=True)
        self._typing.timeout.connect(self._compare)
        start, shown = listing.start, listing.shown
        self._table = Rows(look, shown[start : start + ROWS_TO_A_PAGE], lambda: self._typing.start())
        turning = pager(look, "rows", start, ROWS_TO_A_PAGE, len(shown), self._turn)
        top = self.introduction(say("teacher.import.preview"), say("teacher.import.nothing_yet"), buttons)
        parts = [self._summary, *self._notes(), *self._choices(), *turning, self._table]
        self.set_content([top, Card(theme, parts, theme.space.gap)])
        order_tabs(self)
        self._show_effects()
        if any(one.touched for one in shown):  # the page may have been rebuilt in the pause after a key
            self._typing.start()

    def has_unsaved(self) -> bool:
        return any(one.touched for one in self._listing.drafts)

    def _notes(self) -> Iterator[QWidget]:
        theme, notes = self.look.theme, [note.text(self.look.say) for note in self._listing.read.notes]
        yield from (Text(theme, note, fill=theme.colours.lit, focusable=True) for note in notes[:_MOST_NOTES])
        if notes[_MOST_NOTES:]:
            yield Lines(self.look, [(note, None) for note in notes[_MOST_NOTES:]])

    def _choices(self) -> Iterator[QWidget]:
        theme, say, listing, job = self.look.theme, self.look.say, self._listing, self._listing.job
        if listing.read.one_name_column:
            orders = {order: say(f"teacher.import.{order}") for order in get_args(Order)}
            label = say("teacher.import.order")
            choice = chips(
                theme, "order", label, orders, job.order, lambda one: listing.again(replace(job, order=one))
            )
            yield labelled(theme, label, choice)
        box = TickBox(theme, say("teacher.import.moving"), say("teacher.import.moving"))
        box.setChecked(job.moving)
        box.toggled.connect(lambda on: listing.again(replace(job, moving=on)))
        self._moving = Wrap([box], 0)
        yield self._moving

    def _compare(self) -> None:
        listing = self._listing

        def compared(changes: Mapping[Position, roster.Change]) -> None:
            listing.changes = changes
            if isValid(self):
                self._show_effects()

        self.desk.tasks.in_background(partial(listing.compare, listing.entries()), compared)

    def _show_effects(self) -> None:
        say, changes = self.look.say, self._listing.changes
        for row in self._table.rows:
            row.show_effect(changes.get(row.draft.entry.position))
        doubts = sum(bool(one.doubts) for one in changes.values())
        summary = roster.summary_text(list(changes.values()), say)
        self._summary.setText(f"{summary} {say('teacher.check.count', count=doubts)}" if doubts else summary)
        namesakes = any(one.effect == "namesake" for one in changes.values())
        self._moving.setVisible(self._listing.job.moving or namesakes)

    def _turn(self, start: int) -> None:
        self._listing.start = start
        self.desk.window.redraw()

    def _apply(self) -> None:
        listing, window = self._listing, self.desk.window
        faulty = (at for at, one in enumerate(listing.shown) if isinstance(one.outcome(), TutorError))
        if (at := next(faulty, None)) is None:
            job = partial(roster.apply, self.desk.area, listing.entries(), moving=listing.job.moving)
            self.desk.run(job, lambda _: listing.job.back(Message("teacher.import.done")))
            return
        self._turn(at - at % ROWS_TO_A_PAGE)
        row = window.page.findChildren(Row)[at % ROWS_TO_A_PAGE]
        row.edits[0].setFocus()
        reveal(row)
