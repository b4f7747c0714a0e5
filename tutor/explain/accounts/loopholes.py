"""Why the text leaves room for a case: the sentence that would have to say more to rule it out."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import product

from tutor.explain.accounts.account import Desk
from tutor.explain.exercise import Worded
from tutor.explain.methods.arguing import SOMEONE
from tutor.explain.methods.arrows import ends_of
from tutor.explain.misreadings import (
    as_rule,
    is_about_two_groups,
    keeps_groups_apart,
    reversed_rule,
    with_rule,
)
from tutor.explain.scene import Scene
from tutor.logic.formula import (
    And,
    Atom,
    Exists,
    ForAll,
    Formula,
    Implies,
    Not,
    Or,
    all_of,
    atoms,
    constants,
    rename,
)
from tutor.logic.idioms import affirmed, both, conjuncts, has_relations, negated, peel
from tutor.wording.plan import Unwordable
from tutor.wording.properties import property_of

OF_CONDITIONS = ("necessary", "sufficient")


def loophole(desk: Desk, point: Formula, scene: Scene, *, refutes: bool) -> str:
    """`scene` shows that `point` can be. Empty where no bolder reading of the text would exclude it."""
    voice = desk.voice
    if unknown := of_the_witness(desk, point):
        return unknown
    readings = [(one, *reading) for one in desk.exercise.premises for reading in _bolder(one)]
    # A converse would close almost any case, so what is more telling comes first.
    for premise, name, bolder in sorted(readings, key=lambda one: one[1] == "one_way"):
        if _share_a_word(premise.formula, point) and _closes(desk, point, scene, bolder):
            with suppress(Unwordable):
                return (
                    voice("case.gap", text=voice.speller.clause(bolder))
                    if name == "gap"
                    else _told(desk, premise, name, point)
                )
    if turned := read_backwards(desk, point, scene, refutes=refutes):
        # The sentence that is named must be one whose converse fails in the case that is shown.
        broken = [one for one, converse in turned.items() if not scene.holds(converse)]
        if veiled := next((one for one in broken if one.phrasing in OF_CONDITIONS), None):
            return one_way(desk, veiled)
        if all(is_about_two_groups(one.formula) for one in turned):  # the ends of their chain may be the key
            return one_way(desk, broken[0])
        if len(turned) > 1 and (ends := ends_of(voice, list(turned))):
            return voice.citing("case.one_way_chain", list(turned), **ends)
        return voice.citing("case.one_way_each", list(turned))
    return _requirement_met(desk, point)


def read_backwards(
    desk: Desk, point: Formula, scene: Scene, *, refutes: bool = True
) -> dict[Worded, Formula]:
    """As few rules as would exclude `point` if they worked both ways, each with its converse."""
    turned = {
        premise: bolder
        for premise in desk.exercise.premises
        for name, bolder in _bolder(premise)
        if name == "one_way" and not keeps_groups_apart(premise.formula)
    }
    # Whoever doubts that a case can be may have gone back along a chain, but hardly by way of other rules.
    is_likely = turned and (refutes or desk.evidence.entails(*turned.values(), Not(point)))
    if not (is_likely and _closes(desk, point, scene, *turned.values())):
        return {}
    for premise in list(turned):
        if _closes(desk, point, scene, *(bolder for other, bolder in turned.items() if other != premise)):
            del turned[premise]
    return turned if any(_share_a_word(one.formula, point) for one in turned) else {}


def _closes(desk: Desk, point: Formula, scene: Scene, *bolder: Formula) -> bool:
    if all(map(scene.holds, bolder)):
        return False
    return desk.evidence.entails(*desk.exercise.given, *bolder, Not(point)) and desk.evidence.can(
        all_of(*bolder)
    )


def _share_a_word(one: Formula, other: Formula) -> bool:
    return not {its.predicate for its in atoms(one)}.isdisjoint(its.predicate for its in atoms(other))


def of_the_witness(desk: Desk, point: Formula) -> str:
    """Where `point` denies a "some": the one thing that is not known of the person whom the text gives."""
    wanted = negated(point)
    if not isinstance(wanted, Exists) or has_relations(*desk.exercise.formulas):
        return ""
    parts = conjuncts(rename(wanted.body, {wanted.variable: SOMEONE}))
    for premise in desk.exercise.premises:
        if not isinstance(said := affirmed(premise.formula), Exists):
            continue
        known = conjuncts(rename(said.body, {said.variable: SOMEONE}))
        lacking = [one for one in parts if one not in known]
        if len(lacking) == 1 < len(parts) and isinstance(fact := peel(lacking[0])[1], Atom):
            either = (rename(both(*known, one), {SOMEONE: said.variable}) for one in (fact, Not(fact)))
            if all(desk.evidence.can(Exists(said.variable, one)) for one in either):
                return desk.voice("case.unknown_of_them", number=premise.label, text=desk.voice.clause(fact))
    return ""


def _requirement_met(desk: Desk, point: Formula) -> str:
    """Where `point` is something that a named person may get, and they have what it requires."""
    if not (isinstance(point, Atom) and len(point.terms) == 1 and desk.evidence.can(Not(point))):
        return ""
    for premise in (one for one in desk.exercise.premises if one.phrasing in ("necessary", "only")):
        said = affirmed(premise.formula)
        rule = rename(said.body, {said.variable: point.terms[0]}) if isinstance(said, ForAll) else said
        if (
            isinstance(rule, Implies)
            and rule.condition == point
            and not desk.evidence.can(Not(rule.consequence))
        ):
            return desk.voice(
                "case.requirement_met", number=premise.label, name=desk.voice.names(point.terms)
            )
    return ""


def _bolder(premise: Worded) -> Iterator[tuple[str, Formula]]:
    said = affirmed(premise.formula)
    if isinstance(said, Exists) and isinstance(said.body, And):
        group, *rest = said.body.parts
        yield "only_some", ForAll(said.variable, Implies(group, all_of(*rest)))
        if all(isinstance(one, Atom) for one in rest):  # "some A are B" reads the same from either side
            yield "gap", ForAll(said.variable, Implies(all_of(*rest), group))
    if not (rule := as_rule(said)) or has_relations(said):
        return
    condition, consequence = affirmed(rule.condition), affirmed(rule.consequence)
    if isinstance(condition, And):
        yield "needs_both", with_rule(said, Or(condition.parts), consequence)
    if isinstance(consequence, Or):
        yield "either_will_do", with_rule(said, condition, And(consequence.parts))
    if converse := reversed_rule(said):
        yield "one_way", converse


def one_way(desk: Desk, premise: Worded) -> str:
    """That a rule does not work backwards, in terms that suit its wording."""
    voice, said, cast = desk.voice, affirmed(premise.formula), desk.exercise.cast
    if keeps_groups_apart(said):
        one, other = (
            voice.quoted(voice.speller.grammar.label(cast.words[its.predicate])) for its in atoms(said)
        )
        return voice("case.outside_both", number=premise.label, one=one, other=other)
    if premise.phrasing not in OF_CONDITIONS or not (rule := as_rule(said)):
        return voice("case.one_way", number=premise.label, text=voice.rule(said))
    result = affirmed(rule.condition if premise.phrasing == "necessary" else rule.consequence)
    if (
        isinstance(result, Atom)
        and len(result.terms) == 1
        and (aim := property_of(result, result.terms[0], cast))
    ):
        return voice(
            f"case.{premise.phrasing}_to", number=premise.label, aim=voice.speller.grammar.infinitive(aim)
        )
    return voice(f"case.{premise.phrasing}", number=premise.label)


def _told(desk: Desk, premise: Worded, name: str, point: Formula) -> str:
    if name == "one_way":
        return one_way(desk, premise)
    if name == "either_will_do" and (told := _by_way_of(desk, premise, point)):
        return told
    return desk.voice(
        "case.not_who" if name == "only_some" and constants(point) else f"case.{name}", number=premise.label
    )


def _by_way_of(desk: Desk, premise: Worded, point: Formula) -> str:
    """Where it takes another sentence to see that a rule with alternatives applies to the one in `point`."""
    said, entails = affirmed(premise.formula), desk.evidence.entails
    if not (isinstance(point, Exists) and isinstance(said, ForAll) and (rule := as_rule(said))):
        return ""
    body = rename(point.body, {point.variable: said.variable})
    if entails(with_rule(said, body, rule.condition)):
        return ""
    for part, link in product(conjuncts(body), desk.exercise.premises):
        if link != premise and entails(link.formula, with_rule(said, part, rule.condition)):
            text = desk.voice.predicate(part, said.variable)
            return desk.voice("case.either_by_way_of", number=premise.label, link=link.label, text=text)
    return ""
