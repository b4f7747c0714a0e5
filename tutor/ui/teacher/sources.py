"""The choice of what to ask about, in an assignment or an export."""

from collections.abc import Mapping, Sequence

from PySide6.QtWidgets import QWidget

from tutor.app.text.topics import topic_text
from tutor.questions.fixed.bank_ids import bank_of, bank_title, by_bank
from tutor.questions.topics import TOPICS
from tutor.ui.style.look import Look
from tutor.ui.widgets.arrangements import Wrap
from tutor.ui.widgets.text import labelled
from tutor.ui.widgets.tick_box import TickBox, tick_boxes


def source_choices(
    look: Look, topics: set[str], own: Mapping[str, str], templates: set[str]
) -> list[QWidget]:
    """`own` holds the names of the teacher's templates; `topics` and `templates` follow the ticks."""
    theme, say = look.theme, look.say
    names = {topic: topic_text(topic, say) for topic in TOPICS}
    choices = [labelled(theme, say("teacher.assign.topics"), tick_boxes(theme, names, topics))]
    if alone := {key: name for key, name in own.items() if not bank_of(key)}:
        choices.append(labelled(theme, say("teacher.assign.own"), tick_boxes(theme, alone, templates)))
    if boxes := [_bank_box(look, bank, ids, templates) for bank, ids in by_bank(own).items()]:
        choices.append(labelled(theme, say("banks.your_banks"), Wrap(boxes, theme.space.tight)))
    return choices


def _bank_box(look: Look, bank: str, ids: Sequence[str], templates: set[str]) -> TickBox:
    label = look.say("banks.choice", name=bank_title(bank), count=len(ids))
    box = TickBox(look.theme, label, label)
    box.setObjectName(bank)
    box.setChecked(ids[0] in templates)
    box.toggled.connect(lambda on: templates.update(ids) if on else templates.difference_update(ids))
    return box
