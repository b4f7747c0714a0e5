"""How a game names its cells and what they hold."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from tutor.base.messages import Messages
from tutor.logic.finite import Entry
from tutor.wording.text import listed

Family = Literal["grid", "square", "letter", "number", "code", "quiz", "sign", "book", "shelf", "card"]


@dataclass(frozen=True)
class Words:
    say: Messages
    family: Family  # whose phrases are used
    cells: Sequence[str]
    values: Mapping[str, str] = field(default_factory=dict)  # those that are not named as they are typed

    def phrase(self, name: str, cell: int, **values: object) -> str:
        return self.say(f"planning.{self.family}.{name}", cell=self.cells[cell], **values)

    def of_entry(self, name: str, cell: int, value: str) -> str:
        return self.phrase(name, cell, value=self.values.get(value, value))

    def entries(self, entries: Iterable[Entry]) -> str:
        return self.series([self.of_entry("entry", cell, value) for cell, value in entries])

    def series(self, phrases: Sequence[str]) -> str:
        """Semicolons part the phrases that have commas of their own."""
        return "; ".join(phrases) if any("," in phrase for phrase in phrases) else all_of(phrases, self.say)


def grid_words(size: int, say: Messages, values: Mapping[str, str] | None = None) -> Words:
    lines = range(1, size + 1)
    cells = [say("planning.grid.cell", row=row, column=column) for row in lines for column in lines]
    numbers = {str(number): say("planning.grid.number", number=number) for number in lines}
    return Words(say, "grid", cells, values or numbers)


def all_of(items: Iterable[object], say: Messages) -> str:
    names = list(map(str, items))
    sounds_e = names[-1][0] in "eE" or names[-1] in tuple("FLMNRS")  # effe, elle…
    return listed(names, say("planning.and_before_e" if sounds_e else "planning.and"))


def one_of(items: Iterable[object], say: Messages) -> str:
    return listed([*map(str, items)], say("planning.or"))
