"""From a formula to a sentence plan that means the same, and can be read in one way only."""

from dataclasses import dataclass, replace
from random import Random
from typing import Literal

from tutor.logic.formula import (
    And,
    Atom,
    Exists,
    ForAll,
    Formula,
    Iff,
    Implies,
    Not,
    Or,
    Xor,
    constants,
    opposite,
)
from tutor.logic.idioms import is_ground, peel
from tutor.logic.printer import show
from tutor.wording.cast import Cast
from tutor.wording.counts import count_plan
from tutor.wording.lexicon import TRUTHFUL
from tutor.wording.phrasing import RULE_STYLES, Phrasing
from tutor.wording.plan import (
    About,
    Combined,
    Conditional,
    Connective,
    Count,
    Denial,
    Event,
    Has,
    Joined,
    Plan,
    Quantified,
    RuleStyle,
    Says,
    Unwordable,
    is_simple,
    same_subject,
)
from tutor.wording.properties import property_of
from tutor.wording.quantifiers import quantified_plan, with_not

_DENIALS: tuple[Literal["false", "untrue"], ...] = ("false", "untrue")


def reshape(formula: Formula, cast: Cast, rng: Random, phrasing: Phrasing = "plain") -> Plan:
    """Where the phrasing asked for would not read clearly, the plain one is used."""
    match formula:
        case Iff(Atom(predicate, (speaker,)), speech) if phrasing == "says" and predicate == TRUTHFUL:
            return Says(cast.people[speaker], _Reshaper(cast, rng, speaker).plan(speech))
    return _Reshaper(cast, rng).plan(formula, phrasing)


def _is_affirmed(plan: Plan) -> bool:
    """One clause, with no "not" in it."""
    if isinstance(plan, Event):
        return not plan.has.says_not
    return isinstance(plan, About) and not isinstance(plan.said, Combined) and not plan.said.says_not


@dataclass(frozen=True)
class _Reshaper:
    cast: Cast
    rng: Random
    speaker: str | None = None

    def plan(self, formula: Formula, phrasing: Phrasing = "plain") -> Plan:
        nots, core = peel(formula)
        plan = self._denied(nots, core, phrasing) if nots else self._affirmed(core, phrasing)
        if plan is None:
            raise Unwordable(show(formula))
        return plan

    def _affirmed(self, formula: Formula, phrasing: Phrasing) -> Plan | None:
        if clause := self._clause(formula, from_object=phrasing == "inverse"):
            return clause
        if not isinstance(formula, Implies) and (count := count_plan(formula, self.cast, self.speaker)):
            return count
        match formula:
            case And(parts):
                return self._joined("and", parts)
            case Or(parts):
                return self._joined("or", parts)
            case Xor(left, right):
                return self._joined("xor", (left, right))
            case Implies(condition, consequence):
                return self._conditional(condition, consequence, phrasing)
            case Iff(left, right):
                return self._biconditional(left, right, phrasing)
        return quantified_plan(formula, phrasing, self.cast, self.rng)

    def _clause(self, formula: Formula, *, from_object: bool = False) -> Event | About | None:
        match formula:
            case Atom(predicate, ()):
                return Event(Has(self.cast.words[predicate]))
            case Not(Atom(predicate, ())):
                return Event(Has(self.cast.words[predicate], positive=False))
        for name in constants(formula)[:: -1 if from_object else 1]:
            if said := property_of(formula, name, self.cast):
                return About(self.cast.people[name], said, speaking=name == self.speaker)
        return None

    def _denied(self, nots: int, core: Formula, phrasing: Phrasing) -> Plan:
        plan: Plan | None = self._clause(Not(core))
        if plan is None and phrasing == "plain" and isinstance(core, ForAll | Exists):
            plan = with_not(core, self.cast, self.rng)
        if plan is None:
            plan = self.plan(core, phrasing)
        else:
            nots -= 1
        if nots and not (is_simple(plan) or (isinstance(plan, Quantified) and _is_short(plan))):
            # "It is false that A and B" could deny A alone.
            plan, nots = Denial("quoted", plan), nots - 1
        last = None
        while nots:
            if nots >= 2 and last != "wrong-to-deny" and self.rng.random() < 0.5:
                plan = Denial("wrong-to-deny", plan)
            else:
                plan = Denial(self.rng.choice([s for s in _DENIALS if s != last]), plan)
            last = plan.style
            nots -= 2 if last == "wrong-to-deny" else 1
        return plan

    def _joined(self, connective: Connective, parts: tuple[Formula, ...]) -> Plan | None:
        plans = tuple(self.plan(part) for part in parts)
        clear = all(is_simple(plan) or (isinstance(plan, Quantified) and _is_short(plan)) for plan in plans)
        return Joined(connective, plans) if clear else None

    def _conditional(self, condition: Formula, consequence: Formula, phrasing: Phrasing) -> Plan | None:
        first, second = self.plan(condition), self.plan(consequence)
        if not all(isinstance(plan, Event | About | Count | Joined | Quantified) for plan in (first, second)):
            return None
        simple = is_simple(first) and is_simple(second)
        styles: tuple[RuleStyle, ...] = ("if",)
        match phrasing:
            case "whenever" if not constants(condition, consequence) and is_ground(condition):
                styles = ("whenever",)
            case "only" if _is_affirmed(first) and isinstance(second, Event | About):
                fronted = simple and not same_subject(first, second)
                styles = ("only-if", "only-if", "only-if-first") if fronted else ("only-if",)
            case "unless" if simple and _is_affirmed(exception := self.plan(opposite(condition))):
                return Conditional("unless", exception, second)
            case "unless" if simple and _is_affirmed(second):
                return Conditional("unless", second, self.plan(opposite(condition)))
            case "necessary" | "sufficient":
                goal, means = (first, second) if phrasing == "necessary" else (second, first)
                if is_simple(goal) and isinstance(means, Event | About):
                    styles = RULE_STYLES[phrasing]
        return Conditional(self.rng.choice(styles), first, second)

    def _biconditional(self, left: Formula, right: Formula, phrasing: Phrasing) -> Plan | None:
        first, second = self.plan(left), self.plan(right)
        if is_simple(first) and is_simple(second) and not _is_affirmed(first):
            first, second = self.plan(opposite(left)), self.plan(opposite(right))
        if not _is_affirmed(first) or not isinstance(second, Event | About):
            return None
        plan = Conditional("iff", first, second)
        return replace(plan, style="iff-condition") if phrasing in RULE_STYLES else plan


def _is_short(plan: Quantified) -> bool:
    return not isinstance(plan.said, Combined) and not isinstance(plan.subject, Combined)
