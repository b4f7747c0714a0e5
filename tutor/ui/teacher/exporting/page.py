"""Where a teacher takes questions to paper, to a phone or to Moodle."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from tutor.app.teacher.templates import names_in_use
from tutor.base.errors import TutorError
from tutor.base.messages import Message
from tutor.exports.request import (
    MOST_QUESTIONS,
    MOST_TITLE_LETTERS,
    MOST_VERSIONS,
    SUFFIXES,
    Request,
)
from tutor.model.selection import DEFAULT_COUNT, EXAM_STYLE, FEWER_OPTIONS, LEVELS, Presentation, Selection
from tutor.questions.topics import TOPICS
from tutor.ui.shell.files import save_file
from tutor.ui.style.look import Look
from tutor.ui.teacher.desk import Desk, TeacherPage
from tutor.ui.teacher.exporting.run import ExportRun
from tutor.ui.teacher.sources import source_choices
from tutor.ui.widgets.chip import chips
from tutor.ui.widgets.fields import Draft, Field, FieldSet
from tutor.ui.widgets.number_field import NumberField
from tutor.ui.widgets.panels import Card, Column
from tutor.ui.widgets.text import aside, labelled
from tutor.ui.widgets.tick_box import tick_boxes

_SEED = re.compile(r"-?[0-9]{1,30}")


@dataclass
class ExportDraft:
    own: Mapping[str, str] = field(default_factory=dict)  # the names of the teacher's templates, by id
    texts: Draft = field(default_factory=Draft)
    format: str = "pdf"
    topics: set[str] = field(default_factory=set)
    templates: set[str] = field(default_factory=set)
    level: int = 0
    count: int = DEFAULT_COUNT
    versions: int = 1
    aids: set[str] = field(default_factory=set)  # of "three_options", "plain", "large_print" and "compact"

    def __post_init__(self) -> None:
        self.exported = self.chosen

    @property
    def chosen(self) -> object:
        ticked = [sorted(one) for one in (self.topics, self.templates, self.aids)]
        return (
            self.texts["title"].strip(),
            self.texts["seed"].strip(),
            ticked,
            self.level,
            self.count,
            self.versions,
        )

    def request(self, output: Path, lang: str) -> Request:
        seed = self.texts["seed"].strip()
        options = FEWER_OPTIONS if "three_options" in self.aids else EXAM_STYLE.options
        selection = Selection(
            level=self.level or None,
            count=self.count,
            seed=int(seed) if seed else None,
            presentation=Presentation(options, "plain" in self.aids),
            topics=tuple(topic for topic in TOPICS if topic in self.topics),
            templates=tuple(sorted(self.templates)),
        )
        paper = "large_print" in self.aids, "compact" in self.aids
        return Request(self.format, output, selection, lang, self.texts["title"], self.versions, *paper)


def open_exporting(desk: Desk) -> None:
    desk.run(lambda: ExportDraft(names_in_use(desk.area)), partial(_show_form, desk))


def _show_form(desk: Desk, draft: ExportDraft, notice: Message | None = None) -> None:
    desk.show(partial(ExportPage, desk=desk, draft=draft, notice=notice))


class ExportPage(TeacherPage):
    def __init__(self, look: Look, desk: Desk, draft: ExportDraft, notice: Message | None) -> None:
        super().__init__(look, desk, "export")
        self._draft, theme, say = draft, look.theme, look.say
        self._numbers: list[NumberField] = []
        self._about = aside(theme, "")
        self._for_paper = Column(
            [self._number("versions", MOST_VERSIONS), self._aids("compact", "large_print")],
            theme.space.gap,
        )
        formats = {name: say(f"export.format.{name}") for name in SUFFIXES}
        levels = {0: say("teacher.assign.mixed"), **{level: say(f"ui.level.{level}") for level in LEVELS}}
        kind, level = say("export.form.format"), say("teacher.assign.level")
        controls = [
            labelled(theme, kind, chips(theme, "format", kind, formats, draft.format, self._choose_format)),
            self._about,
            self._for_paper,
            *source_choices(look, draft.topics, draft.own, draft.templates),
            self._number("count", MOST_QUESTIONS),
            labelled(
                theme,
                level,
                chips(theme, "level", level, levels, draft.level, partial(setattr, draft, "level")),
            ),
            self._aids("three_options", "plain"),
        ]
        fields = [Field("title", say("export.form.title")), Field("seed", say("export.form.seed"))]
        form = FieldSet(look, draft.texts, fields, say("export.form.submit"), self._submit, between=controls)
        form.edits[0].setMaxLength(MOST_TITLE_LETTERS)
        self._seed = form.edits[1]
        opening = self.introduction(say("export.form.heading"), say("export.form.about"), [], notice)
        self.set_content([opening, Card(theme, [form], theme.space.gap)])
        self._choose_format(draft.format)

    def has_unsaved(self) -> bool:
        return self._draft.chosen != self._draft.exported

    def _choose_format(self, name: str) -> None:
        self._draft.format = name
        self._about.setText(self.look.say(f"export.about.{name}"))
        self._for_paper.setVisible(name == "pdf")

    def _number(self, name: str, most: int) -> QWidget:
        label, draft = self.look.say(f"export.form.{name}", most=most), self._draft
        number = NumberField(
            self.look, name, label, getattr(draft, name), range(1, most + 1), partial(setattr, draft, name)
        )
        self._numbers.append(number)
        return labelled(self.look.theme, label, number)

    def _aids(self, *names: str) -> QWidget:
        labels = {name: self.look.say(f"export.form.{name}") for name in names}
        return tick_boxes(self.look.theme, labels, self._draft.aids)

    def _submit(self) -> None:
        desk, draft, say = self.desk, self._draft, self.look.say
        for number in self._numbers:
            number.commit()
        if (seed := draft.texts["seed"].strip()) and not _SEED.fullmatch(seed):
            draft.texts.refuse(fault := TutorError("export.bad_seed"))
            self._seed.setAccessibleDescription(fault.text(say))
            self._seed.setFocus()
            return
        if draft.topics and draft.templates:
            draft.texts.refuse(TutorError("teacher.topics_or_templates"))
            return

        def export(path: Path) -> None:
            draft.exported = draft.chosen
            ExportRun(desk, draft.request(path, say.lang), partial(_show_form, desk, draft)).start()

        name = draft.texts["title"].strip() or say("export.default_title")
        save_file(desk.window, say("export.form.heading"), name, SUFFIXES[draft.format], export)
