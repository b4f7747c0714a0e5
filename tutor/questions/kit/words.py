"""The sentences of one form, with the numbers and names of one question already filled in."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction

from tutor.model.question import Line, Passage
from tutor.model.value_pictures import Verdict
from tutor.questions.source import QuestionSpec
from tutor.wording.text import capitalised, in_turn, listed

_SENTENCE_END = re.compile(r"(?<=\.) (?=[A-ZÈ])")


def labels(positions: Iterable[int]) -> tuple[str, ...]:
    return tuple(str(position + 1) for position in positions)


def numbered(sentences: Iterable[str]) -> tuple[Line, ...]:
    return tuple(Line(str(number), text) for number, text in enumerate(sentences, 1))


@dataclass(frozen=True)
class Words:
    """`words("stem")` is the message "<topic>.<path>.stem"."""

    spec: QuestionSpec
    topic: str
    path: tuple[str, ...] = ()
    known: Mapping[str, object] = field(default_factory=dict)

    def __call__(self, name: str, /, **values: object) -> str:
        return self._say(".".join((self.topic, *self.path, name)), values)

    @property
    def lang(self) -> str:
        return self.spec.say.lang

    @property
    def plain(self) -> bool:
        return self.spec.plain

    def at(self, *path: str) -> "Words":
        return replace(self, path=(*self.path, *path))

    def knowing(self, **values: object) -> "Words":
        return replace(self, known={**self.known, **values})

    def of_topic(self, name: str, /, **values: object) -> str:
        return self._say(f"{self.topic}.{name}", values)

    def shared(self, name: str, /, **values: object) -> str:
        return self._say(f"values.{name}", values)

    def several(self, name: str, /, **values: object) -> list[str]:
        return self(name, **values).split("|")

    def listed(self, items: Sequence[object]) -> str:
        return self.spec.grammar.polished(listed([str(item) for item in items], self.shared("and")))

    def sentence(self, clause: str) -> str:
        return f"{capitalised(self.spec.grammar.polished(clause))}."

    def in_turn(self, clauses: Iterable[str]) -> str:
        return in_turn(clauses, self.spec.say)

    def one_by_one(self, clauses: Sequence[str]) -> str:
        """As a list, or in plain wording a sentence each."""
        return self.in_turn(clauses) if self.plain else self.listed(clauses)

    def hence(self, text: str, result: str) -> str:
        return self.spec.say("common.hence", text=text, result=result)

    def citing(self, name: str, clues: Sequence[int], /, **values: object) -> str:
        return self(name, count=len(clues), numbers=self.listed(labels(clues)), **values)

    def stem(self, ask: str) -> str:
        return self.spec.say(f"questions.{'plain' if self.spec.plain else 'stem'}.{ask}")

    def story(self, *sentences: str) -> tuple[Passage, ...]:
        """One paragraph, or in plain wording a sentence to a line."""
        text = " ".join(sentences)
        return tuple(map(Passage, _SENTENCE_END.split(text) if self.spec.plain else [text]))

    def telling(
        self, lead: str, clauses: Sequence[str], *, numerals: bool = False, run_on: bool = False
    ) -> Passage:
        """Facts that feedback can cite by number: prose after `lead`, or in plain wording a list.

        With `numerals` the prose counts them, "1) …; 2) …", as the exams do for several clues.
        With `run_on` alone they are one sentence too, but not counted.
        """
        lines = numbered(map(self.sentence, clauses))
        listing = f"{lead} {self.shared('known')}".strip()
        if self.spec.plain:
            return Passage(listing, lines)
        if not numerals and not run_on:
            return Passage(listing, lines, prose=(*[Line("", lead)] * bool(lead), *lines))
        ends = [*";" * (len(clauses) - 1), "."]
        counted = (
            Line(line.label, f"{line.label}) " * numerals + f"{self.spec.grammar.polished(clause)}{end}")
            for line, clause, end in zip(lines, clauses, ends, strict=True)
        )
        return Passage(listing, lines, prose=(Line("", listing), *counted))

    def verdict(self, holds: bool) -> Verdict:
        return Verdict(holds, self.shared("adds_up" if holds else "does_not_add_up"))

    def number(self, number: int | Fraction) -> str:
        exact = (100 * number).denominator == 1
        marks = {".": self.spec.say("common.decimal_mark"), ",": self.spec.say("values.thousands"), "-": "−"}
        digits = f"{float(number):,.2f}".rstrip("0").rstrip(".").translate(str.maketrans(marks))
        return digits if exact else self.spec.say("values.about", number=digits)

    def money(self, euros: int | Fraction) -> str:
        """With both digits of the cents, where there are any."""
        digits = self.number(euros)
        if euros.denominator > 1 and (10 * euros).denominator == 1:
            digits += "0"
        return self.shared("euros", count=euros, amount=digits)

    def percent(self, points: int | Fraction) -> str:
        return f"{self.number(points)}%"

    def _say(self, key: str, values: Mapping[str, object]) -> str:
        filled = {
            name: self.number(value) if isinstance(value, Fraction) and name != "count" else value
            for name, value in {**self.known, **values}.items()
        }
        return self.spec.grammar.polished(self.spec.say(key, **filled))
