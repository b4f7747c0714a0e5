"""The facts of a lesson in words, and what formulas say of them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from tutor.base.messages import Messages
from tutor.course.lessons.script import Case, FactWords, Noun
from tutor.logic.formula import Atom, Formula, Not, atoms, constants
from tutor.logic.parser import parse
from tutor.logic.reasoner import Reasoner
from tutor.logic.scenario import Scenario, holds
from tutor.model.lesson_steps import FactGroup, ShownFact


def atoms_of(texts: Iterable[str]) -> tuple[Atom, ...]:
    return atoms(*map(parse, texts))


def can_hold(formulas: Sequence[Formula]) -> bool:
    finding = Reasoner(formulas).check(formulas)
    if not finding.certain:
        raise ValueError(f"the solver cannot settle {formulas}")
    return finding.satisfiable


def follows(given: Sequence[Formula], claim: Formula) -> bool:
    return not can_hold([*given, Not(claim)])


@dataclass(frozen=True)
class Facts:
    words: Mapping[str, FactWords]
    say: Messages

    def shown(self, name: str, true: bool) -> ShownFact:
        words = self.words[name]
        return ShownFact(words.yes if true else words.no, words.icons[not true], list(self.words).index(name))

    def literal(self, text: str) -> ShownFact:
        """Of "Rain" or "¬Rain"."""
        return self.shown(text.removeprefix("¬"), not text.startswith("¬"))

    def judged(self, rule: str, noun: Noun, names: Sequence[str], case: Case) -> FactGroup:
        world = Scenario(constants(*atoms_of(names)), frozenset(atoms_of(case.true)))
        kept = holds(parse(rule), world)
        facts = tuple(self.shown(name, name in case.true) for name in names)
        return FactGroup(facts, kept, self.say(f"lessons.{noun}.{'holds' if kept else 'fails'}"))


def arrow_in_words(facts: Iterable[ShownFact]) -> str:
    return " → ".join(fact.text for fact in facts)


def case_in_words(facts: Iterable[ShownFact]) -> str:
    return "; ".join(fact.text for fact in facts)
