"""What the text does not say, that would have settled an option."""

from contextlib import suppress

from tutor.explain.accounts.account import Desk
from tutor.explain.accounts.loopholes import outside_both
from tutor.explain.exercise import Worded
from tutor.explain.misreadings import as_rule, keeps_groups_apart, reversed_rule
from tutor.explain.mistake_wording import Mistake
from tutor.logic.formula import Exists, ForAll, Formula, Implies, Not, atoms, constants, rename
from tutor.logic.idioms import affirmed, has_relations, negated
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
            return outside_both(desk, about)
        if mistake.id == "inverse":
            # "Every A who…" is silent on the other A; that it is silent on the rest goes without saying.
            lacking = (
                inverse.condition
                if is_tangled and (inverse := as_rule(believed))
                else negated(rule.condition)
            )
            if isinstance(said, ForAll):
                those = voice.predicate(lacking, said.variable)
                return voice("case.silent_on_those", number=about.label, text=those)
            return voice("case.silent", number=about.label, text=voice.clause(lacking))
        if is_the_option or desk.evidence.entails(Not(claim.formula), believed):
            name = about.phrasing if about.phrasing in ("necessary", "sufficient") else "one_way"
            return voice(f"case.{name}", number=about.label, text=voice.rule(said))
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
