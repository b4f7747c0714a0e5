"""A template's parts on one side, and its live preview on the other."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from tutor.authoring.incoming import Verdict
from tutor.base.errors import TutorError
from tutor.logic.problem import ASKS
from tutor.model.selection import LEVELS
from tutor.questions.templates.template_format import MAX_OPTIONS, MAX_PREMISES
from tutor.questions.topics import FORMULA_TOPICS
from tutor.ui.shell.frames import side_by_side, stacked
from tutor.ui.style.look import Look
from tutor.ui.teacher.templates.editing import Editing, StepPage
from tutor.ui.teacher.templates.preview import Tried, preview
from tutor.ui.widgets.arrangements import Wrap
from tutor.ui.widgets.button import Button
from tutor.ui.widgets.chip import chips
from tutor.ui.widgets.fields import Field, text_field
from tutor.ui.widgets.panels import Column, Holder, Scroller, order_tabs
from tutor.ui.widgets.text import Text, aside, heading, labelled, title

_MOST = {"premises": MAX_PREMISES, "statement": 1, "options": MAX_OPTIONS}


@dataclass(frozen=True)
class TemplateActions:
    write: Callable[[str, int], None]  # the sentence at this position of a part
    suggest: Callable[[], None]
    add_word: Callable[[], None]
    save: Callable[[], None]
    close: Callable[[], None]


class TemplatePage(StepPage):
    def __init__(self, look: Look, editing: Editing, actions: TemplateActions) -> None:
        super().__init__(look, actions.close)
        self._editing, self._actions, theme, say = editing, actions, look.theme, look.say
        self._bench, gap = editing.bench(say.lang), theme.space.gap
        self.first_focus = name = title(theme, say("authoring.editor"), focusable=True)
        parts = ["premises", *(["statement"] if editing.draft.needs_statement else []), "options"]
        ask, topic, level = self._choices()
        called = self._field("name", editing.draft.name)
        left = Column([name, called, ask, *map(self._part, parts), topic, level, *self._setting()], gap)
        if editing.focus:
            self.first_focus = left.findChild(QWidget, editing.focus) or name
        self._preview = Holder(aside(theme, say("ui.working")))
        another = Button(theme, say("authoring.another"), self._another, name="another")
        top = Wrap([heading(theme, say("authoring.preview"))], gap, [another], stretch=True)
        right = Column([*self._outcome(), top, self._preview], gap)
        close = Button(theme, say("authoring.close"), actions.close, name="close")
        save = Button(theme, say("authoring.save"), actions.save, name="save", primary=True)
        if look.stacked:
            body, self.scroller = stacked(theme, [[left, Wrap([close], 0)], [right]], Wrap([], gap, [save]))
        else:
            self.scroller = Scroller(left)
            body = side_by_side(theme, [self.scroller, Wrap([close], gap, [save])], [Scroller(right)])
        self.set_body(body)
        self._try_out()

    def _choices(self) -> list[QWidget]:
        theme, say, draft = self.look.theme, self.look.say, self._editing.draft
        choices: dict[str, dict[object, str]] = {
            "ask": {ask: say(f"authoring.ask.{ask}") for ask in (*ASKS, "how-many")},
            "topic": {topic: say(f"{topic}.name") for topic in FORMULA_TOPICS},
            "level": {level: say(f"ui.level.{level}") for level in LEVELS},
        }
        controls = []
        for name, labels in choices.items():
            label = say(f"authoring.{name}")
            row = chips(theme, name, label, labels, getattr(draft, name), partial(self._choose, name))
            controls.append(labelled(theme, label, row))
        return controls

    def _setting(self) -> list[QWidget]:
        theme, say, (italian, english) = self.look.theme, self.look.say, self._editing.draft.setting
        word = Button(theme, say("authoring.words"), self._actions.add_word, name="words")
        return [self._field("setting_it", italian), self._field("setting_en", english), Wrap([word], 0)]

    def _field(self, name: str, text: str) -> QWidget:
        label, texts = self.look.say(f"authoring.{name}"), self._editing.texts
        texts.typed[name] = text
        edit = text_field(self.look, Field(name, label), texts)
        edit.textChanged.connect(self._typed)
        edit.editingFinished.connect(self._try_out)
        return labelled(self.look.theme, label, edit)

    def _part(self, part: str) -> QWidget:
        theme, say, draft = self.look.theme, self.look.say, self._editing.draft
        count = len(draft.sentences(part))
        buttons = []
        if count < _MOST[part]:
            add = partial(self._actions.write, part, count)
            buttons.append(Button(theme, say(f"authoring.add.{part}"), add, name=f"add-{part}"))
            if part == "options":
                buttons.append(Button(theme, say("authoring.suggest"), self._actions.suggest, name="suggest"))
        about = say(f"authoring.about.{part}", needed=draft.options_needed)
        rows = [self._sentence(part, at) for at in range(count)]
        name = heading(theme, say(f"authoring.part.{part}"))
        return Column([name, aside(theme, about), *rows, Wrap(buttons, theme.space.tight)], theme.space.tight)

    def _sentence(self, part: str, at: int) -> QWidget:
        theme, say = self.look.theme, self.look.say
        text = f"{at + 1}. {self._bench.say(self._editing.draft.sentences(part)[at])}"
        buttons = []
        for name, action in (("edit", self._actions.write), ("remove", self._remove)):
            label = say(f"authoring.{name}")
            buttons.append(
                Button(theme, label, partial(action, part, at), name=f"{name}-{part}-{at}", quiet=True)
            )
            buttons[-1].setAccessibleName(f"{label}, {say(f'authoring.part.{part}')} {text}")
        return Wrap([Text(theme, text)], theme.space.hair, buttons, stretch=True)

    def _outcome(self) -> list[QWidget]:
        theme, say, outcome = self.look.theme, self.look.say, self._editing.outcome
        if outcome is None:
            return []
        sound = isinstance(outcome, Verdict) and not outcome.exit_status
        state = "saved" if sound else "saved_as_draft" if isinstance(outcome, Verdict) else "not_saved"
        self.first_focus = headline = Text(
            theme, say(f"authoring.{state}"), theme.bold(), fill=theme.verdict(sound)[1], focusable=True
        )
        headline.say_also(outcome.text(say))
        return [headline, *(Text(theme, line.strip()) for line in outcome.text(say).splitlines())]

    def _typed(self) -> None:
        texts = self._editing.texts
        self._editing.change(name=texts["name"], setting=(texts["setting_it"], texts["setting_en"]))

    def _choose(self, name: str, value: object) -> None:
        self._editing.change(**{name: value})
        self._editing.desk.window.redraw()

    def _remove(self, part: str, at: int) -> None:
        self._editing.change(**{part: self._editing.draft.with_sentence(part, at, None).sentences(part)})
        self._editing.desk.window.redraw()

    def _another(self) -> None:
        self._editing.seed += 1
        self._editing.desk.window.redraw()

    def _try_out(self) -> None:
        bench = self._editing.bench(self.look.say.lang)

        def job() -> Tried:
            try:
                return bench.questions()
            except TutorError as fault:
                return fault

        def show(tried: Tried) -> None:
            if isValid(self):
                self._preview.hold(preview(self.look, self._editing, tried))
                order_tabs(self)

        self._editing.desk.tasks.in_background(job, show)
