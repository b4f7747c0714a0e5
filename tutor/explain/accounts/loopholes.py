"""Why the text leaves room for a case: the sentence that would have to say more to rule it out."""

from collections.abc import Iterator
from contextlib import suppress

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


def loophole(desk: Desk, point: Formula, scene: Scene, *, refutes: bool) -> str:
    """`scene` shows that `point` can be. Empty where no bolder reading of the text would exclude it."""
    evidence, voice, given = desk.evidence, desk.voice, desk.exercise.given

    def closes_it(*bolder: Formula) -> bool:
        if all(map(scene.holds, bolder)):
            return False
        return evidence.entails(*given, *bolder, Not(point)) and evidence.can(all_of(*bolder))

    if unknown := _of_the_witness(desk, point):
        return unknown
    readings = [(one, *reading) for one in desk.exercise.premises for reading in _bolder(one)]
    # A converse would close almost any case, so what is more telling comes first.
    for premise, name, bolder in sorted(readings, key=lambda one: one[1] == "one_way"):
        if _share_a_word(premise.formula, point) and closes_it(bolder):
            with suppress(Unwordable):
                return (
                    voice("case.gap", text=voice.speller.clause(bolder))
                    if name == "gap"
                    else _told(desk, premise, name, point)
                )
    turned = {
        premise: bolder
        for premise, name, bolder in readings
        if name == "one_way" and not keeps_groups_apart(premise.formula)
    }
    # Whoever doubts that a case can be may have gone back along a chain, but hardly by way of other rules.
    if turned and (refutes or evidence.entails(*turned.values(), Not(point))) and closes_it(*turned.values()):
        for premise in list(turned):
            if closes_it(*(bolder for other, bolder in turned.items() if other != premise)):
                del turned[premise]
        touching = [one for one in turned if _share_a_word(one.formula, point)]
        if needed := next((one for one in touching if one.phrasing == "necessary"), None):
            return voice("case.necessary", number=needed.label)
        if touching:
            are_groups = len(turned) > 1 and all(is_about_two_groups(one.formula) for one in turned)
            if len(turned) > 1 and not are_groups and (ends := ends_of(voice, list(turned))):
                return voice.citing("case.one_way_chain", list(turned), **ends)
            return voice.citing("case.groups_within" if are_groups else "case.one_way_each", list(turned))
    return _requirement_met(desk, point)


def _share_a_word(one: Formula, other: Formula) -> bool:
    return not {its.predicate for its in atoms(one)}.isdisjoint(its.predicate for its in atoms(other))


def _of_the_witness(desk: Desk, point: Formula) -> str:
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
            return desk.voice("case.requirement_met", number=premise.label)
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


def outside_both(desk: Desk, premise: Worded) -> str:
    """A sentence that keeps two groups apart does not put everyone in one of them."""
    return desk.voice(
        "case.outside_both", number=premise.label, rule=desk.voice.rule(affirmed(premise.formula))
    )


def _told(desk: Desk, premise: Worded, name: str, point: Formula) -> str:
    if name == "only_some" and constants(point):
        name = "not_who"
    elif name == "one_way" and keeps_groups_apart(premise.formula):
        return outside_both(desk, premise)
    elif name == "one_way" and premise.phrasing in ("necessary", "sufficient"):
        name = premise.phrasing
    text = desk.voice.rule(affirmed(premise.formula)) if name == "one_way" else ""
    return desk.voice(f"case.{name}", number=premise.label, text=text)
