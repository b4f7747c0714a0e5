"""The one decisive thing about a sentence of a student's own question, found as for any other question."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle

from tutor.assistant.notation import predicates_of
from tutor.assistant.reading import Reader
from tutor.assistant.solver import Evidence, Solver
from tutor.explain.exercise import Exercise, Worded
from tutor.explain.methods.arguing import SOMEONE, Arguer, Argument
from tutor.explain.pictures import MAX_SETS, allowed_zones
from tutor.logic.formula import (
    And,
    Atom,
    Exists,
    ForAll,
    Formula,
    Implies,
    Not,
    all_of,
    atoms,
    constants,
    rename,
)
from tutor.logic.idioms import affirmed, is_ground, negated, peel
from tutor.logic.scenario import Scenario, holds
from tutor.model.brevity import is_a_reason
from tutor.model.feedback import Pictures
from tutor.model.picture import SetDiagram
from tutor.model.value_pictures import Chain, Term
from tutor.wording.cast import Cast
from tutor.wording.text import capitalised, listed

_MOST_PREMISES = 8  # a longer argument has no short telling


@dataclass(frozen=True)
class Reasons:
    """Each is empty where nothing short enough can be said."""

    solver: Solver
    reader: Reader  # with a name for each invented thing

    def of_case(self, evidence: Evidence, case: Scenario) -> str:
        judged = [self.solver.formulas[label] for label in evidence.about]
        opening = "case" if self.solver.given else "case_alone"
        closing = self._closing(evidence, "_original" * holds(judged[0], case))
        said = (
            self._say(opening, facts=facts, closing=closing)
            for facts in self._deciding(judged, case)
            if facts
        )
        return next(filter(is_a_reason, said), "")

    def of_matching(self, evidence: Evidence) -> str:
        """What would make the statement false."""
        denial = negated(self.solver.formulas[evidence.about[0]])
        case = self._of_all(denial) if isinstance(denial, ForAll) else self._clause(denial)
        said = self._say(evidence.name, case=case, label=evidence.about[-1])
        return said if case and is_a_reason(said) else ""

    def of_argument(self, evidence: Evidence) -> tuple[str, Pictures | None]:
        sources = [*evidence.needed, *evidence.about[1:]]  # a missing premise comes after its conclusion
        if evidence.goal is None or not 0 < len(sources) <= _MOST_PREMISES:
            return "", None
        used = tuple(Worded(label, "", self.solver.formulas[label]) for label in sources)
        exercise = Exercise("follows", Cast({}, {}), used, (), None, (Worded("", "", evidence.goal),))
        if (argument := Arguer(exercise, used).prove(evidence.goal)) is None or not argument.is_plain:
            return "", None
        chain, closing = capitalised(self._chain(argument)), self._closing(evidence)
        if not chain or not is_a_reason(said := self.reader.polished(f"{chain}. {closing}")):
            return "", None
        return said, self._circles(argument) or self._arrows(argument)

    def _say(self, name: str, **values: object) -> str:
        return self.reader.polished(self.reader.say(f"assistant.reason.{name}", **values))

    def _closing(self, evidence: Evidence, if_they_differ: str = "") -> str:
        ending = if_they_differ if evidence.name == "not_equivalent" else ""
        return self._say(evidence.name + ending, label=evidence.about[-1])

    def _deciding(self, judged: Sequence[Formula], case: Scenario) -> Iterator[str]:
        """What makes the judged sentences true or false in the case, the fullest first."""
        everything = (*self.solver.given, *judged)
        if not all(map(is_ground, judged)):
            said = [self._deciding_one(one, case) for one in judged]
            yield "; ".join(dict.fromkeys(said)) if all(said) else ""
            return
        if all(map(is_ground, everything)):
            yield self._facts(atoms(*everything), case)
        elif len(about := constants(*judged)) == 1:
            properties = (Atom(one.predicate, (*about,)) for one in atoms(*everything) if len(one.terms) == 1)
            yield self._facts(list(dict.fromkeys([*properties, *atoms(*judged)])), case)
        yield self._facts(atoms(*judged), case)

    def _deciding_one(self, formula: Formula, case: Scenario) -> str:
        held = affirmed(formula) if holds(formula, case) else negated(formula)
        if is_ground(held):
            return self._facts(atoms(held), case)
        if isinstance(held, Exists) and is_ground(held.body):
            instances = (rename(held.body, {held.variable: thing}) for thing in case.things)
            return self._facts(atoms(next(one for one in instances if holds(one, case))), case)
        match held:
            case ForAll(variable, Implies(kind, _)) if not holds(Exists(variable, kind), case):
                return (said := self.reader.said_of(variable, kind)) and self._say("nobody", first=said)
        return self._of_all(held)

    def _of_all(self, rule: Formula) -> str:
        match rule:
            case ForAll(variable, Implies(condition, consequence)):
                first, second = (self.reader.said_of(variable, one) for one in (condition, consequence))
                return self._say("whoever", first=first, second=second) if first and second else ""
        return ""

    def _facts(self, facts: Sequence[Atom], case: Scenario) -> str:
        as_they_are = [fact if fact in case.facts else Not(fact) for fact in facts]
        return self._clause(all_of(*as_they_are)) if facts else ""

    def _clause(self, formula: Formula, after: Formula | None = None) -> str:
        """With no subject, if it is about anyone or about the same one as the clause before."""
        if isinstance(formula, And) and all(isinstance(peel(part)[1], Atom) for part in formula.parts):
            clauses = map(self._clause, formula.parts, (after, *formula.parts))
            return listed(list(clauses), self.reader.say("feedback.and"))
        names, named = constants(formula), self.reader.naming({SOMEONE: "X"})
        is_known = len(names) == 1 and (SOMEONE in names or (after is not None and constants(after) == names))
        if is_known and (said := named.said_of(names[0], formula)):
            return said
        said = named.clause(formula)
        name, _, rest = said.partition(" ")  # a statement with no terms has its subject among its words
        is_of_one = not names and isinstance(peel(formula)[1], Atom) and name.istitle() and rest.islower()
        is_repeated = (
            after is not None
            and isinstance(peel(after)[1], Atom)
            and named.clause(after).startswith(f"{name} ")
        )
        return rest if is_of_one and is_repeated else said

    def _chain(self, argument: Argument) -> str:
        say, before, text = self.reader.say, argument.start, ""
        if before:
            opening = argument.opening + "_against" * argument.ends_in_a_clash
            number = argument.witness.label if argument.witness else ""
            text = say(f"assistant.reason.start.{opening}", text=self._clause(before), number=number)
        links = cycle(("so", "thus"))
        for at, step in enumerate(argument.steps):
            if step.found is None:
                return say("assistant.reason.clash", text=text, number=step.source.label) if text else ""
            cited = "turned" if step.kind == "turned" else "cited"
            said = say(
                f"assistant.reason.{cited}", text=self._clause(step.found, before), number=step.source.label
            )
            link = (
                "also"
                if step.kind == "fact" or step.is_aside
                else "then"
                if not at and argument.opening != "someone"
                else next(links)
            )
            text, before = (
                say(f"assistant.reason.link.{link}", text=text, next=said) if text else said,
                step.found,
            )
        return text

    def _circles(self, argument: Argument) -> Pictures | None:
        premises = [one.formula for one in argument.sources]
        rules, names = (
            [one for one in premises if isinstance(affirmed(one), ForAll)],
            predicates_of(*premises),
        )
        if not rules or len(names) > MAX_SETS or any(len(one.terms) != 1 for one in atoms(*premises)):
            return None
        labels = tuple(self.reader.label(name, 1) for name in names)
        circles = SetDiagram(labels, allowed_zones(names, rules, set()), (), "", "", is_a_case=False)
        return Pictures((circles,), tuple(map(self.reader.sentence, rules)))

    def _arrows(self, argument: Argument) -> Pictures | None:
        """Only of a straight line of steps."""
        if any(step.is_aside or step.kind == "fact" for step in argument.steps[not argument.start :]):
            return None
        terms = [Term(self._clause(argument.start))] if argument.start else []
        for step in argument.steps:
            if step.found:
                label = self.reader.say("assistant.reason.arrow", number=step.source.label)
                terms.append(Term(self._clause(step.found), label * bool(terms)))
        said = f"{capitalised(' → '.join(term.text for term in terms))}."
        return Pictures((Chain("", tuple(terms)),), (said,)) if terms[1:] else None
