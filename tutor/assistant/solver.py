"""Decides a working memory, and finds the proof or the scenario behind each answer."""

import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property

from tutor.assistant.memory import CONCLUSION, Memory
from tutor.assistant.notation import Notation, predicates_of
from tutor.base.errors import FaultyInput
from tutor.logic.decide import decide, rule_on
from tutor.logic.effort import THOROUGH, OutOfSteps
from tutor.logic.formula import Exists, Formula, Iff, Implies, Not, Xor, constants, opposite
from tutor.logic.idioms import existential_imports
from tutor.logic.problem import ASKS_WITH_STATEMENT, Problem
from tutor.logic.proof.inward import rewriting
from tutor.logic.proof.rules import is_reversible
from tutor.logic.proof.search import prove
from tutor.logic.proof.steps import Proof
from tutor.logic.reasoner import Reasoner
from tutor.logic.scenario import Scenario, holds

SECONDS = 10
NO_OPTION = "none"
_MOST_WISHES = 5  # every subset of them may be tried

Watch = Callable[[], None]  # called now and then; raises to end the work


@dataclass(frozen=True)
class Decision:
    answer: str  # a verdict; or the labels of the options that fit, joined by +; or NO_OPTION
    certain: bool


@dataclass(frozen=True)
class Evidence:
    """A scenario, or else the premises that matter with their proof. A search that gave up leaves None."""

    name: str  # of its messages
    about: tuple[str, ...]  # the labels of the sentences that it settles
    is_a_case: bool
    scenario: Scenario | None = None
    needed: tuple[str, ...] = ()
    proof: Proof | None = None
    reversible: bool = False
    goal: Formula | None = None  # of the proof


def timed_reasoner(formulas: Sequence[Formula], watch: Watch) -> tuple[Reasoner, Watch]:
    deadline = time.monotonic() + SECONDS

    def timed() -> None:
        watch()
        if time.monotonic() > deadline:
            raise FaultyInput("assistant.out_of_time", seconds=SECONDS)

    return Reasoner(formulas, replace(THOROUGH, watch=timed)), timed


def lack(memory: Memory) -> FaultyInput | None:
    """What has still to be written before anything is asked."""
    if not memory.conclusion and not memory.options:
        return FaultyInput("assistant.needs_conclusion")
    if not memory.conclusion and memory.ask in ASKS_WITH_STATEMENT:
        return FaultyInput("assistant.needs_statement")
    return None


