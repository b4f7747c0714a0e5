"""One instance of a template in both languages, with clingo's key and each option's feedback."""

from collections.abc import Mapping

from PySide6.QtWidgets import QWidget

from tutor.base.errors import TutorError
from tutor.base.messages import Messages
from tutor.model.question import LETTERS, Question
from tutor.ui.question.feedback.view import FeedbackView, Reading
from tutor.ui.style.look import Look
from tutor.ui.teacher.templates.editing import Editing
from tutor.ui.widgets.chip import chips
from tutor.ui.widgets.lines import Lines
from tutor.ui.widgets.panels import Column, Holder, order_tabs
from tutor.ui.widgets.text import Text, heading, labelled

Tried = Mapping[str, Question] | TutorError


def preview(look: Look, editing: Editing, tried: Tried) -> QWidget:
    theme, say = look.theme, look.say
    if isinstance(tried, TutorError):
        text = say("authoring.not_yet", reason=tried.text(say))
        return Text(theme, text, fill=theme.colours.lit, focusable=True)
    questions = sorted(tried.values(), key=lambda one: one.lang != say.lang)
    key = LETTERS[questions[0].key]

    def feedback() -> QWidget:
        return Column(
            [FeedbackView(look, one, editing.explained, Reading()) for one in questions], theme.space.pad
        )

    def explain(position: int) -> None:
        editing.explained = position
        panel.hold(feedback())
        order_tabs(whole.window())

    panel, label = Holder(feedback()), say("authoring.feedback_of")
    letters = chips(theme, "explained", label, dict(enumerate(LETTERS)), editing.explained, explain)
    proved = Text(
        theme, say("authoring.key", letter=key), theme.bold(), fill=theme.verdict(True)[1], focusable=True
    )
    told = (part for one in questions for part in _told(look, one))
    whole = Column([proved, *told, labelled(theme, label, letters), panel], theme.space.gap)
    return whole


def _told(look: Look, question: Question) -> list[QWidget]:
    theme, key = look.theme, Messages(question.lang)("exam.key")
    options = [
        (f"{letter}. {option.text}" + (f" ({key})" if option.correct else ""), option.correct or None)
        for letter, option in zip(LETTERS, question.options, strict=True)
    ]
    name = heading(theme, look.say(f"authoring.in.{question.lang}"), focusable=True)
    name.say_also(question.text)
    story = Column([Text(theme, line) for line in question.text.splitlines()], theme.space.hair)
    return [name, story, Lines(look, options)]
