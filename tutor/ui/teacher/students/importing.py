"""Reads a class list, and shows what it would change before anything does."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import get_args

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from tutor.app.teacher import roster
from tutor.base.errors import TutorError
from tutor.base.messages import Message
from tutor.rosters.corrections import Corrections, with_corrections
from tutor.rosters.model import ClassList, Entry, Order
from tutor.rosters.reading import parse_class_list, read_class_list
from tutor.ui.shell.dialogue import Dialogue
from tutor.ui.shell.files import open_files
from tutor.ui.style.look import Look
from tutor.ui.teacher.desk import Desk, TeacherPage
from tutor.ui.teacher.students.import_doubts import DoubtsCard, ask_for_correction
from tutor.ui.widgets.arrangements import Wrap
from tutor.ui.widgets.button import Button
from tutor.ui.widgets.chip import chips
from tutor.ui.widgets.lines import Lines
from tutor.ui.widgets.panels import Card
from tutor.ui.widgets.text import Text, labelled
from tutor.ui.widgets.tick_box import TickBox

_MOST_NOTES = 10


@dataclass(frozen=True)
class Import:
    read: Callable[[Order | None], ClassList]
    back: Callable[[Message | None], None]
    order: Order | None = None
    moving: bool = False
    corrections: Corrections = field(default_factory=dict)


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


def _preview(desk: Desk, job: Import, earlier: ClassList | None = None) -> None:
    def load() -> tuple[ClassList, list[roster.Change]]:
        read = earlier or job.read(job.order)
        return read, roster.preview(
            desk.area, with_corrections(read.entries, job.corrections), moving=job.moving
        )

    def refused(fault: TutorError) -> None:
        desk.ask(
            Dialogue(
                "teacher.import.refused",
                [fault, Message("teacher.import.nothing_changed")],
                [("ui.back", partial(job.back, None))],
            )
        )

    desk.tasks.attempt(
        load,
        lambda found: desk.show(partial(PreviewPage, desk=desk, job=job, read=found[0], changes=found[1])),
        refused,
    )


class PreviewPage(TeacherPage):
    def __init__(
        self, look: Look, desk: Desk, job: Import, read: ClassList, changes: Sequence[roster.Change]
    ) -> None:
        super().__init__(look, desk, "students")
        theme, say = look.theme, look.say

        def apply() -> None:
            desk.run(
                lambda: roster.apply(desk.area, [change.entry for change in changes], moving=job.moving),
                lambda _: job.back(Message("teacher.import.done")),
            )

        def edit(entry: Entry) -> None:
            def done(corrected: Entry | None) -> None:
                _preview(desk, replace(job, corrections={**job.corrections, entry.position: corrected}), read)

            now = job.corrections.get(entry.position) or entry
            ask_for_correction(desk, entry, now, done, partial(_preview, desk, job, read))

        buttons = [
            Button(theme, say("teacher.import.apply"), apply, name="apply", primary=True),
            Button(theme, say("ui.cancel"), partial(job.back, None), name="cancel"),
        ]
        parts: list[QWidget] = [
            Text(theme, note.text(say), fill=theme.colours.lit, focusable=True)
            for note in read.notes[:_MOST_NOTES]
        ]
        if read.notes[_MOST_NOTES:]:
            parts.append(Lines(look, [(note.text(say), None) for note in read.notes[_MOST_NOTES:]]))
        if read.one_name_column:
            orders = {order: say(f"teacher.import.{order}") for order in get_args(Order)}
            choice = chips(
                theme,
                "order",
                say("teacher.import.order"),
                orders,
                job.order,
                lambda order: _preview(desk, replace(job, order=order)),
            )
            parts.append(labelled(theme, say("teacher.import.order"), choice))
        if job.moving or any(change.effect == "namesake" for change in changes):
            box = TickBox(theme, say("teacher.import.moving"), say("teacher.import.moving"))
            box.setChecked(job.moving)
            box.toggled.connect(lambda on: _preview(desk, replace(job, moving=on), read))
            parts.append(Wrap([box], 0))
        lines = Lines(
            look, [(change.text(say), None if change.effect == "known" else True) for change in changes]
        )
        about = f"{roster.summary_text(changes, say)} {say('teacher.import.nothing_yet')}"
        cards = [self.introduction(say("teacher.import.preview"), about, buttons)]
        asked = {change.entry.position for change in changes if change.doubts} | job.corrections.keys()
        if doubtful := [entry for entry in read.entries if entry.position in asked]:
            cards.append(doubts := DoubtsCard(look, doubtful, job.corrections, edit))
            if job.corrections:
                self.first_focus = doubts.heading
        self.set_content([*cards, Card(theme, [*parts, lines], theme.space.gap)])