class Solver:
    """Raises FaultyInput for a formula that cannot be read, and for a problem too large or too slow."""

    def __init__(self, memory: Memory, watch: Watch = lambda: None) -> None:
        self.memory, notation = memory, Notation(memory)
        self.premises = {
            label: notation.formula(one.formula) for label, one in memory.labelled_premises.items()
        }
        self.options = {label: notation.choice(one.formula) for label, one in memory.labelled_options.items()}
        conclusion = {CONCLUSION: notation.formula(memory.conclusion.formula)} if memory.conclusion else {}
        self.claims = conclusion | {label: claim.formula for label, claim in self.options.items() if claim}
        self.formulas = self.premises | self.claims
        self.given = tuple(self.premises.values())
        self.reasoner, self._watch = timed_reasoner(list(self.formulas.values()), watch)

    @cached_property
    def decision(self) -> Decision:
        if missing := lack(self.memory):
            raise missing
        if not self.options:
            ruling = rule_on(self.given, self.claims[CONCLUSION], self.reasoner)
            return Decision(ruling.verdict, ruling.certain)
        if self.clash:  # anything would follow
            return Decision("inconsistent", True)
        problem = Problem(
            self.given, self.memory.ask, tuple(self.options.values()), self.claims.get(CONCLUSION)
        )
        found, labels = decide(problem, self.reasoner), list(self.options)
        return Decision("+".join(labels[at] for at in found.correct) or NO_OPTION, found.certain)

    @cached_property
    def proves_its_key(self) -> bool:
        """Whether one option is right by a proof, which no further premise or option could undo."""
        ask, claim = self.memory.ask, self.options.get(self.decision.answer)
        if claim is None or claim.possibly or self.memory.tallies or not self.decision.certain:
            return False
        option = claim.formula
        if ask == "impossible" and len(self.given) == 1:  # "contraddice" may ask for the exact negation
            return not self.reasoner.check([], [option, *self.given]).satisfiable
        if ask == "follows":
            # Exams seldom mean an option that is given or always holds, or an "if" that one side settles.
            if option in self.given and len(self.given) > 1:
                return False
            if isinstance(option, Implies):
                return not self.is_idle(option)
            return self.reasoner.check([], [option]).satisfiable
        if ask == "missing-premise":  # and not by saying the conclusion itself
            return self.reasoner.check([option], [Not(self.claims[CONCLUSION])]).satisfiable
        return ask in ("impossible", "negation", "equivalent")

    def is_idle(self, rule: Implies) -> bool:
        """Whether the premises settle it by one side alone."""
        return not (self.can(rule.condition) and self.can(Not(rule.consequence)))

    def settles(self, whole: Memory) -> bool:
        """Of which this is the part that was read. An example survives only unread options."""
        has_all_premises = set(whole.unread) <= set(whole.labelled_options)
        return self.proves_its_key or (has_all_premises and self._has_a_case_for_its_key())

    def _has_a_case_for_its_key(self) -> bool:
        """Whether one option is right by an example in the premises' own words, whatever the others say."""
        claim = self.options.get(self.decision.answer)
        if claim is None or self.memory.tallies or not self.decision.certain:
            return False
        is_by_example = claim.possibly != (self.memory.ask == "not-follows")
        return (
            is_by_example
            and not isinstance(claim.formula, Exists)  # "one can sing without…" may claim more than a case
            and self.memory.ask in ("follows", "not-follows")
            and set(predicates_of(claim.formula)) <= set(predicates_of(*self.given))
            and set(constants(claim.formula)) <= set(constants(*self.given))
        )

    @cached_property
    def clash(self) -> tuple[str, ...]:
        """Premises that cannot all be true, none of which is spare. Empty where they can."""
        finding = self.reasoner.check(self.given)
        return () if finding.satisfiable or not finding.certain else self._needed()

    def can(self, *formulas: Formula) -> bool:
        return self.reasoner.check([*self.given, *formulas]).satisfiable

    def on_conclusion(self, *, true: bool) -> Evidence:
        """A case where the conclusion is as `true` says; if there is none, the proof of that."""
        side = self.claims[CONCLUSION] if true else opposite(self.claims[CONCLUSION])
        if self.can(side):
            return self._case("holds" if true else "fails", (CONCLUSION,), side)
        return self._argument("disproved" if true else "proved", (CONCLUSION,), opposite(side))

    def on_option(self, label: str) -> Evidence | None:
        """None for "none of the others"."""
        if (claim := self.options[label]) is None:
            return None
        ask, option = self.memory.ask, claim.formula
        if ask in ASKS_WITH_STATEMENT:
            return self._against_statement(label, option, self.claims[CONCLUSION])
        if claim.possibly or ask in ("possible", "impossible"):
            if self.can(option):
                return self._case("example", (label,), option)
            return self._argument("excluded" if claim.possibly else "ruled_out", (label,), opposite(option))
        if self.can(Not(option)):
            return self._case("counterexample", (label,), Not(option))
        return self._argument("forced", (label,), option)

    def _against_statement(self, label: str, option: Formula, statement: Formula) -> Evidence:
        both = (CONCLUSION, label)
        if self.memory.ask == "missing-premise":
            if not self.can(option):
                return self._argument("clashes", (label,), opposite(option))
            if self.can(option, Not(statement)):
                return self._case("not_enough", both, option, Not(statement))
            return self._argument("enough", both, statement, option)
        agree, differ = Iff(statement, option), Xor(statement, option)
        if self.memory.ask == "equivalent":
            if self.can(differ):
                return self._case("not_equivalent", both, differ)
            return self._matching("is_equivalent", both, statement, option)
        if not self.can(agree):
            return self._matching("is_negation", both, Not(statement), option)
        case = self._case("both_false", both, agree)
        return replace(case, name="both_true") if case.scenario and holds(option, case.scenario) else case

    def _matching(self, name: str, about: tuple[str, ...], start: Formula, option: Formula) -> Evidence:
        """By steps that can all be undone, if there are such; otherwise with an argument for each way."""
        with suppress(FaultyInput):
            proof = rewriting(start, option) or prove([start], option, watch=self._watch)
            if proof and len(proof) > 1 and all(is_reversible(step.rule) for step in proof[1:]):
                return Evidence(name, about, False, proof=proof, reversible=True)
        return self._argument(name, about, Iff(start, option))

    def _case(self, name: str, about: tuple[str, ...], *true: Formula) -> Evidence:
        # An "all A" that holds only because there is no A convinces nobody.
        wishes = existential_imports(*(self.formulas[label] for label in about), *self.given)[:_MOST_WISHES]
        with suppress(FaultyInput, OutOfSteps):
            return Evidence(name, about, True, self.reasoner.scenario([*self.given, *true], prefer=wishes))
        return Evidence(name, about, True)

    def _argument(self, name: str, about: tuple[str, ...], goal: Formula, *also: Formula) -> Evidence:
        needed, proof = tuple(self.premises), None
        with suppress(FaultyInput):
            needed = self._needed(*also, Not(goal))
            used = [*(self.premises[label] for label in needed), *also]
            names = constants(*self.formulas.values())
            proof = prove(used, goal, thorough=True, names=names, watch=self._watch)
        return Evidence(name, about, False, needed=needed, proof=proof, goal=goal)

    def _needed(self, *with_these: Formula) -> tuple[str, ...]:
        """Assumptions are the first to be done without."""
        statements = self.memory.labelled_premises
        order = sorted(self.premises, key=lambda label: not statements[label].assumed)
        kept = self.reasoner.needed([self.premises[label] for label in order], with_these)
        return tuple(sorted((order[at] for at in kept), key=int))
