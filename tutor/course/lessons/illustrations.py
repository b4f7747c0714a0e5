"""Turns a picture in a lesson's file into what is shown.

It is either one of the tutor's own kinds, with sums in its text, or one of these, which are worked out.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise, product
from typing import Annotated, Any, Literal

from pydantic import Field

from tutor.base.entry import Entry, adapter_for
from tutor.course.lessons.descriptions import description
from tutor.course.lessons.facts import Facts, arrow_in_words, atoms_of, case_in_words, follows
from tutor.course.lessons.figures import series
from tutor.course.lessons.layouts import certain_marks, lined_up, marked_grid, solutions
from tutor.course.lessons.numerals import Numerals
from tutor.course.lessons.script import Case, Feature, Layout, Noun, RawPicture, Saying
from tutor.course.lessons.sums import number_of, value_of
from tutor.course.lessons.worlds import circles_known, graph_of, speakers_of, supposed
from tutor.logic.formula import Implies
from tutor.logic.parser import parse
from tutor.logic.scenario import Scenario
from tutor.model.lesson_pictures import Cells
from tutor.model.lesson_steps import FactGroup, Illustration
from tutor.model.picture import Picture
from tutor.model.value_pictures import FigureBoard
from tutor.questions.kit.words import Words


class JudgedCases(Entry):
    kind: Literal["cases"]
    rule: str
    noun: Noun = "rule"
    atoms: tuple[str, ...]
    cases: tuple[Case, ...]


class Rules(Entry):
    """Chains of facts. With `given`, each is marked by whether it follows."""

    kind: Literal["rules"]
    rows: tuple[tuple[str, ...], ...]
    given: tuple[str, ...] = ()


class Circles(Entry):
    kind: Literal["circles"]
    sets: tuple[str, ...]
    given: tuple[str, ...]
    people: tuple[str, ...] = ()


class Links(Entry):
    kind: Literal["links"]
    people: tuple[str, ...]
    true: tuple[str, ...]


class Testimony(Entry):
    kind: Literal["testimony"]
    sayings: tuple[Saying, ...]
    truthful: tuple[str, ...] = ()
    culprit: str = ""


class Solutions(Entry):
    kind: Literal["solutions"]
    layout: Layout
    marked: tuple[str, ...] = ()


class Series(Entry):
    kind: Literal["series"]
    shown: int
    features: tuple[Feature, ...]
    gap: bool = False


class Outcomes(Entry):
    """Two dice, or the like. The sums know `row` and `column`, from 1."""

    kind: Literal["outcomes"]
    title: str
    sides: int
    cell: str
    marked: str


_Worked = JudgedCases | Rules | Circles | Links | Testimony | Solutions | Series | Outcomes
_AnyPicture = Annotated[_Worked | Picture, Field(discriminator="kind")]


@dataclass(frozen=True)
class Illustrator:
    facts: Facts
    words: Words

    def of(self, picture: Picture) -> Illustration:
        return Illustration(description(picture, self.words), picture)

    def arrows(self, rows: Sequence[FactGroup]) -> Illustration:
        told = (_judged(arrow_in_words(row.facts), row) for row in rows)
        return Illustration(tuple(told), arrows=tuple(rows))

    def all(self, pictures: Iterable[RawPicture], numerals: Numerals) -> tuple[Illustration, ...]:
        read = adapter_for(_AnyPicture).validate_python
        return tuple(self._shown(read(_worked_out(raw, numerals)), numerals) for raw in pictures)

    def _shown(self, one: _Worked | Picture, numerals: Numerals) -> Illustration:
        facts = self.facts
        match one:
            case JudgedCases():
                cases = tuple(facts.judged(one.rule, one.noun, one.atoms, case) for case in one.cases)
                return Illustration(
                    tuple(_judged(case_in_words(case.facts), case) for case in cases), cases=cases
                )
            case Rules():
                return self.arrows([self._chain(row, one.given) for row in one.rows])
            case Circles():
                return self.of(circles_known(facts, one.sets, list(map(parse, one.given)), one.people))
            case Links():
                true = atoms_of(one.true)
                return self.of(graph_of(facts, true[0].predicate, Scenario(one.people, frozenset(true))))
            case Testimony():
                return self.of(
                    speakers_of(facts.say, one.sayings, supposed(one.sayings, one.truthful, one.culprit))
                )
            case Solutions() if one.layout.view == "grid":
                return self.of(marked_grid(one.layout, certain_marks(one.layout)))
            case Solutions():
                return self.of(lined_up(one.layout, solutions(one.layout), one.marked))
            case Series():
                return self.of(FigureBoard((*series(one.features, one.shown), *[None] * one.gap), False))
            case Outcomes():
                return self.of(_outcomes(one, numerals))
        return self.of(one)

    def _chain(self, row: Sequence[str], given: Sequence[str]) -> FactGroup:
        shown = tuple(map(self.facts.literal, row))
        if not given:
            return FactGroup(shown)
        known = list(map(parse, given))
        valid = all(follows(known, Implies(*link)) for link in pairwise(map(parse, row)))
        return FactGroup(
            shown, valid, self.facts.say("lessons.arrow.valid" if valid else "lessons.arrow.invalid")
        )


def _judged(text: str, group: FactGroup) -> str:
    return f"{text}. {group.verdict}." if group.verdict else f"{text}."


def _outcomes(table: Outcomes, numerals: Numerals) -> Cells:
    sides = range(table.sides)
    known = {at: {"row": Fraction(at[0] + 1), "column": Fraction(at[1] + 1)} for at in product(sides, sides)}
    names = tuple(str(side + 1) for side in sides)
    cells = tuple(
        tuple(numerals.written(value_of(table.cell, known[down, at])) for at in sides) for down in sides
    )
    return Cells(
        table.title, cells, names, names, tuple(at for at in known if value_of(table.marked, known[at]))
    )


def _worked_out(raw: Any, numerals: Numerals) -> Any:
    """A text that begins with "=" is a size, and becomes a number."""
    if isinstance(raw, dict):
        return {name: _worked_out(value, numerals) for name, value in raw.items()}
    if isinstance(raw, list):
        return [_worked_out(value, numerals) for value in raw]
    if not isinstance(raw, str):
        return raw
    return float(number_of(raw[1:], numerals.values)) if raw[1:] and raw[0] == "=" else numerals.filled(raw)
