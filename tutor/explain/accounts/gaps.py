"""What the text does not say, that would have settled an option."""

from contextlib import suppress

from tutor.explain.accounts.account import Desk
from tutor.explain.accounts.loopholes import OF_CONDITIONS, of_the_witness, one_way
from tutor.explain.exercise import Worded
from tutor.explain.methods.arguing import Arguer
from tutor.explain.methods.chains import ChainTeller
from tutor.explain.misreadings import as_rule, keeps_groups_apart, reversed_rule
from tutor.explain.mistake_wording import Mistake
from tutor.explain.scene import Scene
from tutor.logic.formula import And, Atom, Exists, ForAll, Formula, Implies, Not, atoms, constants, rename
from tutor.logic.idioms import affirmed, conjuncts, has_relations, negated, peel
from tutor.wording.plan import Unwordable

_READ_INTO_THE_TEXT = ("some-as-all", "not-all-as-none", "quantifiers-swapped", "some-implies-others")


def gap_behind(desk: Desk, claim: Worded, mistake: Mistake) -> str:
    """Empty where there is nothing plain to say."""
    about, believed = mistake.about, mistake.believed
    if desk.exercise.statement or not (mistake.is_a_converse or mistake.id in _READ_INTO_THE_TEXT):
        return ""
    with suppress(Unwordable):
        if not (about and believed):
            return _whole_chain(desk, claim)
        if not desk.evidence.entails(*desk.exercise.given, believed):
            return _one_sentence(desk, claim, mistake, about, believed)
    return ""


def _whole_chain(desk: Desk, claim: Worded) -> str:
    """The option's converse follows. That is not said where it would give away the key."""
    entails, converse = desk.evidence.entails, reversed_rule(affirmed(claim.formula))
    if not (converse and entails(*desk.exercise.given, converse)):
        return ""
    is_a_key = desk.exercise.task == "follows" and any(entails(converse, key.formula) for key in desk.fitting)
    return "" if is_a_key else desk.voice("case.other_way", text=desk.voice.rule(converse))


def _one_sentence(desk: Desk, claim: Worded, mistake: Mistake, about: Worded, believed: Formula) -> str:
    voice, said = desk.voice, affirmed(about.formula)
    is_tangled = has_relations(said)  # the rule, spelt out, would be
    if mistake.id in ("some-as-all", "not-all-as-none") and isinstance(said, Exists) and is_tangled:
        return voice("case.only_some", number=about.label)
    if mistake.id == "some-implies-others" and not is_tangled:
        return voice("case.not_the_rest", number=about.label)
    names = () if is_tangled else constants(claim.formula)
    if names and isinstance(said, Exists) and desk.evidence.can(rename(said.body, {said.variable: names[0]})):
        return voice("case.not_who", number=about.label)
    is_the_option = desk.evidence.entails(claim.formula, believed)
    if mistake.is_a_converse and (rule := as_rule(said)):
        if keeps_groups_apart(said):
            return of_the_witness(desk, negated(claim.formula)) or one_way(desk, about)
        if mistake.id == "inverse":
            # "Every A who…" is silent on the other A; that it is silent on the rest goes without saying.
            inverse = as_rule(believed) if is_tangled else None
            lacking = inverse.condition if inverse else negated(rule.condition)
            return _led_up_to(desk, claim, lacking, silent_on(desk, about, lacking))
        is_of_a_condition = about.phrasing in OF_CONDITIONS
        if is_of_a_condition or is_the_option or desk.evidence.entails(Not(claim.formula), believed):
            return one_way(desk, about)
    if is_the_option and mistake.id in ("some-as-all", "not-all-as-none"):
        return voice("case.only_some", number=about.label)
    if isinstance(believed, Implies):
        return ""  # "the text does not say that if…" is hard to follow
    if (
        is_the_option
        or (is_tangled and mistake.id == "some-implies-others")
        or not voice.speller.plan(believed)
    ):
        return ""
    if {one.predicate for one in atoms(claim.formula)} - {one.predicate for one in atoms(believed)}:
        return ""  # it is not about what the option says, so a case shows more
    return voice("case.gap", text=voice.speller.clause(believed))


def _led_up_to(desk: Desk, claim: Worded, lacking: Formula, gap: str) -> str:
    """Where the option does not mention the case on which a rule is silent, the way from one to the other."""
    voice, rule = desk.voice, affirmed(claim.formula)
    if not isinstance(rule, Implies) or not set(atoms(lacking)).isdisjoint(atoms(rule)):
        return gap
    link = Implies(rule.condition, lacking)
    if desk.exercise.task == "follows" and any(
        desk.evidence.entails(link, key.formula) for key in desk.fitting
    ):
        return gap
    way = Arguer(desk.exercise, desk.exercise.premises).prove(link)
    if not way or way.contraposed or way.ends_in_a_clash:
        return gap
    chain = ChainTeller(voice, way).chain(cited=False)
    return voice.sentence(voice("case.led_up_to", chain=chain, text=gap[0].lower() + gap[1:-1]))


def silent_on(desk: Desk, rule: Worded, lacking: Formula) -> str:
    voice, said = desk.voice, affirmed(rule.formula)
    if isinstance(said, ForAll):
        return voice("case.silent_on_those", number=rule.label, text=voice.predicate(lacking, said.variable))
    return voice("case.silent", number=rule.label, text=voice.clause(lacking))


def is_only_allowed(desk: Desk, claim: Worded) -> bool:
    """The option says that there is someone whom the text allows, and does not promise."""
    is_a_some = isinstance(affirmed(claim.formula), Exists) and not has_relations(*desk.exercise.formulas)
    return is_a_some and desk.evidence.can(claim.formula)


def left_open(desk: Desk, claim: Worded, scene: Scene) -> str:
    """Where no sentence is to blame: the person, or the one fact of several, that the text leaves open."""
    voice, said = desk.voice, affirmed(claim.formula)
    with suppress(Unwordable):
        if isinstance(said, Exists) and is_only_allowed(desk, claim):
            return voice("case.not_promised", text=voice.predicate(said.body, said.variable))
        failing = [one for one in conjuncts(said) if not scene.holds(one)] if isinstance(said, And) else []
        if len(failing) == 1 and isinstance(fact := peel(failing[0])[1], Atom) and desk.evidence.can(said):
            return voice("case.unsettled", text=voice.clause(fact))
    return ""
