"""Names the mistake behind a wrong option. One is named only if making it really leads to that option."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random

from tutor.base.messages import Messages
from tutor.explain.exercise import Exercise, Worded
from tutor.explain.misreadings import (
    Misreading,
    as_rule,
    contraposed,
    misheard,
    misreadings,
    reversed_rule,
    wrong_negations,
)
from tutor.logic.formula import Atom, Exists, ForAll, Formula, Iff, Implies, Not, atoms, subformulas
from tutor.logic.idioms import affirmed, existential_imports, is_ground, negated, peel
from tutor.logic.reasoner import Reasoner
from tutor.logic.scenario import Scenario, holds
from tutor.wording.grammar import Grammar
from tutor.wording.plan import Unwordable
from tutor.wording.reshape import reshape
from tutor.wording.text import listed

_CONVERSE_BY_PHRASING = {
    "only": "only-if-as-if",
    "necessary": "necessary-as-sufficient",
    "sufficient": "sufficient-as-necessary",
}
_TURNED = ("converse", "inverse", "undistributed-middle", *_CONVERSE_BY_PHRASING.values())
# A student who makes these believes something else; one who makes the others believes something more.
_IN_PLACE = ("denials-miscounted", "not-overlooked", "de-morgan", "speaker-believed", "speaker-disbelieved")


# These would explain almost anything, so they are named only where the option is the very misreading.
_ONLY_IF_EXACT = ("half-contraposition", "terms-swapped")


@dataclass(frozen=True)
class Mistake:
    id: str
    sentence: str


@dataclass(frozen=True)
class Diagnosis:
    exercise: Exercise
    reasoner: Reasoner
    grammar: Grammar
    messages: Messages

    def of(self, claim: Worded, scenario: Scenario | None) -> Mistake | None:
        """`scenario` is the one that the feedback shows, if any."""
        exercise, statement = self.exercise, self.exercise.statement
        if statement is None:
            about_a_case = claim.possibly or exercise.task in ("possible", "impossible")
            # What the student wrongly took for certain, or wrongly doubted.
            target = negated(claim.formula) if about_a_case else claim.formula
            if not self._follows(target, exercise.given):
                found = self._misread(target, exercise.premises, scenario)
                return next(found, None) or self._unsettled(claim, about_a_case)
            return self._missed(claim, target, about_a_case)
        if exercise.task == "missing-premise":
            return self._of_added_premise(claim, statement, scenario)
        if exercise.task == "negation":
            return self._of_negation(claim, statement)
        return self._of_rewording(claim, statement)

    def _misread(
        self, target: Formula, premises: Sequence[Worded], scenario: Scenario | None
    ) -> Iterator[Mistake]:
        """Each misreading of the premises under which the target would follow."""
        formulas, laws = [premise.formula for premise in premises], self.exercise.laws

        def explains(*believed: Formula) -> bool:
            if scenario and all(holds(formula, scenario) for formula in believed):
                return False  # the counterexample would stand
            return self._follows(target, [*believed, *laws]) and self._can(*believed, *laws)

        def alone(at: int, misreading: Misreading) -> Iterator[Mistake]:
            if misreading.mistake in _ONLY_IF_EXACT and not self._same(misreading.believed, target):
                return
            kept = [
                f for other, f in enumerate(formulas) if other != at or misreading.mistake not in _IN_PLACE
            ]
            if explains(*kept, misreading.believed) and self._is_not_idle(
                target, [*kept, misreading.believed, *laws]
            ):
                yield from self._worded(misreading.mistake, premises[at], misreading.believed)

        readings = [
            (at, misreading)
            for at, premise in enumerate(premises)
            for misreading in (
                misheard(premise.formula)
                if premise.speech and isinstance(premise.formula, Iff)
                else misreadings(premise.formula)
            )
        ]
        turned = {
            at: rule for at, formula in enumerate(formulas) if (rule := reversed_rule(affirmed(formula)))
        }
        for at, converse in turned.items():  # where the option is the very converse, nothing is likelier
            if affirmed(target) in (converse, contraposed(converse)) and explains(converse):
                yield from self._turned_round(premises[at], converse, target)
        for group in [*([at] for at in turned), *([list(turned)] if len(turned) > 1 else [])]:
            believed = [*formulas, *(turned[at] for at in group)]
            if explains(*believed) and self._is_not_idle(target, [*believed, *laws]):
                needed = self.reasoner.needed([turned[at] for at in group], [*formulas, *laws], [target])
                used = [premises[group[at]] for at in needed]
                if len(used) > 1 and self.exercise.task != "missing-premise":
                    yield self._all_turned_round(used)
                yield from self._turned_round(used[0], turned[group[needed[0]]], target)
        for at, misreading in sorted(readings, key=lambda pair: pair[1].mistake == "half-contraposition"):
            yield from alone(at, misreading)

    def _is_not_idle(self, target: Formula, believed: Sequence[Formula]) -> bool:
        """Nobody is persuaded of a rule by believing that it never applies."""
        if (rule := as_rule(target)) is None:
            return True
        return self._can(
            *believed,
            Exists(target.variable, rule.condition) if isinstance(target, ForAll) else rule.condition,
        )

    def _all_turned_round(self, premises: Sequence[Worded]) -> Mistake:
        mistake = _CONVERSE_BY_PHRASING.get(premises[0].phrasing, "converse")
        return self._named(mistake, premises[0], key="all_turned", numbers=self._numbers(premises))

    def _turned_round(self, premise: Worded, converse: Formula, target: Formula) -> Iterator[Mistake]:
        rule, concluded = as_rule(affirmed(premise.formula)), as_rule(target)
        said = self._signs(concluded.consequence if concluded else target)
        denies = bool(rule and said & self._signs(negated(rule.consequence)))
        believed = contraposed(converse) if denies else converse
        about, linked = ({atom.predicate for atom in atoms(f)} for f in (target, premise.formula))
        shared = rule and isinstance(target, ForAll | Exists) and isinstance(rule.consequence, Atom)
        if premise.phrasing in _CONVERSE_BY_PHRASING:
            mistake, believed = _CONVERSE_BY_PHRASING[premise.phrasing], converse
        elif (
            rule
            and shared
            and len(linked & about) == 1
            and self._signs(rule.condition) & self._signs(target)
            and not denies
        ):
            mistake = "undistributed-middle"
        else:
            mistake = "inverse" if denies else "converse"
        return self._worded(mistake, premise, believed)

    def _unsettled(self, claim: Worded, thought_impossible: bool) -> Mistake | None:
        """No misreading leads to it: the student closed what the premises leave open, or missed a clash."""
        given = self.exercise.given
        if not self._can(*given, claim.formula):
            return self._contradicted(claim)
        if not self._can(*given, Not(claim.formula)):
            return None
        if not thought_impossible and not self._can(
            *given, claim.formula, *existential_imports(claim.formula)
        ):
            return None  # it is possible only where its group is empty, which no student has in mind
        return self._named("unknown-as-false" if thought_impossible else "possible-as-certain", claim)

    def _contradicted(self, claim: Worded) -> Mistake:
        formula, premises = claim.formula, self.exercise.premises
        if isinstance(formula, Atom) and "total" in self.exercise.cast.words[formula.predicate].laws:
            return self._named("comparison-reversed", claim)
        needed = self.reasoner.needed([p.formula for p in premises], [*self.exercise.laws, formula])
        numbers = self._numbers([premises[at] for at in needed])
        return self._named("clash-overlooked", claim, key="contradicted", count=len(needed), numbers=numbers)

    def _missed(self, claim: Worded, target: Formula, thought_possible: bool) -> Mistake | None:
        """The student doubted what follows."""
        premises, laws = self.exercise.premises, self.exercise.laws
        needed = [premises[at] for at in self.reasoner.needed([p.formula for p in premises], laws, [target])]
        if thought_possible and len(needed) == 1 and not needed[0].speech:
            return self._contradicted(claim)
        for premise in needed:
            turned = contraposed(premise.formula)
            rule, concluded = as_rule(turned), as_rule(target)
            said = self._signs(concluded.consequence if concluded else target)
            if rule and said & self._signs(rule.consequence) and not said & self._signs(premise.formula):
                return next(self._worded("contraposition-missed", premise, turned), None)
        if len(needed) > 1:
            return self._named("chain-missed", claim, numbers=self._numbers(needed))
        if needed and needed[0].speech:
            return self._named("case-unchecked", needed[0], speaker=self._speaker(needed[0]))
        return self._named("premise-overlooked", needed[0]) if needed else None

    def _of_added_premise(self, claim: Worded, goal: Worded, scenario: Scenario | None) -> Mistake | None:
        if scenario is None:
            return self._named("clash-overlooked", claim)
        # The option comes first, as the likeliest to have been misread.
        premises = (claim, *self.exercise.premises)
        return next(self._misread(goal.formula, premises, scenario), None)

    def _of_negation(self, claim: Worded, statement: Worded) -> Mistake | None:
        for slip in wrong_negations(statement.formula):
            if self._same(slip.believed, claim.formula):
                return self._named(slip.mistake, statement, key=f"negating.{slip.mistake}")
        if not self._can(*self.exercise.given, statement.formula, claim.formula):
            return self._named("negation-too-strong", statement, key="negating.negation-too-strong")
        if self._follows(claim.formula, [*self.exercise.given, Not(statement.formula)]):
            return self._named("negation-too-weak", statement, key="negating.negation-too-weak")
        return None

    def _of_rewording(self, claim: Worded, statement: Worded) -> Mistake | None:
        formula, plain = statement.formula, affirmed(statement.formula)
        converse = reversed_rule(plain)
        slips = list(misreadings(formula))
        if peel(formula)[0]:
            slips += [slip for slip in wrong_negations(negated(formula)) if slip.mistake != "converse"]
        if converse:
            if self._same(converse, claim.formula):
                premise = Worded("", statement.text, plain, phrasing=statement.phrasing)
                return next(self._turned_round(premise, converse, claim.formula), None)
            if self._follows(converse, [claim.formula]) and self._follows(plain, [claim.formula]):
                return self._named("if-as-iff", statement)
        for slip in slips:
            if self._same(slip.believed, claim.formula):
                return self._named(
                    slip.mistake, statement, key="rewording", believed=self._quoted(claim.text)
                )
        return None

    def _worded(self, mistake: str, sentence: Worded, believed: Formula) -> Iterator[Mistake]:
        if self.exercise.task == "missing-premise":  # what was believed may be the key itself
            yield self._named(mistake, sentence, key="turned" if mistake in _TURNED else "stretched")
            return
        try:
            text = self.grammar.sentence(reshape(believed, self.exercise.cast, Random(0)))
        except Unwordable:
            if not sentence.speech:
                return
            text = ""
        speaker = self._speaker(sentence)
        key = "misheard" if speaker and mistake == "de-morgan" else mistake
        if mistake in ("converse", "inverse") and _keeps_groups_apart(sentence.formula):
            key = "one_or_the_other"  # "no A is B" does turn round, into "no B is A"
        yield self._named(mistake, sentence, key=key, believed=self._quoted(text), speaker=speaker)

    def _speaker(self, sentence: Worded) -> str:
        return self.exercise.cast.people[atoms(sentence.formula)[0].terms[0]].name if sentence.speech else ""

    def _named(self, mistake: str, sentence: Worded, key: str = "", **values: object) -> Mistake:
        said = sentence.speech or self._quoted(sentence.bare or sentence.text)
        text = self.messages(f"mistakes.{key or mistake}", said=said, label=sentence.label, **values)
        return Mistake(mistake, self.grammar.polished(text))

    def _numbers(self, premises: Sequence[Worded]) -> str:
        return listed([premise.label for premise in premises], self.messages("feedback.and"))

    def _quoted(self, text: str) -> str:
        return self.grammar.quotation(text)

    def _can(self, *formulas: Formula) -> bool:
        return self.reasoner.check(formulas).satisfiable

    def _follows(self, formula: Formula, given: Sequence[Formula]) -> bool:
        finding = self.reasoner.check(given, [formula])
        return finding.certain and not finding.satisfiable

    def _same(self, one: Formula, other: Formula) -> bool:
        laws = self.exercise.laws
        return one == other or (self._follows(one, [*laws, other]) and self._follows(other, [*laws, one]))

    def _signs(self, formula: Formula) -> set[tuple[object, bool]]:
        """Each atom, with whether it is affirmed. In general rules, a property is the same whoever has it."""
        general = not all(is_ground(sentence.formula) for sentence in self.exercise.told)
        denied = {part.body for part in subformulas(formula) if isinstance(part, Not)}
        return {(atom.predicate if general else atom, atom not in denied) for atom in atoms(formula)}


def _keeps_groups_apart(formula: Formula) -> bool:
    match affirmed(formula):
        case ForAll(_, Implies(Atom(), Not(Atom()))):
            return True
    return False
