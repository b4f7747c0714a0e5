"""What a bank holds, and what could not be read, before anything is added."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtWidgets import QWidget

from tutor.app.teacher.banks import Preview
from tutor.authoring.clashes import OnClash
from tutor.model.selection import IMPORTED
from tutor.ui.style.look import Look
from tutor.ui.teacher.templates.editing import StepPage
from tutor.ui.teacher.templates.topic_choice import topic_choice
from tutor.ui.widgets.arrangements import Wrap
from tutor.ui.widgets.button import Button
from tutor.ui.widgets.chip import chips
from tutor.ui.widgets.lines import Lines
from tutor.ui.widgets.text import Text, heading, labelled


@dataclass
class Importing:
    found: Preview
    topic: str = IMPORTED
    on_clash: OnClash = "refuse"


class BankPage(StepPage):
    def __init__(
        self,
        look: Look,
        job: Importing,
        add: Callable[[], None],
        check: Callable[[], None],
        back: Callable[[], None],
    ) -> None:
        super().__init__(look, back)
        theme, say, found = look.theme, look.say, job.found
        summary = Text(theme, found.summary.text(say), theme.bold(), fill=theme.colours.lit, focusable=True)
        parts = [
            summary,
            *self._list("faults", [one.text(say) for one in found.faults], False),
            *self._list("notes", [one.text(say) for one in found.notes], None),
            *self._list("changed", [one.line.text(say) for one in found.those("changed")], None),
        ]
        if found.those("changed"):
            label = say("banks.on_clash")
            choices: dict[OnClash, str] = {
                "refuse": say("banks.keep_mine"),
                "replace": say("authoring.replace"),
                "keep-both": say("authoring.keep_both"),
            }
            row = chips(theme, "clash", label, choices, job.on_clash, partial(setattr, job, "on_clash"))
            parts.append(labelled(theme, label, row))
        buttons = [Button(theme, say("ui.cancel"), back, name="cancel")]
        if found.arrivals:
            buttons[:0] = [
                Button(theme, say("banks.add"), add, name="add", primary=True),
                Button(theme, say("reader.keys.check"), check, name="check-keys"),
            ]
            parts.append(topic_choice(look, say("banks.as_it_is"), job.topic, partial(setattr, job, "topic")))
        pinned: list[QWidget] = [Wrap(buttons, theme.space.gap)]
        if look.stacked:  # where they would scroll, under hundreds of lines
            parts.append(pinned.pop())
        parts += self._list("new", [one.line.text(say) for one in found.those("new")], True)
        self.set_step(say("banks.preview"), say("banks.preview_about"), parts, pinned)

    def _list(self, name: str, lines: list[str], good: bool | None) -> list[QWidget]:
        if not lines:
            return []
        title = heading(self.look.theme, self.look.say(f"banks.list.{name}"))
        return [title, Lines(self.look, [(line, good) for line in lines])]
