"""Why the text does not settle a statement: where the way to it breaks off."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import combinations, product

from tutor.explain.accounts.account import Desk
from tutor.explain.exercise import Worded
from tutor.explain.methods.arguing import SOMEONE
from tutor.explain.methods.worlds import TooManyFacts, Worlds
from tutor.explain.scene import Scene
from tutor.logic.formula import Atom, ForAll, Formula, Iff, Implies, Not, atoms, constants, rename
from tutor.logic.idioms import affirmed, both, conjuncts, is_ground, negated, peel
from tutor.wording.lexicon import TRUTHFUL
from tutor.wording.plan import Unwordable

_MOST_FACTS = 5  # in a sentence whose every reading is tried
_MOST_NEEDS = 2  # facts that are said to be missing


@dataclass(frozen=True)
class Break:
    """Only `sentences` can give `goal`, and only with one of `needs`, which a counterexample lacks."""

    goal: Formula
    sentences: tuple[Worded, ...]
    needs: tuple[Formula, ...]


def why_open(desk: Desk, claim: Worded, scene: Scene) -> str:
    """Follows the statement's label. Empty where there is nothing plain to say."""
    voice, exercise = desk.voice, desk.exercise
    with suppress(Unwordable, TooManyFacts):
        if exercise.has_speakers:
            return _on_hearsay(desk, claim)
        if not exercise.laws and (found := break_in(exercise.premises, claim.formula, scene)):
            name = "brief.break.anyone" if SOMEONE in constants(found.goal) else "brief.break"
            goal = voice.clause(found.goal)
            if not found.sentences:
                return voice(f"{name}.no_rule", goal=goal)
            if not any(constants(one) == (SOMEONE,) or desk.evidence.can(one) for one in found.needs):
                return ""  # what would be needed is known to be false
            needs = voice("denial.or").join(map(voice.clause, found.needs))
            return voice.citing(f"{name}.needs", found.sentences, goal=goal, needs=needs)
    return ""


def _on_hearsay(desk: Desk, claim: Worded) -> str:
    """Where one speaker alone mentions the matter, it all depends on whether they lie."""
    voice, matter = desk.voice, _predicates(claim.formula)
    about = [one for one in desk.exercise.premises if _predicates(one.formula) & matter]
    if TRUTHFUL in matter or len(about) != 1 or not (about[0].speech and isinstance(about[0].formula, Iff)):
        return ""
    truthful, said = about[0].formula.left, about[0].formula.right
    name = voice.names(constants(truthful))
    if not desk.evidence.can(truthful):
        return voice("brief.hearsay.false", name=name, text=voice.clause(negated(said)))
    if not desk.evidence.can(Not(truthful)):
        return voice("brief.hearsay.true", name=name, text=voice.clause(said))
    return voice("brief.hearsay.open", name=name)


def break_in(premises: Sequence[Worded], claim: Formula, scene: Scene) -> Break | None:
    """`scene` is a counterexample. A statement about everyone is followed for the one who breaks it."""
    claim, who = affirmed(claim), ""
    if isinstance(claim, ForAll):
        body, variable = claim.body, claim.variable
        who = next(one for one in scene.scenario.things if not scene.holds(rename(body, {variable: one})))
        claim = rename(body, {variable: SOMEONE})

    def fails(formula: Formula) -> bool:
        return not scene.holds(rename(formula, {SOMEONE: who}))

    concluded = conjuncts(affirmed(claim.consequence) if isinstance(claim, Implies) else claim)
    goal = next(filter(fails, concluded))
    fact = peel(goal)[1]
    if not (isinstance(fact, Atom) and len(fact.terms) < 2 and is_ground(claim)):
        return None
    needs: dict[Formula, Worded] = {}
    for premise in (one for one in premises if fact.predicate in _predicates(one.formula)):
        rule = affirmed(premise.formula)
        if isinstance(rule, ForAll) and all(one.terms == (rule.variable,) for one in atoms(rule)):
            rule = rename(rule.body, {rule.variable: fact.terms[0]})
        elif is_ground(rule) and fact not in atoms(rule) and not who:
            continue  # it is about someone else
        if not is_ground(rule) or fact not in atoms(rule) or len(atoms(rule)) > _MOST_FACTS:
            return None
        for way in _ways(rule, goal):
            if needs.setdefault(both(*filter(fails, way)), premise) != premise:
                return None
    if sum(len(conjuncts(one)) for one in needs) > _MOST_NEEDS:
        return None
    return Break(goal, tuple(dict.fromkeys(needs.values())), tuple(needs))


def _ways(rule: Formula, goal: Formula) -> Iterator[tuple[Formula, ...]]:
    """The least sets of other facts with which the rule gives the goal."""
    worlds, found = Worlds([rule]), list[set[Formula]]()
    others: list[tuple[Formula, ...]] = [(one, Not(one)) for one in atoms(rule) if one not in atoms(goal)]
    for size in range(len(others) + 1):
        for some in combinations(others, size):
            for way in product(*some):
                known = worlds.mask(both(rule, *way))
                if known and worlds.truth(goal, known) and not any(less <= set(way) for less in found):
                    found.append(set(way))
                    yield way


def _predicates(formula: Formula) -> set[str]:
    return {one.predicate for one in atoms(formula)}
