"""An option that one case settles: it fails there, or is shown to be possible."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from tutor.explain.accounts.account import Account, Desk
from tutor.explain.depiction import depict
from tutor.explain.exercise import Worded
from tutor.explain.goal import goal_for
from tutor.explain.methods.arguing import Arguer
from tutor.explain.methods.cases import CaseTeller
from tutor.explain.methods.chains import ChainTeller
from tutor.explain.methods.speakers import SpeakerTeller
from tutor.explain.methods.voice import Voice
from tutor.explain.misreadings import as_rule, reversed_rule
from tutor.explain.mistakes import Mistake
from tutor.logic.formula import Exists, ForAll, Not, Or, atoms, subformulas
from tutor.logic.idioms import affirmed, negated, peel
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
    if teller.is_tangled and name in ("example", "counterexample") and voice.speller.plan(teller.point):
        closings.insert(0, voice(f"case.{name}.pointing", label=label, text=teller.what_to_see))
    accounts = list(teller.accounts(drawn.description))
    might = "" if compares else voice.might(teller.point)
    speaks = any(one.speech for one in desk.exercise.premises)
    opening = (
        "imagine" if compares else "added" if name == "not_enough" else "spoken" if speaks else "allowed"
    )

    gap = ""
    with suppress(Unwordable):
        is_doubted = mistake and mistake.is_a_converse and claim not in desk.fitting
        gap = _gap(desk, claim, mistake) if mistake and (is_doubted or not true) else ""
    if len(premises := desk.exercise.premises) == 1 and peel(premises[0].formula)[0] > 1 and not compares:
        gap = voice("case.denials")

    def cases() -> Iterator[str]:
        if contrast := teller.contrast:
            yield f"{voice('case.allowed', text=contrast)} {closings[-1]}"
        for text in accounts:
            yield from (f"{voice(f'case.{opening}', text=text, label=label)} {one}" for one in closings)
        yield might and f"{voice('case.might', text=might)} {closings[-1]}"
        yield f"{voice(f'case.{opening}.drawn', label=label)} {closings[0]}"

    def reasons() -> Iterator[str]:
        if desk.line_up and not desk.line_up.path(claim.formula):
            yield f"{desk.line_up.unlinked(claim.formula, true=true)} {closings[0]}"
        if gap:
            verdict = scene.verdict(true)
            yield from (
                f"{gap} {voice('case.for_example', text=one, label=label, true=verdict)}"
                for one in ([teller.contrast or teller.what_to_see] if teller.is_tangled else accounts)
            )
            yield f"{gap} {voice('case.as_drawn', label=label, true=verdict)}"
        yield from cases()

    def solutions() -> Iterator[list[Stage]]:
        setting_out, seeking = (
            desk.setting_out(desk.exercise.premises),
            _seeking(desk, voice, teller, label, _point_in_words(teller, accounts)),
        )
        found = account.stage(account.reason)
        for opening_stages in (setting_out, []):
            yield [*opening_stages, *seeking, found]
        if seeking[1:]:
            yield [*seeking[1:], found]
            yield [*seeking[1:], account.stage(closings[-1])]
        yield from ([*opening_stages, seeking[0], found] for opening_stages in (setting_out, []))

    brief = voice("brief.differs" if compares else f"brief.case.{side}")
    if compares and accounts:
        brief = voice(f"brief.{name}", text=min(accounts, key=len))
    elif not compares and (text := _point_in_words(teller, accounts)):
        brief = voice(f"brief.when.{side}", text=text)
        if mistake and mistake.is_a_converse and mistake.about and mistake.believed and not true:
            is_exact = desk.evidence.entails(claim.formula, mistake.believed)
            brief = voice("brief.one_way", number=mistake.about.label, text=text) if is_exact else brief
    is_open = name == "counterexample"
    telling = (teller.contrast or accounts[0]) if accounts and is_open else ""
    sight = teller.what_to_see if is_open and teller.is_tangled and voice.speller.plan(teller.point) else ""
    is_whole = telling and not teller.contrast and (teller.is_tangled or goal.names_everyone)
    picture = Pictures(drawn.pictures, drawn.description)
    account = Account(
        fitting_reason(reasons()),
        picture,
        solutions,
        brief,
        is_a_case=True,
        gap=gap if is_open else "",
        case=telling,
        sight=sight,
        is_whole=bool(is_whole),
    )
    return account


def _point_in_words(teller: CaseTeller, accounts: Sequence[str]) -> str:
    """The facts of the case, where the point itself would be a tangle."""
    is_plain = teller.voice.speller.plan(teller.point)
    has_an_or = any(isinstance(one, Or) for one in subformulas(teller.point))
    if accounts and (has_an_or or not is_plain):
        return min(accounts, key=len)
    return teller.voice.clause(teller.point) if is_plain else ""


def _seeking(desk: Desk, voice: Voice, teller: CaseTeller, label: str, sought: str) -> list[Stage]:
    """How the case is found: what it must have, and what the sentences then force."""
    exercise, scene, point = desk.exercise, teller.scene, teller.point
    true = scene.holds(teller.goal.claim.formula)
    name = "mixed" if any(one.possibly for one in exercise.claims) else str(true).lower()
    needs = voice("case.needs", label=label, verdict=scene.verdict(true), text=sought) if sought else ""
    stages = [Stage(f"{voice(f'case.try.{name}')} {needs}".strip())]
    if desk.line_up or exercise.statement:
        return stages
    arguer = Arguer(exercise, exercise.premises)
    natures = [scene.as_it_is(atoms(one.formula)[0]) for one in exercise.premises if one.speech]
    ways = filter(None, map(arguer.exploring, natures))
    with suppress(Unwordable):
        if not (way := arguer.exploring(point)):
            if not (way := max(ways, key=lambda one: len(one.steps), default=None)):
                return stages
            stages = [Stage(voice(f"case.try.{name}"))]  # the case starts from something else
        if natures:
            return [*stages, *SpeakerTeller(voice, way).stages(brief=False)]
        chain = ChainTeller(voice, way)
        meanings = voice.meanings([step.source for step in way.steps if step.kind == "turned"])
        return [*stages, Stage(" ".join([*meanings, voice.sentence(chain.chain())]), chain.picture())]
    return stages


def _gap(desk: Desk, claim: Worded, mistake: Mistake) -> str:
    """What would settle the option, and what the text does not say."""
    voice, about, believed = desk.voice, mistake.about, mistake.believed
    if mistake.is_a_converse and not believed and not desk.exercise.statement:
        return voice("case.all_one_way")
    if not (about and believed and (mistake.is_a_converse or mistake.id in _READ_INTO_THE_TEXT)):
        return ""
    if desk.exercise.statement or desk.evidence.entails(*desk.exercise.given, believed):
        return ""
    said = affirmed(about.formula)
    is_tangled = any(len(atom.terms) > 1 for atom in atoms(said))  # the rule, spelt out, would be
    if mistake.id in ("some-as-all", "not-all-as-none") and isinstance(said, Exists) and is_tangled:
        return voice("case.only_some", number=about.label)
    is_the_option = desk.evidence.entails(claim.formula, believed)
    if mistake.is_a_converse and (rule := as_rule(said)):
        is_apart = isinstance(said, ForAll) and isinstance(rule.consequence, Not)
        if mistake.id == "inverse" or (is_apart and affirmed(claim.formula) != reversed_rule(said)):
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
