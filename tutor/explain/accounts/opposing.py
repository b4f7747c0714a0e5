"""A rule that says the opposite of the text, and escapes a contradiction only if it never applies."""

from contextlib import suppress

from tutor.explain.accounts.account import Desk
from tutor.explain.exercise import Worded
from tutor.explain.methods.arguing import Arguer
from tutor.explain.methods.chains import ChainTeller
from tutor.explain.misreadings import as_rule, with_rule
from tutor.logic.formula import Exists, ForAll, Not
from tutor.logic.idioms import affirmed, existential_imports, has_relations, negated
from tutor.wording.plan import Unwordable


def opposed_by(desk: Desk, claim: Worded) -> tuple[str, str] | None:
    """The reason, and what follows the label in a list. Nothing where it would give away the key."""
    exercise, evidence, voice = desk.exercise, desk.evidence, desk.voice
    said = affirmed(claim.formula)
    rule, applies = as_rule(said), list(existential_imports(said))
    if rule:
        applies.append(Exists(said.variable, rule.condition) if isinstance(said, ForAll) else rule.condition)
    applies = [
        one for one in applies if evidence.entails(*exercise.given, one, Not(said)) and evidence.can(one)
    ]
    with suppress(Unwordable):
        is_tangled = has_relations(*exercise.formulas)
        for premise in exercise.premises:
            # A rule that has to be turned round first is no opposite at a glance.
            its = as_rule(affirmed(premise.formula))
            is_aligned = is_tangled or bool(rule and its and its.condition == rule.condition)
            if is_aligned and any(evidence.entails(premise.formula, one, Not(said)) for one in applies):
                text = voice.clause(affirmed(premise.formula))
                reason = voice("case.opposite", number=premise.label, text=text, label=claim.label)
                if isinstance(premise.formula, Not):  # undoing the denial may be all that is asked
                    reason = voice("case.opposite_briefly", number=premise.label, label=claim.label)
                return reason, voice("brief.opposite", number=premise.label)
        if not (applies and rule) or is_tangled:
            return None
        opposite = with_rule(said, rule.condition, negated(rule.consequence))
        if exercise.task == "follows" and any(
            evidence.entails(opposite, key.formula) for key in desk.fitting
        ):
            return None
        argument = Arguer(exercise, exercise.premises).prove(opposite)
        if argument and argument.start and not (argument.contraposed or argument.ends_in_a_clash):
            chain = ChainTeller(voice, argument).chain(excusing=1)
            reason = f"{voice.sentence(chain)} {voice('case.opposite_of_that', label=claim.label)}"
            return reason, voice("brief.opposite_chain", text=chain)
    return None
