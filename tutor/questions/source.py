"""The one way in which a question is made, whether from a template, a family, a puzzle or fixed text."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass
from itertools import islice
from random import Random
from typing import Protocol

from tutor.base.errors import FaultyInput
from tutor.base.messages import Messages
from tutor.explain.evidence import Crowded
from tutor.model.question import LETTERS, Question
from tutor.model.selection import EXAM_STYLE, Presentation
from tutor.wording.grammar import Grammar, grammar_for
from tutor.wording.lexicon import Lexicon
from tutor.wording.people import unlike_people
from tutor.wording.words import Person

MAX_TRIES = 60
OnRedraw = Callable[[FaultyInput], object]


class Redraw(FaultyInput):
    """An instance, or one option of it, that would not be sound or fair."""

    def __init__(self, reason: str = "puzzle", /, **values: object) -> None:
        super().__init__(f"templates.rejected.{reason}", **values)


@dataclass(frozen=True)
class QuestionSpec:
    """What is drawn from `rng` must not depend on the language, or on `plain`."""

    level: int
    letters: str  # of the options: "ABCDE" or "ABC"
    key_at: int
    rng: Random
    say: Messages
    grammar: Grammar
    lexicon: Lexicon
    on_redraw: OnRedraw

    @property
    def plain(self) -> bool:
        """Short direct sentences, in place of the exam's turns of phrase."""
        return self.say.plain

    def people(self, count: int) -> list[Person]:
        return list(islice(unlike_people(self.lexicon, self.rng), count))


class Source(Protocol):
    @property
    def id(self) -> str:
        """It is stored with every answer, so it never changes."""

    @property
    def topic(self) -> str: ...

    @property
    def levels(self) -> tuple[int, ...]: ...

    def question(self, spec: QuestionSpec) -> Question:
        """A verified one. Raises FaultyInput if none can be made."""


class Maker:
    """Asks sources for questions in one language and one presentation."""

    def __init__(self, lexicon: Lexicon, lang: str, presentation: Presentation = EXAM_STYLE) -> None:
        self._letters = LETTERS[: presentation.options]
        self._language = Messages(lang, presentation.plain), grammar_for(lang, lexicon.verbs), lexicon

    def spec(
        self, level: int, key_at: int, rng: Random, on_redraw: OnRedraw = lambda _: None
    ) -> QuestionSpec:
        return QuestionSpec(level, self._letters, key_at, rng, *self._language, on_redraw)

    def make(
        self, source: Source, level: int, key_at: int, rng: Random, on_redraw: OnRedraw = lambda _: None
    ) -> Question:
        return source.question(self.spec(level, key_at, rng, on_redraw))


def first_sound(source: Source, spec: QuestionSpec, draw: Callable[[], Question]) -> Question:
    for _ in range(MAX_TRIES):
        try:
            return draw()
        except (Redraw, Crowded) as rejection:
            spec.on_redraw(last := rejection)
    raise FaultyInput("templates.gave_up", name=source.id, tries=MAX_TRIES, fault=last)


def question_id(*identity: str) -> str:
    return hashlib.sha256("\n".join(identity).encode()).hexdigest()[:16]
