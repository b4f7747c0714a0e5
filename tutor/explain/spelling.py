"""Words for any line of a proof, even one that would be too tangled for a question."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from tutor.base.messages import Messages
from tutor.explain.exercise import Worded
from tutor.logic.formula import (
    And,
    Atom,
    Equal,
    Exists,
    ForAll,
    Formula,
    Implies,
    Not,
    Or,
    atoms,
    children,
    subformulas,
)
from tutor.wording.cast import Cast
from tutor.wording.grammar import Grammar
from tutor.wording.plan import About, Conditional, Plan, Quantified, Relates, Rule, Unwordable
from tutor.wording.properties import property_of
from tutor.wording.reshape import reshape
from tutor.wording.text import capitalised, listed
from tutor.wording.words import Person


@dataclass(frozen=True)
class Speller:
    cast: Cast
    grammar: Grammar
    say: Messages
    told: Sequence[Worded] = ()  # an author's own words may say what the grammar cannot

    def sentence(self, formula: Formula) -> str:
        return f"{capitalised(self.clause(formula))}."

    def clause(self, formula: Formula) -> str:
        plan = self.plan(formula)
        return self.grammar.clause(plan) if plan else self.grammar.polished(self._part_by_part(formula))

    def plan(self, formula: Formula) -> Plan | None:
        match formula:
            case Atom(relation, (one, other)) | Not(Atom(relation, (one, other))) if one == other:
                person = self.cast.people[one]
                return About(
                    person, Relates(self.cast.words[relation], False, person, isinstance(formula, Atom))
                )
            case ForAll(_, Implies(_, Not(ForAll() | Exists())) | Not(ForAll() | Exists())):
                return None  # the usual words would hide that the "not" has only gone halfway in
            case Exists(_, And((_, Not(ForAll() | Exists()))) | Not(ForAll() | Exists())):
                return None
        try:
            return reshape(formula, self.cast, Random(0))
        except Unwordable:
            return None

    def as_if_then(self, sentence: Worded) -> str | None:
        """For a rule in words that hide its direction."""
        if sentence.phrasing == "plain" or isinstance(sentence.formula, Not):
            return None
        return self.grammar.sentence(reshape(sentence.formula, self.cast, Random(0), "if"))

    def law(self, formula: Formula) -> str:
        relation = next((atom.predicate for atom in atoms(formula) if len(atom.terms) == 2), None)
        laws = self.cast.words[relation].laws if relation else ()
        name = _name_of_law(formula)
        if relation and ("irreflexive" if name == "asymmetric" else name) in laws:
            return self.say(f"proofs.law.{name}", relation=self.grammar.label(self.cast.words[relation]))
        return self.sentence(formula)

    def _part_by_part(self, formula: Formula) -> str:
        match formula:
            case Equal(one, other) | Not(Equal(one, other)):
                names = self.grammar.names([self.cast.people[one], self.cast.people[other]])
                return self.say(
                    "proofs.same" if isinstance(formula, Equal) else "proofs.different", names=names
                )
            case ForAll() | Exists():
                return self._quantified(formula)
            case And(parts) if all(isinstance(part, Atom | Not) for part in parts):
                return listed([self.clause(part) for part in parts], self.say("feedback.and"))
            case Implies(first, second) if all(map(self._is_one_clause, (first, second))):
                return self.say("proofs.if_then", first=self.clause(first), second=self.clause(second))
        quoted = [self.grammar.quotation(self._as_told(part)) for part in children(formula)]
        key = f"proofs.join.{type(formula).__name__.lower()}"
        if isinstance(formula, And | Or):
            return self.say(key, parts="; ".join(quoted))
        return self.say(key, first=quoted[0], second=quoted[-1])

    def _as_told(self, formula: Formula) -> str:
        own = (one.text for one in self.told if one.formula == formula and not (one.possibly or one.bare))
        return (None if self.plan(formula) else next(own, None)) or self.sentence(formula)

    def _is_one_clause(self, formula: Formula) -> bool:
        return not isinstance(self.plan(formula), Conditional | Rule | None)

    def _quantified(self, formula: ForAll | Exists) -> str:
        variable, general = formula.variable, isinstance(formula, ForAll)
        match formula:
            case ForAll(_, Implies(subject, Not(denied))) | Exists(_, And((subject, Not(denied)))):
                who, said = (property_of(part, variable, self.cast) for part in (subject, denied))
                if who and said:
                    return self.grammar.false_of(Quantified("every" if general else "some", who, said))
            case ForAll(_, Not(denied)) | Exists(_, Not(denied)):
                if said := property_of(denied, variable, self.cast):
                    return self.grammar.false_of(Quantified("every" if general else "some", None, said))
        someone = Person(name=variable.upper(), feminine=False)
        inside = replace(self, cast=replace(self.cast, people={**self.cast.people, variable: someone}))
        body = self.grammar.quotation(inside.sentence(formula.body))
        return self.say("proofs.for_all" if general else "proofs.for_some", name=someone.name, body=body)


def _name_of_law(formula: Formula) -> str:
    parts = list(subformulas(formula))
    if any(isinstance(part, Equal) for part in parts):
        return "total"
    variables, denies = (
        sum(isinstance(part, ForAll) for part in parts),
        any(isinstance(part, Not) for part in parts),
    )
    return {1: "irreflexive", 2: "asymmetric" if denies else "symmetric"}.get(variables, "transitive")
