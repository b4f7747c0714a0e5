"""Where a teacher types a fixed question."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtWidgets import QWidget

from tutor.authoring.own_question import OwnQuestion
from tutor.base.messages import Message
from tutor.model.picture import Bitmap
from tutor.model.question import LETTERS
from tutor.questions.fixed.entry import LONGEST_PASSAGE, LONGEST_TEXT
from tutor.ui.style.look import Look
from tutor.ui.teacher.templates.editing import StepPage, tick
from tutor.ui.teacher.templates.topic_choice import topic_choice
from tutor.ui.widgets.arrangements import Wrap
from tutor.ui.widgets.button import Button
from tutor.ui.widgets.chip import chips
from tutor.ui.widgets.fields import Draft, Field, text_field
from tutor.ui.widgets.picture_view import PictureView
from tutor.ui.widgets.text import Text, heading, labelled
from tutor.ui.widgets.text_box import TextBox


class Typing:
    """It outlives the page. The words are in `texts`, and the choices in `chosen`."""

    def __init__(self, question: OwnQuestion, others: int = 0) -> None:
        self.chosen = replace(question)
        self.texts = Draft(
            {
                **{name: getattr(question, name) for name in ("passage", "text", "solution")},
                "description": question.picture.description if question.picture else "",
                **{f"option-{at}": text for at, text in enumerate(question.options)},
                **{f"feedback-{at}": text for at, text in enumerate(question.feedback)},
            }
        )
        self.opened = self.question
        self.others = others  # the questions that share its passage
        self.in_others = others > 0
        self.outcome: tuple[Message, bool] | None = None  # of the last step, and whether it went well

    @property
    def question(self) -> OwnQuestion:
        texts, picture, places = self.texts, self.chosen.picture, range(len(LETTERS))
        return replace(
            self.chosen,
            passage=texts["passage"],
            text=texts["text"],
            solution=texts["solution"],
            options=[texts[f"option-{at}"] for at in places],
            feedback=[texts[f"feedback-{at}"] for at in places],
            picture=picture and replace(picture, description=texts["description"]),
        )


@dataclass(frozen=True)
class QuestionActions:
    choose_picture: Callable[[], None]
    remove_picture: Callable[[], None]
    save: Callable[[], None]
    save_and_go_on: Callable[[], None]
    close: Callable[[], None]
    check_key: Callable[[], None]


class QuestionEditorPage(StepPage):
    letters_are_options = False

    def __init__(self, look: Look, typing: Typing, actions: QuestionActions) -> None:
        super().__init__(look, actions.close)
        self._typing, theme, say, chosen = typing, look.theme, look.say, typing.chosen
        outcome = [
            Text(theme, message.text(say), theme.bold(), fill=theme.verdict(good)[1], focusable=True)
            for message, good in filter(None, [typing.outcome])
        ]
        label = say("banks.field.key")
        letters: dict[int | None, str] = dict(enumerate(LETTERS))
        key = chips(theme, "key", label, letters, chosen.key, partial(setattr, chosen, "key"))
        in_order = tick(
            look, "in-order", say("banks.in_order"), chosen.in_order, partial(setattr, chosen, "in_order")
        )
        parts = [
            *outcome,
            *self._passage(),
            self._box("text", 3, LONGEST_TEXT),
            *self._picture(actions),
            *self._for_each_option("option"),
            labelled(theme, label, key),
            Wrap([in_order], 0),
            Wrap([Button(theme, say("reader.keys.check_one"), actions.check_key, name="check-key")], 0),
            topic_choice(look, say("banks.no_topic"), chosen.topic, partial(setattr, chosen, "topic")),
            heading(theme, say("banks.explanations")),
            self._box("solution", 3, LONGEST_TEXT),
            *self._for_each_option("feedback"),
        ]
        buttons = [
            Button(theme, say("banks.save"), actions.save, name="save", primary=True),
            Button(theme, say("banks.save_and_go_on"), actions.save_and_go_on, name="go-on"),
            Button(theme, say("ui.cancel"), actions.close, name="close"),
        ]
        self.set_step(say("banks.editor"), say("banks.editor_about"), parts, [Wrap(buttons, theme.space.gap)])
        self.first_focus = next(iter(outcome), self.first_focus)

    def _passage(self) -> list[QWidget]:
        typing, box = self._typing, self._box("passage", 3, LONGEST_PASSAGE)
        if not typing.others:
            return [box]
        label = self.look.say("banks.in_others", count=typing.others)
        shared = tick(self.look, "in-others", label, typing.in_others, partial(setattr, typing, "in_others"))
        return [box, Wrap([shared], 0)]

    def _picture(self, actions: QuestionActions) -> list[QWidget]:
        theme, say, picture = self.look.theme, self.look.say, self._typing.chosen.picture
        label = say("banks.change_picture" if picture else "banks.add_picture")
        choose = Button(theme, label, actions.choose_picture, name="picture")
        if picture is None:
            return [Wrap([choose], 0)]
        remove = Button(theme, say("banks.remove_picture"), actions.remove_picture, name="no-picture")
        return [
            PictureView(theme, Bitmap(picture.data), say("banks.picture"), self._typing.texts["description"]),
            Wrap([choose, remove], theme.space.gap),
            self._box("description", 2, LONGEST_TEXT),
        ]

    def _box(self, name: str, lines: int, longest: int) -> QWidget:
        one = Field(name, self.look.say(f"banks.field.{name}"))
        return labelled(
            self.look.theme, one.label, TextBox(self.look, one, self._typing.texts, lines, longest)
        )

    def _for_each_option(self, kind: str) -> list[QWidget]:
        rows = []
        for at, letter in enumerate(LETTERS):
            one = Field(f"{kind}-{at}", self.look.say(f"banks.field.{kind}", letter=letter))
            edit = text_field(self.look, one, self._typing.texts)
            edit.setMaximumWidth(self.look.theme.width.wide)
            edit.setCursorPosition(0)
            edit.returnPressed.connect(self.focusNextChild)
            rows.append(labelled(self.look.theme, one.label, edit))
        return rows
