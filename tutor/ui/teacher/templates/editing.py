"""A template that is open in the editor, and what the editor's pages have in common."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from tutor.authoring.draft import Draft
from tutor.authoring.incoming import Verdict
from tutor.authoring.workbench import Workbench
from tutor.base.errors import TutorError
from tutor.ui.shell.frames import stacked
from tutor.ui.shell.page import Page
from tutor.ui.shell.window import Window
from tutor.ui.style.look import Look
from tutor.ui.teacher.desk import Desk
from tutor.ui.widgets import fields as form
from tutor.ui.widgets.panels import Card, Column
from tutor.ui.widgets.text import aside, title
from tutor.ui.widgets.tick_box import TickBox
from tutor.wording.lexicon import Lexicon


@dataclass
class Editing:
    """It outlives the pages, which are rebuilt at every change."""

    desk: Desk
    lexicon: Lexicon
    draft: Draft
    saved: Draft  # as it was opened, or last saved
    replacing: str | None  # the id under which it is stored
    texts: form.Draft = field(default_factory=form.Draft)
    focus: str = ""  # the control that led away from the template
    seed: int = 0
    explained: int = 0  # the option whose feedback the preview shows
    outcome: Verdict | TutorError | None = None  # of the last save

    def change(self, **changes: object) -> None:
        self.draft, self.outcome = replace(self.draft, **changes), None  # type: ignore[arg-type]

    def bench(self, lang: str) -> Workbench:
        return Workbench(self.draft, self.lexicon, self.seed, lang)


class StepPage(Page):
    """One step aside from the template. Nothing but `back` leaves it, so unsaved work is not lost."""

    leads_home = False

    def __init__(self, look: Look, back: Callable[[], None]) -> None:
        super().__init__(look)
        self.back = back

    def set_step(
        self, name: str, about: str, parts: Sequence[QWidget], pinned: Sequence[QWidget] = ()
    ) -> None:
        """What is `pinned` stays in view, where there is room."""
        theme = self.look.theme
        self.first_focus = heading = title(theme, name, focusable=True)
        heading.say_also(about)
        content = [heading, aside(theme, about), *parts]
        if pinned and not self.look.stacked:
            body, self.scroller = stacked(theme, [content], Column(pinned, theme.space.tight))
            self.set_body(body)
        else:
            self.set_scrolling_body([Card(theme, [*content, *pinned], theme.space.gap)], theme.width.page)

    def handle_key(self, event: QKeyEvent) -> bool:
        if event.key() == Qt.Key.Key_Escape:
            self.back()
            return True
        return super().handle_key(event)


def object_to_closing(window: Window, ask_if_unsaved: Callable[[Callable[[], None]], bool]) -> bool:
    def close() -> None:
        window.close()

    if asking := ask_if_unsaved(close):
        window.show_aside(None)  # which would cover the question
    return asking


def tick(
    look: Look, name: str, label: str, on: bool, toggled: Callable[[bool], None], of: str = ""
) -> TickBox:
    """`of` tells a screen reader which of several alike this is."""
    box = TickBox(look.theme, label, f"{label}, {of}" if of else label)
    box.setObjectName(name)
    box.setChecked(on)
    box.toggled.connect(toggled)
    return box
