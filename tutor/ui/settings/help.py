"""The glossary of logical words, and the list of keys."""

from collections.abc import Callable, Iterable

from PySide6.QtWidgets import QWidget

from tutor.ui.shell.aside import TwoSidedAside
from tutor.ui.style.look import Look
from tutor.ui.widgets.panels import Column
from tutor.ui.widgets.paragraph import Paragraph
from tutor.ui.widgets.row_face import Cell, RowFace
from tutor.ui.widgets.rows import PlainRow
from tutor.ui.widgets.text import Text, heading
from tutor.ui.widgets.walk import Walk

WORDS = (
    "not", "and", "or", "xor", "if", "only-if", "iff", "unless", "necessary", "sufficient", "all", "only",
    "some", "none", "not-all", "at-most", "exactly", "certain", "might", "negation", "equivalent", "premise",
    "counterexample",
)  # fmt: skip
KEYS = {
    "everywhere": (
        "tab",
        "arrows",
        "scroll",
        "zoom",
        "help",
        "settings",
        "read",
        "repeat",
        "rate",
        "escape",
        "ruler",
    ),
    "question": ("choose", "enter", "premise", "strike", "hint", "solution", "lesson", "aloud", "pause"),
    "exam": ("next", "flag", "guess", "blank"),
    "game": ("square", "value", "check", "undo", "nudge"),
}


class HelpPage(TwoSidedAside):
    def __init__(self, look: Look, back: Callable[[], None]) -> None:
        super().__init__(look)
        theme, say = look.theme, look.say
        self.first_focus = heading(theme, say("help.glossary"), focusable=True)
        self.first_focus.say_also(say("help.how"))
        glossary = Column(
            [self.first_focus, _walkable(map(self._entry, WORDS), theme.space.tight)], theme.space.tight
        )
        keys: list[QWidget] = [heading(theme, say("help.keys"), focusable=True)]
        for place, names in KEYS.items():
            keys += [Text(theme, say(f"help.{place}"), theme.bold()), _walkable(map(self._key, names), 0)]
        self.set_sides(glossary, Column(keys, theme.space.tight), back)

    def _entry(self, name: str) -> PlainRow:
        theme, colours = self.look.theme, self.look.theme.colours
        word, meaning, example = (
            self.look.say(f"help.word.{name}{part}") for part in ("", ".means", ".example")
        )
        body = [
            Paragraph(theme, word, theme.bold(theme.text.reading), colours.ink),
            Paragraph(theme, meaning, theme.font(), colours.ink),
            Paragraph(theme, example, theme.font(), colours.muted),
        ]
        return PlainRow(RowFace(theme, [], body), f"{word}: {meaning} {example}")

    def _key(self, name: str) -> PlainRow:
        theme, ink = self.look.theme, self.look.theme.colours.ink
        keys, effect = self.look.say(f"help.key.{name}").split(": ", 1)
        cell = Cell(Paragraph(theme, keys, theme.bold(), ink), theme.width.tile // 2)
        return PlainRow(
            RowFace(theme, [cell], [Paragraph(theme, effect, theme.font(), ink)]), f"{keys}: {effect}"
        )


def _walkable(rows: Iterable[PlainRow], gap: int) -> QWidget:
    column = Column(lines := list(rows), gap)
    Walk(column, lines)
    return column
