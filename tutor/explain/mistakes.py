"""Finds the mistake behind a wrong option. One is named only if making it really leads to that option."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tutor.base.messages import Messages
from tutor.explain.exercise import Exercise, Worded
from tutor.explain.misreadings import (
    Misreading,
    as_rule,
    contraposed,
    denies_a_link,
    keeps_groups_apart,
    misheard,
    misreadings,
    reversed_rule,
    wrong_negations,
)
from tutor.explain.mistake_wording import CONVERSE_BY_PHRASING, Mistake, Namer, is_a_known_liar
from tutor.logic.formula import (
    And,
    Atom,
    Exists,
    ForAll,
    Formula,
    Iff,
    Not,
    Or,
    atoms,
    constants,
    subformulas,
)
from tutor.logic.idioms import affirmed, has_an_or, has_relations, is_ground, negated, peel
from tutor.logic.reasoner import Reasoner
from tutor.logic.scenario import Scenario, holds
from tutor.logic.shape import unordered
from tutor.wording.grammar import Grammar
from tutor.wording.lexicon import TRUTHFUL
from tutor.wording.plan import is_noun
from tutor.wording.properties import property_of
from tutor.wording.quantifiers import existential_parts

# A student who makes these believes something else; one who makes the others believes something more.
_IN_PLACE = ("half-contraposition", "denials-miscounted", "not-overlooked", "de-morgan", "speaker-believed")

# These would explain almost anything, so they are named only where the option is the very misreading.
_ONLY_IF_EXACT = ("half-contraposition", "terms-swapped")
# Nobody rules a case out by way of these.
_NOT_OF_A_CASE = ("half-contraposition", "speaker-believed", "relation-reversed", "converse-denied")


@dataclass(frozen=True)
class Diagnosis:
    exercise: Exercise
    reasoner: Reasoner
    grammar: Grammar
    messages: Messages

    @property
    def _namer(self) -> Namer:
        return Namer(self.exercise, self.grammar, self.messages)

    def of(self, claim: Worded, scenario: Scenario | None) -> Mistake | None:
        """`scenario` is the one that the feedback shows, if any."""
        exercise, statement = self.exercise, self.exercise.statement
        if statement is None:
            about_a_case = claim.possibly or exercise.task in ("possible", "impossible")
            # What the student wrongly took for certain, or wrongly doubted.
            target = negated(claim.formula) if about_a_case else claim.formula
            if not self._follows(target, exercise.given):
                if not about_a_case and (premise := self._by_a_third(target)):
                    return self._namer.named("possible-as-certain", premise, key="by_a_third")
                found = self._misread(target, exercise.premises, scenario)
                return next((one for one in found if not (about_a_case and _is_not_of_a_case(one))), None)
            return None if about_a_case else self._missed(target)
        if exercise.task == "missing-premise":
            return self._of_added_premise(claim, statement, scenario)
        if exercise.task == "negation":
            return self._of_negation(claim, statement)
        return self._of_rewording(claim, statement)

    def _by_a_third(self, target: Formula) -> Worded | None:
        """One of two comparisons that put both people of an open comparison on one side of a third."""
        if (
            not isinstance(target, Atom)
            or "transitive" not in self.exercise.cast.words[target.predicate].laws
        ):
            return None
        told, (one, other) = {its.formula: its for its in self.exercise.premises}, target.terms
        for third in constants(*told):
            for pairs in (((one, third), (other, third)), ((third, one), (third, other))):
                first, second = (Atom(target.predicate, pair) for pair in pairs)
                if first in told and second in told and self._can(*self.exercise.given, target):
                    return told[first]
        return None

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
            if not _is_apt(misreading, target) or _is_out_of_sight(misreading, formulas[at]):
                return
            is_far_fetched = _is_a_swap(misreading) or self._swaps_the_subject(misreading, formulas[at])
            if is_far_fetched and not self._same(misreading.believed, target):
                return
            if misreading.mistake == "half-contraposition" and keeps_groups_apart(formulas[at]):
                return  # nobody hears "every B is A" in "no A is B"
            if misreading.mistake == "converse-denied" and constants(*formulas):
                return  # the named person is more likely to have been taken for the example
            has_no_not = TRUTHFUL in _predicates(formulas[at]) and not is_a_known_liar(formulas[at])
            if misreading.mistake == "not-overlooked" and has_no_not:
                return  # it is worded with "liar"
            # Some speech, wrongly trusted, would lead to almost any option.
            is_loose = misreading.mistake == "speaker-believed" or self.exercise.task == "impossible"
            if premises[at].speech and is_loose and not self._follows(target, [misreading.believed]):
                return
            if misreading.mistake == "speaker-believed" and _doubts(target, premises[at]):
                return
            kept = [
                f for other, f in enumerate(formulas) if other != at or misreading.mistake not in _IN_PLACE
            ]
            if explains(*kept, misreading.believed) and self._is_not_idle(
                target, [*kept, misreading.believed, *laws]
            ):
                is_the_option = self._same(misreading.believed, target)
                yield from self._namer.worded(
                    misreading.mistake, premises[at], misreading.believed, quoting=not is_the_option
                )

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
                sought = concluded.consequence if (concluded := as_rule(target)) else target
                is_far = not any(_predicates(one.formula) & _predicates(sought) for one in used)
                if is_far or (len(used) > 1 and _is_a_compound_rule(target)):
                    continue  # by so long a way, something else is the likelier trouble
                if len({keeps_groups_apart(one.formula) for one in used}) > 1:
                    # Sentence by sentence it would take two different mistakes.
                    if (whole := reversed_rule(affirmed(target))) and self._follows(
                        whole, [*formulas, *laws]
                    ):
                        key = "one_or_the_other" if keeps_groups_apart(whole) else "chain_turned"
                        yield self._namer.named(
                            "converse", used[0], key=key, numbers=self._namer.numbers(used)
                        )
                    continue
                if len(used) > 1 and self.exercise.task != "missing-premise":
                    yield self._namer.all_turned_round(used)
                yield from self._turned_round(used[0], turned[group[needed[0]]], target)

        def unlikeliness(reading: tuple[int, Misreading]) -> tuple[bool, bool]:
            """Of several speakers, the one who was believed is the one who says the option itself."""
            at, misreading = reading
            is_echoed = bool(premises[at].speech) and self._same(misreading.believed, target)
            return misreading.mistake == "half-contraposition", not is_echoed

        for at, misreading in sorted(readings, key=unlikeliness):
            yield from alone(at, misreading)

    def _swaps_the_subject(self, misreading: Misreading, sentence: Formula) -> bool:
        """ "Some A are B" is heard as "all A are B" far sooner than as "all B are A"."""
        rule, said, cast = as_rule(misreading.believed), affirmed(sentence), self.exercise.cast
        if misreading.mistake != "some-as-all" or not (rule and isinstance(said, Exists)):
            return False
        parts = existential_parts(said, cast)
        subject = parts[0] if parts else None
        return is_noun(subject) and subject != property_of(rule.condition, said.variable, cast)

    def _is_not_idle(self, target: Formula, believed: Sequence[Formula]) -> bool:
        """Nobody is persuaded of a rule by believing that it never applies."""
        if (rule := as_rule(target)) is None:
            return True
        return self._can(
            *believed,
            Exists(target.variable, rule.condition) if isinstance(target, ForAll) else rule.condition,
        )

    def _turned_round(self, premise: Worded, converse: Formula, target: Formula) -> Iterator[Mistake]:
        rule, concluded = as_rule(affirmed(premise.formula)), as_rule(target)
        said = self._signs(concluded.consequence if concluded else target)
        denies = bool(rule and said & self._signs(negated(rule.consequence)))
        believed = contraposed(converse) if denies else converse
        about, linked = _predicates(target), _predicates(premise.formula)
        shared = rule and isinstance(target, ForAll | Exists) and isinstance(rule.consequence, Atom)
        if premise.phrasing in CONVERSE_BY_PHRASING:
            mistake, believed = CONVERSE_BY_PHRASING[premise.phrasing], converse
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
        return self._namer.worded(mistake, premise, believed)

    def _missed(self, target: Formula) -> Mistake | None:
        """The student doubted a rule turned round."""
        for premise in self.exercise.premises:
            turned = contraposed(affirmed(premise.formula))
            if as_rule(turned) and unordered(turned) == unordered(affirmed(target)):
                key = "apart_missed" if keeps_groups_apart(premise.formula) else ""
                return self._namer.named("contraposition-missed", premise, key)
        return None

    def _of_added_premise(self, claim: Worded, goal: Worded, scenario: Scenario | None) -> Mistake | None:
        if scenario is None:
            return None
        # The option comes first, as the likeliest to have been misread.
        premises = (claim, *self.exercise.premises)
        found = self._misread(goal.formula, premises, scenario)
        # Without its "not" the option is often the key.
        return next((one for one in found if one.id != "not-overlooked"), None)

    def _of_negation(self, claim: Worded, statement: Worded) -> Mistake | None:
        for slip in wrong_negations(statement.formula):
            is_seen = slip.mistake != "subject-negated" or slip.believed == affirmed(claim.formula)
            if is_seen and self._same(slip.believed, claim.formula):
                key = self._namer.negating(slip.mistake, claim, statement)
                return self._namer.named(slip.mistake, statement, key=key) if key else None
        return None

    def _of_rewording(self, claim: Worded, statement: Worded) -> Mistake | None:
        formula, plain = statement.formula, affirmed(statement.formula)
        converse = reversed_rule(plain)
        slips = list(misreadings(formula))
        if peel(formula)[0]:
            slips = [slip for slip in slips if slip.mistake not in ("half-contraposition", "not-overlooked")]
            slips += [
                slip
                for slip in wrong_negations(negated(formula))
                if slip.mistake not in ("converse", "subject-negated", "terms-swapped", "relation-reversed")
            ]
        if converse and peel(formula)[0] < 2:  # under a pile of denials nobody sees a rule to turn round
            if self._same(converse, claim.formula):
                premise = Worded("", statement.text, plain, phrasing=statement.phrasing)
                return next(self._turned_round(premise, converse, claim.formula), None)
            if self._follows(converse, [claim.formula]) and self._follows(plain, [claim.formula]):
                return self._namer.named("if-as-iff", statement)
        for slip in (one for one in slips if not _is_out_of_sight(one, formula)):
            if _is_apt(slip, claim.formula) and self._same(slip.believed, claim.formula):
                key = f"negating.{slip.mistake}"
                if slip.mistake == "de-morgan" and has_an_or(slip.believed):
                    key = "negating.one_alternative"
                is_in_a_denial = slip not in misreadings(formula)
                return self._namer.named(slip.mistake, statement, key=key if is_in_a_denial else "")
        return None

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


def _is_not_of_a_case(mistake: Mistake) -> bool:
    is_of_links = mistake.believed is not None and has_relations(mistake.believed)
    return mistake.id in _NOT_OF_A_CASE or (mistake.id == "some-as-all" and is_of_links)


def _is_apt(misreading: Misreading, option: Formula) -> bool:
    if misreading.mistake == "quantifiers-swapped" and _is_a_swap(misreading) and denies_a_link(option):
        return False  # "no A does it to every B" looks nothing like "some A does it to no B"
    is_exact = unordered(affirmed(misreading.believed)) == unordered(affirmed(option))
    if misreading.mistake == "converse-denied":
        return is_exact or _predicates(option) >= _predicates(misreading.believed)
    if misreading.mistake == "not-overlooked" and isinstance(affirmed(option), Or):
        return is_exact
    if misreading.mistake == "not-overlooked" and (rule := as_rule(misreading.believed)):
        return is_exact or _predicates(option) == _predicates(rule.consequence)  # and not by a longer way
    return is_exact or misreading.mistake not in _ONLY_IF_EXACT


def _doubts(option: Formula, speech: Worded) -> bool:
    """Whether the option lets the speaker lie, or supposes their words false: that is not believing them."""
    nature, *spoken_of = atoms(speech.formula)
    rule = as_rule(option)
    is_about_the_words = rule is not None and not set(atoms(rule.condition)).isdisjoint(spoken_of)
    return is_about_the_words or Not(nature) in subformulas(option)


def _is_a_swap(misreading: Misreading) -> bool:
    """Of the two sides of a relation, or of "some … all" into "all … some"."""
    is_weakened = misreading.mistake == "quantifiers-swapped" and isinstance(misreading.believed, ForAll)
    return is_weakened or misreading.mistake == "relation-reversed"


def _is_out_of_sight(misreading: Misreading, sentence: Formula) -> bool:
    """Under a pile of denials, the student never gets as far as the words that would be misread."""
    return peel(sentence)[0] > 1 and misreading.mistake != "denials-miscounted"


def _predicates(formula: Formula) -> set[str]:
    return {atom.predicate for atom in atoms(formula)}


def _is_a_compound_rule(formula: Formula) -> bool:
    rule = as_rule(formula)
    return rule is not None and any(isinstance(part, And | Or) for part in subformulas(rule))
