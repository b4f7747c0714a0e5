"""A page with one card: a message to confirm, or a short form."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from tutor.base.messages import Message
from tutor.ui.shell.page import Page
from tutor.ui.style.look import Look
from tutor.ui.widgets.arrangements import Wrap
from tutor.ui.widgets.button import Button
from tutor.ui.widgets.fields import Draft, Field, FieldSet
from tutor.ui.widgets.panels import Card
from tutor.ui.widgets.text import Text, title

Action = tuple[str, Callable[[], None]]  # the key of its label


@dataclass(frozen=True)
class Dialogue:
    """Keys and not text, so that it follows a change of language. The first action is the main one."""

    title: str
    lines: Sequence[Message]
    actions: Sequence[Action]
    fields: Sequence[Field] = ()  # whose labels are keys too
    draft: Draft = field(default_factory=Draft)
    prominent: str = ""  # to be copied down
    cancel: Callable[[], None] | None = None
    home_label: str = Page.home_label
    guards_typing: bool = False

    def __call__(self, look: Look) -> Page:
        return DialoguePage(look, self)


class DialoguePage(Page):
    """With no field, the focus starts on the words, so that one Enter too many confirms nothing."""

    def __init__(self, look: Look, dialogue: Dialogue) -> None:
        super().__init__(look)
        self.dialogue, self.home_label = dialogue, dialogue.home_label
        theme, say = look.theme, look.say
        lines = [line.text(say) for line in dialogue.lines]
        heading = title(theme, say(dialogue.title), focusable=True)
        heading.say_also(" ".join([*lines, _for_the_ear(dialogue.prominent)]).strip())
        parts: list[QWidget] = [heading, *(Text(theme, line) for line in lines)]
        if dialogue.prominent:
            parts.append(
                Text(theme, dialogue.prominent, theme.bold(theme.text.title), fill=theme.colours.lit)
            )
        actions: list[Action] = [
            *dialogue.actions,
            *([("ui.cancel", dialogue.cancel)] if dialogue.cancel else []),
        ]
        (main, act), *rest = actions
        others = [Button(theme, say(key), action, name=key) for key, action in rest]
        self.first_focus = heading
        if dialogue.fields:
            fields = [Field(one.name, say(one.label), one.secret) for one in dialogue.fields]
            form = FieldSet(look, dialogue.draft, fields, say(main), act, others=others)
            self.first_focus = form.edits[0]
            self.first_focus.setAccessibleDescription(heading.accessibleName())
            parts.append(form)
        else:
            parts.append(
                Wrap([Button(theme, say(main), act, name=main, primary=True), *others], theme.space.gap)
            )
        self.set_scrolling_body([Card(theme, parts, theme.space.gap)], theme.width.form)

    def has_unsaved(self) -> bool:
        asked = self.dialogue
        changed = (asked.draft.has_changed(one.name) for one in asked.fields if not one.secret)
        return asked.guards_typing and any(changed)

    def handle_key(self, event: QKeyEvent) -> bool:
        if event.key() == Qt.Key.Key_Escape and self.dialogue.cancel:
            self.dialogue.cancel()
            return True
        return super().handle_key(event)


def _for_the_ear(prominent: str) -> str:
    """A code is spelt out, and words are not."""
    return prominent if " " in prominent else " ".join(prominent)
