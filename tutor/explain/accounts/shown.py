"""An option that one case settles: it fails there, or is shown to be possible."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from tutor.explain.accounts.account import Account, Desk
from tutor.explain.depiction import depict
from tutor.explain.exercise import Worded
from tutor.explain.goal import goal_for
from tutor.explain.methods.cases import CaseTeller
from tutor.explain.methods.voice import Voice
from tutor.explain.misreadings import as_rule
from tutor.explain.mistakes import Mistake
from tutor.logic.formula import ForAll, Not, Or, subformulas
from tutor.logic.idioms import affirmed, negated
from tutor.model.brevity import fitting_reason
from tutor.model.feedback import Pictures, Stage
from tutor.wording.plan import Unwordable

_READ_INTO_THE_TEXT = ("some-as-all", "not-all-as-none", "quantifiers-swapped", "some-implies-others")


def shown(desk: Desk, claim: Worded, mistake: Mistake | None) -> Account:
    scene, goal = desk.evidence.scene(claim), goal_for(desk.exercise, claim)
    voice = Voice(replace(desk.voice.speller, cast=scene.cast))
    teller, drawn, true = CaseTeller(voice, scene, goal), depict(scene, goal), scene.holds(claim.formula)
    compares, label, side = len(goal.judged) > 1, claim.label, str(true).lower()
    name = f"{goal.name}.{side}" if compares else goal.name
    closings = [voice(f"case.{name}{how}", label=label) for how in ("", ".briefly")[: 1 + compares]]
    accounts = list(teller.accounts())
    might = "" if compares else voice.might(teller.point)
    speaks = any(one.speech for one in desk.exercise.premises)
    opening = (
        "imagine" if compares else "added" if name == "not_enough" else "spoken" if speaks else "allowed"
    )

    gap = ""
    with suppress(Unwordable):
        gap = _gap(desk, claim, mistake) if mistake and (mistake.is_a_converse or not true) else ""

    def reasons() -> Iterator[str]:
        if desk.line_up and not desk.line_up.path(claim.formula):
            yield f"{desk.line_up.unlinked(claim.formula, true=true)} {closings[0]}"
        for text in accounts if gap else ():
            yield f"{gap} {voice('case.for_example', text=text, label=label, true=scene.verdict(true))}"
        for text in accounts:
            yield from (f"{voice(f'case.{opening}', text=text, label=label)} {one}" for one in closings)
        yield might and f"{voice('case.might', text=might)} {closings[0]}"
        yield f"{voice(f'case.{opening}.drawn', label=label)} {closings[0]}"

    def solutions() -> Iterator[list[Stage]]:
        advice = Stage(voice(f"case.try.{side}", label=label))
        yield [*desk.setting_out(desk.exercise.premises), advice, account.stage(account.reason)]
        yield [advice, account.stage(account.reason)]

    brief = voice(f"brief.case.{side}")
    if might and not (accounts and any(isinstance(one, Or) for one in subformulas(teller.point))):
        brief = voice(f"brief.might.{side}", text=might)
    elif accounts:
        brief = voice(f"brief.when.{side}", text=min(accounts, key=len))
    picture = Pictures(drawn.pictures, drawn.description)
    account = Account(fitting_reason(reasons()), picture, solutions, brief, is_a_case=True)
    return account


def _gap(desk: Desk, claim: Worded, mistake: Mistake) -> str:
    """What would settle the option, and what the text does not say."""
    voice, about, believed = desk.voice, mistake.about, mistake.believed
    if not (about and believed and (mistake.is_a_converse or mistake.id in _READ_INTO_THE_TEXT)):
        return ""
    if desk.exercise.statement or desk.evidence.entails(*desk.exercise.given, believed):
        return ""
    said = affirmed(about.formula)
    is_the_option = desk.evidence.entails(claim.formula, believed)
    if mistake.is_a_converse and (rule := as_rule(said)):
        if mistake.id == "inverse" or (isinstance(said, ForAll) and isinstance(rule.consequence, Not)):
            lacking = negated(rule.condition)
            if isinstance(said, ForAll):
                return voice(
                    "case.silent_on_those", number=about.label, text=voice.predicate(lacking, said.variable)
                )
            return voice("case.silent", number=about.label, text=voice.clause(lacking))
        if is_the_option or desk.evidence.entails(Not(claim.formula), believed):
            return voice("case.one_way", number=about.label, text=voice.rule(said))
    return (
        ""
        if is_the_option or not voice.speller.plan(believed)
        else voice("case.gap", text=voice.rule(believed))
    )
