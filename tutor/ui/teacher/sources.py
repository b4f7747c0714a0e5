"""The choice of what to ask about, in an assignment or an export."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from tutor.app.text.topics import topic_text
from tutor.questions.topics import TOPICS
from tutor.ui.style.look import Look
from tutor.ui.widgets.text import labelled
from tutor.ui.widgets.tick_box import tick_boxes


def source_choices(look: Look, topics: set[str], own: Sequence[str], templates: set[str]) -> list[QWidget]:
    """`own` holds the ids of the teacher's templates; `topics` and `templates` follow the ticks."""
    theme, say = look.theme, look.say
    names = {topic: topic_text(topic, say) for topic in TOPICS}
    choices = [labelled(theme, say("teacher.assign.topics"), tick_boxes(theme, names, topics))]
    if own:
        boxes = tick_boxes(theme, {name: name for name in own}, templates)
        choices.append(labelled(theme, say("teacher.assign.own"), boxes))
    return choices
