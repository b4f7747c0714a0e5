"""Clues and stems as an exam prints them, for ordering and grids."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace

from tutor.model.question import Line, Passage
from tutor.questions.kit.words import Words
from tutor.questions.source import QuestionSpec
from tutor.wording.text import capitalised

_FEWEST_IN_A_LIST = 6
_MOST_REPORTED = 3  # clues, or pairs of them, after one "we know that"
_STYLES = ("numerals", "numerals", "run-on", "run-on", "reported", "reported", "sentences")


def told(
    spec: QuestionSpec,
    lead: str,
    clauses: Sequence[str],
    names: Collection[str] = (),
    *,
    of_things: bool = False,
) -> Passage:
    """Prose, unless there are many clues. One of `names` is not repeated as the subject of the next clue."""
    words, style, variant = Words(spec, "clues"), spec.rng.choice(_STYLES), spec.rng.randrange(12)
    passage = words.telling(lead, clauses, numerals=True)
    if spec.plain or len(clauses) >= _FEWEST_IN_A_LIST:
        return replace(passage, prose=())
    if style == "numerals" and len(clauses) > 2:
        return passage
    groups = _grouped(
        words, [spec.grammar.polished(one) for one in clauses], names, "which" if of_things else "who"
    )
    if style == "reported" and (len(groups) > _MOST_REPORTED or any("," in one for one in clauses)):
        style = "run-on"  # commas could no longer part the clues
    style = "reported" if style == "numerals" and "," not in "".join(clauses) else style
    openings = words.several(f"opening.{'run-on' if style == 'numerals' else style}")
    pieces = _in_a_row(words, groups, style, openings[variant % len(openings)])
    return replace(passage, prose=(Line("", lead), *pieces))


def _in_a_row(words: Words, groups: Sequence[list[Line]], style: str, opening: str) -> Iterator[Line]:
    for at, (first, *rest) in enumerate(groups):
        is_last, link = at == len(groups) - 1, opening if at == 0 else ""
        stop = "." if is_last or style == "sentences" else ";"
        if style == "reported":
            link = link or words("link.and_that" if is_last else "link.that")
            stop = "." if is_last else "," * (at < len(groups) - 2)
        is_a_start = not link and (at == 0 or style == "sentences")
        *pieces, last = [replace(first, text=capitalised(first.text)) if is_a_start else first, *rest]
        yield from (*[Line("", link)] * bool(link), *pieces, replace(last, text=last.text + stop))


def _grouped(words: Words, clauses: Sequence[str], names: Collection[str], pronoun: str) -> list[list[Line]]:
    """Each clue alone, or with the next where that goes on about one of its people."""
    groups, at = [], 0
    while at < len(clauses):
        one, other = clauses[at], "".join(clauses[at + 1 : at + 2])
        group, subject = [Line(str(at + 1), one)], _subject(words, other, names)
        is_compound = not set(words.several("ands")).isdisjoint([*one.split(), *other.split()])
        if subject and not is_compound and "," not in one + other:
            rest = Line(str(at + 2), other.removeprefix(f"{subject} "))
            if subject == _subject(words, one, names):
                link = words("link.and")
                group += [Line("", words.spec.grammar.polished(f"{link} {rest.text}").split()[0]), rest]
            elif one.endswith(f" {subject}") and not _is_denied(words, one):
                group = [Line(str(at + 1), f"{one},"), Line("", words(f"link.{pronoun}")), rest]
        groups.append(group)
        at += 1 + (len(group) > 1)
    return groups


def _is_denied(words: Words, clause: str) -> bool:
    return words("not") in clause.split()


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
