"""The JSON format of an authored template."""

from dataclasses import field
from functools import reduce
from operator import or_
from typing import Annotated, Any, Literal, get_args

from pydantic import Field
from pydantic_core.core_schema import tagged_union_schema

from tutor.base.entry import Entry
from tutor.base.json_file import UNION_TAGS
from tutor.explain.exercise import Task
from tutor.questions.formulas.sketch import SlotKind
from tutor.questions.topics import FORMULA_TOPICS
from tutor.wording.phrasing import Phrasing
from tutor.wording.words import Bilingual, Word

FORMAT = 1
MAX_PREMISES = 12
MAX_OPTIONS = 40
MAX_SLOTS = 12
MAX_COUNTED = 5
MAX_TITLE = 80

Symbol = Annotated[str, Field(pattern=r"^[A-Za-z][A-Za-z0-9]*$", max_length=40)]


class SentenceEntry(Entry):
    formula: str | None = None
    # In place of a formula: the number of true formulas in `of` is one of `count`.
    count: Annotated[tuple[int, ...], Field(min_length=1)] | None = None
    of: Annotated[tuple[str, ...], Field(min_length=2, max_length=MAX_COUNTED)] | None = None
    phrasing: Phrasing = "plain"
    text: Bilingual | None = None
    bait: bool = False  # a premise that is there to mislead, and so need not be used


class _TextOrMore:
    """Text, or something more. Choosing first means that an error is about the shape that the author used."""

    @staticmethod
    def __get_pydantic_core_schema__(union: object, handler: Any) -> object:
        *texts, more = get_args(union)
        shapes = dict(zip(UNION_TAGS, map(handler.generate_schema, (reduce(or_, texts), more)), strict=True))
        return tagged_union_schema(shapes, lambda value: UNION_TAGS[not isinstance(value, str)])


SentenceSpec = Annotated[str | SentenceEntry, _TextOrMore]
SlotSpec = Annotated[SlotKind | Annotated[tuple[str, ...], Field(min_length=1)], _TextOrMore]


class TemplateEntry(Entry):
    format: Literal[1]
    id: Annotated[str, Field(pattern=r"^[a-z0-9]+(-[a-z0-9]+)*$", max_length=60)]
    title: Annotated[str, Field(max_length=MAX_TITLE)] = ""  # where the id does not say it
    topic: Literal[FORMULA_TOPICS]  # type: ignore[valid-type]
    level: Literal[1, 2, 3]
    ask: Task
    theme: str | None = None
    setting: Bilingual | None = None
    slots: Annotated[dict[Symbol, SlotSpec], Field(max_length=MAX_SLOTS)] = field(default_factory=dict)
    words: Annotated[dict[Symbol, Word], Field(max_length=MAX_OPTIONS)] = field(default_factory=dict)
    premises: Annotated[tuple[SentenceSpec, ...], Field(max_length=MAX_PREMISES)] = ()
    laws: Annotated[tuple[str, ...], Field(max_length=MAX_PREMISES)] = ()
    statement: SentenceSpec | None = None
    options: Annotated[tuple[SentenceSpec, ...], Field(max_length=MAX_OPTIONS)]
    draw: bool = False
