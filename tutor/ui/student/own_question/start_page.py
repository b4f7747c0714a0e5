"""Paste a question, build an argument, or take up one that was saved."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtWidgets import QWidget

from tutor.app.student.own_questions import Saved, Service
from tutor.assistant.memory import MAX_TEXT_LENGTH, Memory
from tutor.assistant.reading import Reader
from tutor.base.messages import Message
from tutor.llm.chat import excerpt
from tutor.llm.endpoint import Endpoint
from tutor.ui.shell.page import Page
from tutor.ui.style.look import Look
from tutor.ui.widgets.arrangements import Grid, Wrap
from tutor.ui.widgets.button import Button
from tutor.ui.widgets.fields import Draft, Field
from tutor.ui.widgets.panels import Card, Column
from tutor.ui.widgets.text import Text, aside, heading, labelled, note, title
from tutor.ui.widgets.text_box import TextBox

_PASTED_LINES = 5


@dataclass(frozen=True)
class StartState:
    saved: Sequence[Saved]
    service: Service | None
    allowed: bool  # by the teacher
    can_resume: bool
    draft: Draft
    notice: Message | None


@dataclass(frozen=True)
class StartActions:
    split: Callable[[], None]
    build: Callable[[], None]
    resume: Callable[[], None]
    set_model: Callable[[], None]
    forget_model: Callable[[], None]
    open: Callable[[Saved], None]
    practise: Callable[[Saved], None]
    delete: Callable[[Saved], None]


class StartPage(Page):
    place = "own-question"
    letters_are_options = False

    def __init__(self, look: Look, state: StartState, actions: StartActions) -> None:
        super().__init__(look)
        self._state, self._actions = state, actions
        theme = look.theme
        others = Grid([self._building(), self._model()], theme.space.gap, theme.width.column, 2)
        self.set_scrolling_body([self._pasting(), others, *self._saved()], theme.width.page)

    def _pasting(self) -> QWidget:
        theme, say, state = self.look.theme, self.look.say, self._state
        self.first_focus = name = title(theme, say("assistant.title"), focusable=True)
        name.say_also(say("assistant.start.about"))
        pasted = Field("pasted", say("assistant.start.paste"))
        box = TextBox(self.look, pasted, state.draft, _PASTED_LINES, MAX_TEXT_LENGTH)
        box.setAccessibleDescription(say("assistant.start.paste_how"))
        parts = [name, aside(theme, say("assistant.start.about"))]
        pasting = [
            labelled(theme, say("assistant.start.paste"), box),
            note(theme, say("assistant.start.paste_how")),
        ]
        buttons = [
            Button(theme, say("assistant.start.split"), self._actions.split, name="split", primary=True)
        ]
        if state.can_resume:
            buttons.append(Button(theme, say("assistant.start.resume"), self._actions.resume, name="resume"))
        if state.notice:
            self.first_focus = Text(
                theme, state.notice.text(say), theme.bold(), fill=theme.colours.lit, focusable=True
            )
            parts.append(self.first_focus)
        return Card(
            theme,
            [*parts, Column(pasting, theme.space.hair), Wrap(buttons, theme.space.gap)],
            theme.space.gap,
        )

    def _card(self, name: str, about: str, buttons: Sequence[QWidget]) -> QWidget:
        theme = self.look.theme
        top = heading(theme, name, focusable=True)
        top.say_also(about)
        return Card(theme, [top, aside(theme, about), Wrap(buttons, theme.space.gap)], theme.space.gap)

    def _building(self) -> QWidget:
        theme, say = self.look.theme, self.look.say
        button = Button(theme, say("assistant.start.build"), self._actions.build, name="build")
        return self._card(say("assistant.start.building"), say("assistant.start.building_about"), [button])

    def _model(self) -> QWidget:
        theme, say, service = self.look.theme, self.look.say, self._state.service
        name = say("assistant.service.title")
        if not self._state.allowed:
            return self._card(name, say("assistant.switched_off"), [])
        label = say("assistant.service.change" if service else "assistant.service.set")
        buttons = [Button(theme, label, self._actions.set_model, name="set-model")]
        if service is None:
            return self._card(name, say("assistant.service.none"), buttons)
        buttons.append(
            Button(
                theme,
                say("assistant.service.forget"),
                self._actions.forget_model,
                name="forget-model",
                final=True,
            )
        )
        host = Endpoint(service.url, service.model).host
        return self._card(name, say("assistant.service.in_use", model=service.model, host=host), buttons)

    def _saved(self) -> list[QWidget]:
        theme, say, actions, rows = self.look.theme, self.look.say, self._actions, list[QWidget]()
        for at, saved in enumerate(self._state.saved):
            name, buttons = summary_of(saved.memory), list[QWidget]()
            for key, act in (
                ("practise", actions.practise),
                ("open", actions.open),
                ("delete", actions.delete),
            ):
                buttons.append(
                    Button(theme, say(f"assistant.saved.{key}"), partial(act, saved), name=f"{key}-{at}")
                )
                buttons[-1].setAccessibleDescription(name)
            row = Wrap([Text(theme, name)], theme.space.tight, buttons, stretch=True)
            rows.append(Card(theme, [row], 0, (theme.space.pad, theme.space.gap)))
        return [heading(theme, say("assistant.saved.title")), *rows] if rows else []


def summary_of(memory: Memory) -> str:
    reader = Reader(memory)
    return excerpt(" ".join(one.text or reader.written(one.formula) for one in memory.statements.values()))
