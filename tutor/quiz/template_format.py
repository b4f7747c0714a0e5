"""The JSON format of an authored template."""

from typing import Annotated, Literal

from pydantic import Discriminator, Field, StringConstraints, Tag

from tutor.explain.exercise import Task
from tutor.model.selection import FORMULA_TOPICS
from tutor.quiz.sketch import SlotKind
from tutor.wording.phrasing import Phrasing
from tutor.wording.words import Bilingual, Entry, Word

FORMAT = 1
MAX_PREMISES = 12
MAX_OPTIONS = 40
MAX_SLOTS = 12
MAX_COUNTED = 5

Symbol = Annotated[str, StringConstraints(pattern=r"^[A-Za-z][A-Za-z0-9]*$", max_length=40)]


class SentenceEntry(Entry):
    formula: str | None = None
    # In place of a formula: the number of true formulas in `of` is one of `count`.
    count: tuple[int, ...] | None = Field(default=None, min_length=1)
    of: tuple[str, ...] | None = Field(default=None, min_length=2, max_length=MAX_COUNTED)
    phrasing: Phrasing = "plain"
    text: Bilingual | None = None
    bait: bool = False  # a premise that is there to mislead, and so need not be used


def _form(value: object) -> str:
    return "<text>" if isinstance(value, str) else "<more>"


# Choosing by form first means that an error is about the form that the author used.
SentenceSpec = Annotated[
    Annotated[str, Tag("<text>")] | Annotated[SentenceEntry, Tag("<more>")], Discriminator(_form)
]
SlotSpec = Annotated[
    Annotated[SlotKind, Tag("<text>")] | Annotated[tuple[str, ...], Field(min_length=1), Tag("<more>")],
    Discriminator(_form),
]


class TemplateEntry(Entry):
    format: Literal[1]
    id: Annotated[str, StringConstraints(pattern=r"^[a-z0-9]+(-[a-z0-9]+)*$", max_length=60)]
    topic: Literal[FORMULA_TOPICS]  # type: ignore[valid-type]
    level: Literal[1, 2, 3]
    ask: Task
    theme: str | None = None
    setting: Bilingual | None = None
    slots: dict[Symbol, SlotSpec] = Field({}, max_length=MAX_SLOTS)
    words: dict[Symbol, Word] = Field({}, max_length=MAX_OPTIONS)
    premises: tuple[SentenceSpec, ...] = Field((), max_length=MAX_PREMISES)
    laws: tuple[str, ...] = Field((), max_length=MAX_PREMISES)
    statement: SentenceSpec | None = None
    options: tuple[SentenceSpec, ...] = Field(max_length=MAX_OPTIONS)
    draw: bool = False
