"""A sample of a question and of a picture, on which to see the settings at work."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from tutor.model.picture import Individual, SetDiagram
from tutor.model.question import Line, Passage
from tutor.ui.question.story import StoryView
from tutor.ui.style.look import Look
from tutor.ui.widgets.paint import Mark
from tutor.ui.widgets.panels import Column
from tutor.ui.widgets.picture_view import PictureView
from tutor.ui.widgets.text import Text, heading


def preview(look: Look) -> QWidget:
    theme, say = look.for_reasoning(look.say.lang).theme, look.say
    rule = say("settings.sample.plain" if look.settings.plain else "settings.sample.rule")
    story = Passage(say("settings.sample.lead"), (Line("1", rule), Line("2", say("settings.sample.fact"))))
    diagram = SetDiagram(
        (say("settings.sample.inner"), say("settings.sample.outer")),
        ((), (1,), (0, 1)),
        (
            (Individual("Ada", False), (0, 1)),
            (Individual("Luca", False), (1,)),
            (Individual("Sara", False), ()),
        ),
        say("feedback.nobody"),
        say("feedback.invented"),
    )
    verdicts = (
        Text(theme, say(key), colour=ink, fill=tint, mark=Mark.of(true))
        for true, key in ((True, "settings.sample.true"), (False, "settings.sample.false"))
        for ink, tint in [theme.verdict(true)]
    )
    picture = PictureView(theme, diagram, say("ui.feedback.picture"), say("settings.sample.picture"))
    picture.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    parts = [
        heading(theme, say("settings.preview"), focusable=True),
        StoryView(theme, [story]),
        picture,
        *verdicts,
    ]
    return Column(parts, theme.space.gap)
