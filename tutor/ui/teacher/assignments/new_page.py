"""The form of a new assignment or test."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from tutor.model.assignment import COUNTS
from tutor.model.class_tests import EXTRA_MINUTES
from tutor.model.exam import MINUTES
from tutor.model.selection import LEVELS
from tutor.ui.style.look import Look
from tutor.ui.teacher.assignments.draft import AssignmentDraft
from tutor.ui.teacher.desk import Desk, TeacherPage
from tutor.ui.teacher.sources import source_choices
from tutor.ui.widgets.button import Button
from tutor.ui.widgets.chip import chips
from tutor.ui.widgets.fields import Field, FieldSet
from tutor.ui.widgets.number_field import NumberField
from tutor.ui.widgets.panels import Card, Column, Holder, order_tabs
from tutor.ui.widgets.text import Text, aside, labelled, note, title
from tutor.ui.widgets.tick_box import tick_boxes

PERIOD_FIELDS = [Field(name, f"setting.{name}") for name in ("day", "opens", "closes")]
DUE_FIELD = Field("due", "teacher.assign.due")


@dataclass(frozen=True)
class FormActions:
    hand_out: Callable[[], None]
    preview: Callable[[], None]
    cancel: Callable[[], None]


class NewAssignmentPage(TeacherPage):
    def __init__(self, look: Look, desk: Desk, draft: AssignmentDraft, actions: FormActions) -> None:
        super().__init__(look, desk, "assignments")
        self._draft, theme, say = draft, look.theme, look.say
        levels = {0: say("teacher.assign.mixed"), **{one: say(f"ui.level.{one}") for one in LEVELS}}
        classes = {"": say("teacher.assign.everyone"), **{name: name for name in draft.classes}}
        controls = [
            *source_choices(look, draft.topics, draft.own, draft.templates),
            self._number("count", "exam.questions", COUNTS),
            self._choice("level", levels),
            self._choice(
                "same_for_all", {True: say(draft.key_of("same")), False: say(draft.key_of("different"))}
            ),
            self._choice("class_name", classes),
        ]
        self._extra_time = Holder(self._who_has_more()) if draft.is_test else None
        if self._extra_time:
            timer = self._number("minutes", "setting.minutes", range(MINUTES.stop))
            controls = [note(theme, say("setting.period_about")), timer, *controls, self._extra_time]
        fields = [Field("title", "teacher.assign.title"), *(PERIOD_FIELDS if draft.is_test else [DUE_FIELD])]
        form = FieldSet(
            look,
            draft.texts,
            [Field(one.name, say(one.label)) for one in fields],
            say(draft.key_of("create")),
            partial(self._with_numbers_read, actions.hand_out),
            between=controls,
            others=[
                Button(
                    theme,
                    say("setting.preview"),
                    partial(self._with_numbers_read, actions.preview),
                    name="preview",
                    icon="eye",
                ),
                Button(theme, say("ui.cancel"), actions.cancel, name="cancel"),
            ],
        )
        self.first_focus = form.edits[0]
        picked = [aside(theme, say("setting.picked"))] if draft.picks_in_force else []
        self.set_content(
            [Card(theme, [title(theme, say(draft.key_of("new"))), *picked, form], theme.space.gap)]
        )

    def has_unsaved(self) -> bool:
        return self._draft.has_changed

    def _with_numbers_read(self, action: Callable[[], None]) -> None:
        for one in self.findChildren(NumberField):
            one.commit()
        action()

    def _number(self, name: str, key: str, allowed: range) -> QWidget:
        look, draft = self.look, self._draft
        field = NumberField(
            look, name, look.say(key), getattr(draft, name), allowed, partial(setattr, draft, name)
        )
        return labelled(look.theme, look.say(key), field)

    def _choice(self, name: str, labels: Mapping[Any, str]) -> QWidget:
        theme, label = self.look.theme, self.look.say(f"teacher.assign.{name}")

        def choose(value: object) -> None:
            setattr(self._draft, name, value)
            if name == "class_name" and self._extra_time:
                self._extra_time.hold(self._who_has_more())
                order_tabs(self)

        return labelled(theme, label, chips(theme, name, label, labels, getattr(self._draft, name), choose))

    def _who_has_more(self) -> QWidget:
        theme, say, draft = self.look.theme, self.look.say, self._draft
        always = [
            f"{one.register_name} (+{draft.prepared[one.id]}%)"
            for one in draft.entrants
            if one.id in draft.prepared
        ]
        parts: list[QWidget] = (
            [Text(theme, say("setting.extra_prepared", names=", ".join(always)))] if always else []
        )
        if names := {one.id: one.register_name for one in draft.entrants if one.id not in draft.prepared}:
            parts += [
                labelled(theme, say("setting.extra_who"), tick_boxes(theme, names, draft.given_more)),
                self._number("extra_minutes", "setting.extra_minutes", EXTRA_MINUTES),
            ]
        return Column(parts or [note(theme, say("setting.extra_later"))], theme.space.gap)
