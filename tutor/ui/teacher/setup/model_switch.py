"""The teacher's say on whether students may use a language model."""

from dataclasses import dataclass
from functools import partial

from PySide6.QtWidgets import QWidget

from tutor.app.teacher.model_switch import allow_model
from tutor.ui.style.look import Look
from tutor.ui.teacher.desk import Desk
from tutor.ui.widgets.arrangements import Wrap
from tutor.ui.widgets.panels import Card
from tutor.ui.widgets.text import aside, heading
from tutor.ui.widgets.tick_box import TickBox


@dataclass
class ModelSwitch:
    """It outlives the page."""

    allowed: bool


def model_switch(look: Look, desk: Desk, state: ModelSwitch) -> QWidget:
    def toggled(on: bool) -> None:
        state.allowed = on
        desk.tasks.in_background(partial(allow_model, desk.area, on))

    theme, say = look.theme, look.say
    name, about = (
        heading(theme, say("assistant.teacher.title"), focusable=True),
        say("assistant.teacher.about"),
    )
    name.say_also(about)
    box = TickBox(theme, say("assistant.teacher.allow"), say("assistant.teacher.allow"))
    box.setObjectName("allow-model")
    box.setChecked(state.allowed)
    box.toggled.connect(toggled)
    return Card(theme, [name, aside(theme, about), Wrap([box], 0)], theme.space.gap)
