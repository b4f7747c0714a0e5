"""The glossary of logical words, the list of keys, and for a teacher how each thing is done."""

from collections.abc import Callable, Iterable, Mapping

from PySide6.QtWidgets import QWidget

from tutor.ui.shell.aside import TwoSidedAside
from tutor.ui.style.look import Look
from tutor.ui.widgets.panels import Column
from tutor.ui.widgets.paragraph import Paragraph
from tutor.ui.widgets.row_face import Cell, RowFace
from tutor.ui.widgets.rows import PlainRow
from tutor.ui.widgets.spoken import spoken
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
        "picture",
        "help",
        "settings",
        "read",
        "repeat",
        "from",
        "rate",
        "escape",
        "ruler",
    ),
    "question": (
        "choose",
        "enter",
        "premise",
        "strike",
        "hint",
        "solution",
        "lesson",
        "working",
        "aloud",
        "pause",
    ),
    "exam": ("next", "flag", "guess", "blank", "time"),
    "game": ("square", "value", "check", "undo", "nudge"),
}
_TEACHERS_KEYS = {
    "everywhere": KEYS["everywhere"],
    "table": ("cells", "row"),
    "projector": ("slide", "option"),
}
_TERMS = ("card", "first-try", "unverified", "work-file", "set-number", "archived")
_TASKS = {  # by section of the teacher area
    "results": ("table", "needs", "reteach", "report"),
    "students": ("list", "student", "prepare", "year", "erase"),
    "cards": ("cards",),
    "assignments": ("assign", "test", "marks"),
    "projector": ("project",),
    "collect": ("collect",),
    "templates": ("write",),
    "export": ("paper", "phone"),
    "experiment": ("experiment",),
    "setup": ("class", "password"),
}


class HelpPage(TwoSidedAside):
    def __init__(self, look: Look, back: Callable[[], None], section: str = "") -> None:
        """`section` is where a teacher is. What can be done there then comes first."""
        super().__init__(look)
        first = self._tasks(section) if section else self._glossary()
        second = (
            [*self._terms(), *self._keys(_TEACHERS_KEYS), *self._glossary()] if section else self._keys(KEYS)
        )
        self.first_focus = opening = first[0]
        opening.setAccessibleName(spoken(opening.accessibleName(), look.say("help.how")))
        self.set_sides(Column(first, look.theme.space.tight), Column(second, look.theme.space.tight), back)

    def _heading(self, key: str) -> QWidget:
        text = heading(self.look.theme, self.look.say(key), focusable=True)
        text.setAccessibleName(text.text())
        return text

    def _glossary(self) -> list[QWidget]:
        return [self._heading("help.glossary"), self._entries("help.word.{}", WORDS, ".means", ".example")]

    def _terms(self) -> list[QWidget]:
        return [self._heading("guide.terms"), self._entries("guide.term.{}", _TERMS, ".means")]

    def _tasks(self, section: str) -> list[QWidget]:
        here = _TASKS.get(section, ())
        others = dict.fromkeys(one for tasks in _TASKS.values() for one in tasks if one not in here)
        groups = (("guide.here", here), ("guide.elsewhere", tuple(others)))
        return [
            part
            for key, names in groups
            if names
            for part in (self._heading(key), self._entries("guide.task.{}", names, ".how"))
        ]

    def _keys(self, groups: Mapping[str, Iterable[str]]) -> list[QWidget]:
        theme, parts = self.look.theme, [self._heading("help.keys")]
        for place, names in groups.items():
            label = Text(theme, self.look.say(f"help.{place}"), theme.bold())
            parts += [label, _walkable(map(self._key, names), 0)]
        return parts

    def _entries(self, key: str, names: Iterable[str], *parts: str) -> QWidget:
        rows = (
            self._entry(*(self.look.say(key.format(one + part)) for part in ("", *parts))) for one in names
        )
        return _walkable(rows, self.look.theme.space.tight)

    def _entry(self, word: str, meaning: str, *examples: str) -> PlainRow:
        theme, colours = self.look.theme, self.look.theme.colours
        body = [
            Paragraph(theme, word, theme.bold(theme.text.reading), colours.ink),
            Paragraph(theme, meaning, theme.font(), colours.ink),
            *(Paragraph(theme, one, theme.font(), colours.muted) for one in examples),
        ]
        return PlainRow(RowFace(theme, [], body), " ".join([f"{word}:", meaning, *examples]))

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
