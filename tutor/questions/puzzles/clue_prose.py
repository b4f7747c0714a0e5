"""Clues and stems as an exam prints them, for ordering and grids."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace

from tutor.model.question import Line, Passage
from tutor.questions.kit.words import Words
from tutor.questions.source import QuestionSpec
from tutor.wording.text import capitalised

_FEWEST_IN_A_LIST = 6
_SHARE_WITH_NUMERALS = 0.2


def told(spec: QuestionSpec, lead: str, clauses: Sequence[str], names: Collection[str] = ()) -> Passage:
    """Prose, unless there are many clues. One of `names` is not repeated as the subject of the next clue."""
    words, style, is_reported = Words(spec, "clues"), spec.rng.random(), spec.rng.random() < 0.5
    passage = words.telling(lead, clauses, numerals=True)
    if spec.plain or len(clauses) >= _FEWEST_IN_A_LIST:
        return replace(passage, prose=())
    if style < _SHARE_WITH_NUMERALS and len(clauses) > 2:
        return passage
    pieces = _joined(words, [spec.grammar.polished(one) for one in clauses], names, is_reported)
    return replace(passage, prose=(Line("", lead), *pieces))


def _joined(
    words: Words, clauses: Sequence[str], names: Collection[str], is_reported: bool
) -> Iterator[Line]:
    at, sentences = 0, 0
    while at < len(clauses):
        one, *rest = clauses[at : at + 2]
        stop, link, other = _linked(words, one, "".join(rest), names, is_reported and not at)
        is_last = at + 1 + bool(other) == len(clauses)
        turn = "first" if not at else "second" if sentences == 1 else "last" if is_last else "later"
        opening = words(f"opening.{'reported' if is_reported else 'direct'}.{turn}")
        yield from [Line("", opening)] * bool(opening)
        yield Line(str(at + 1), f"{one if opening else capitalised(one)}{stop}")
        if other:
            yield from (Line("", link), Line(str(at + 2), f"{other}."))
        at, sentences = at + 1 + bool(other), sentences + 1


def _linked(
    words: Words, one: str, other: str, names: Collection[str], after_that: bool
) -> tuple[str, str, str]:
    """The stop after a clue, the link, and the next clue, if that goes well into the same sentence."""
    subject = _subject(words, other, names)
    is_compound = not set(words.several("ands")).isdisjoint([*one.split(), *other.split()])
    is_named = bool(subject) and f" {subject} " in f" {one} "
    if not other or "," in one + other or (is_compound and is_named):
        return ".", "", ""
    if is_named and subject == _subject(words, one, names):
        other = other.removeprefix(f"{subject} ")
        return "", words("link.and", clause=other).split()[0], other
    if after_that and not is_compound:
        return "", words("link.and_that"), other
    # "While" would set someone against themselves.
    return ",", words("link.and", clause=other).split()[0] if is_named else words("link.while"), other


def _subject(words: Words, clause: str, names: Collection[str]) -> str:
    """The name that opens a clause, unless it is one of two."""
    name = next((one for one in names if clause.startswith(f"{one} ")), "")
    return name if name and clause[len(name) :].split()[0] not in words.several("ands") else ""


@dataclass(frozen=True)
class Asking:
    """How a question is put. Half of the time the options complete the stem."""

    words: Words
    completes: bool
    variant: int

    @classmethod
    def drawn(cls, spec: QuestionSpec) -> "Asking":
        completes, variant = spec.rng.random() < 0.5, spec.rng.randrange(12)
        return cls(Words(spec, "clues"), completes and not spec.plain, variant)

    def for_statements(self, ask: str) -> str:
        if self.words.spec.plain:
            return self.words.stem(ask)
        return self._one_of(f"{'opening' if self.completes else 'question'}.{ask}")

    def for_an_answer(self, question: str, opening: str) -> str:
        """Such as "who is third" and "the person who is third is", with no capital and no stop."""
        return self.opening(opening) if self.completes else self.question(question)

    def opening(self, opening: str) -> str:
        return self._one_of("opening.answer", opening=opening)

    def question(self, question: str) -> str:
        if self.words.spec.plain:
            return f"{capitalised(question)}?"
        return capitalised(self._one_of("question.answer", question=question))

    def statement(self, clause: str) -> str:
        return self.words.spec.grammar.polished(clause) if self.completes else self.words.sentence(clause)

    def answer(self, phrase: str) -> str:
        return phrase if self.completes else capitalised(phrase)

    def _one_of(self, name: str, **values: object) -> str:
        stems = self.words.several(f"stem.{name}", **values)
        return stems[self.variant % len(stems)]
