"""Where a student marks which statements they count, so that a wrong count can be explained."""

from collections.abc import Callable, Collection
from functools import partial

from PySide6.QtWidgets import QWidget

from tutor.model.question import Question
from tutor.ui.style.look import Look
from tutor.ui.widgets.arrangements import Wrap
from tutor.ui.widgets.text import aside
from tutor.ui.widgets.tick_box import TickBox


def marks_for(
    look: Look, question: Question, counted: Collection[str], mark: Callable[[str, bool], None]
) -> list[QWidget]:
    theme, say, boxes = look.theme, look.say, list[QWidget]()
    for one in question.countables:
        box = TickBox(theme, one.label, say("window.marks.one", label=one.label))
        box.setObjectName(f"certain-{one.label}")
        box.setChecked(one.label in counted)
        box.toggled.connect(partial(mark, one.label))
        boxes.append(box)
    return [Wrap([aside(theme, say("window.marks.title")), *boxes], theme.space.tight)] if boxes else []
