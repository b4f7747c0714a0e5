"""An option that one case settles: it fails there, or is shown to be possible."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cached_property

from tutor.explain.accounts.account import Account, Desk
from tutor.explain.accounts.gaps import gap_behind, is_only_allowed, left_open, silent_on
from tutor.explain.accounts.loopholes import loophole, read_backwards
from tutor.explain.accounts.openness import why_open
from tutor.explain.accounts.opposing import opposed_by
from tutor.explain.depiction import depict
from tutor.explain.exercise import Worded
from tutor.explain.goal import goal_for
from tutor.explain.methods.arguing import Arguer
from tutor.explain.methods.cases import CaseTeller
from tutor.explain.methods.chains import ChainTeller
from tutor.explain.methods.denials import Denials
from tutor.explain.methods.fitting import how_it_breaks, rules_checked, way_to, words_checked
from tutor.explain.methods.speakers import SpeakerTeller
from tutor.explain.methods.voice import Voice
from tutor.explain.misreadings import as_rule, keeps_groups_apart
from tutor.explain.mistake_wording import Mistake
from tutor.logic.formula import Atom, Exists, ForAll, Not, atoms
from tutor.logic.idioms import affirmed, both, conjuncts, has_an_or, has_relations, is_ground, negated, peel
from tutor.model.brevity import fitting_reason, is_a_reason
from tutor.model.feedback import Pictures, Stage
from tutor.wording.plan import Unwordable

_SHORT_CASE = 28  # words


class Shown:
    def __init__(self, desk: Desk, claim: Worded, mistake: Mistake | None) -> None:
        self._desk, self._claim, self._label, self._mistake = desk, claim, claim.label, mistake
        self._scene, self._goal = desk.evidence.scene(claim), goal_for(desk.exercise, claim)
        self._voice = Voice(replace(desk.voice.speller, cast=self._scene.cast))
        misread = mistake.about.formula if mistake and mistake.about else None
        self._teller = CaseTeller(self._voice, self._scene, self._goal, misread, bool(desk.exercise.piled_up))
        drawn = depict(self._scene, self._goal)
        self._picture = Pictures(drawn.pictures, drawn.description)
        self._cases = list(self._teller.accounts(drawn.description))  # the same case, the fullest first
        self._true, self._compares = self._scene.holds(claim.formula), len(self._goal.judged) > 1
        self._side = str(self._true).lower()
        self._name = f"{self._goal.name}.{self._side}" if self._compares else self._goal.name

    def account(self) -> Account:
        teller, reason = self._teller, fitting_reason(self._reasons(), self._voice.plain)
        account = Account(
            reason, self._picture, lambda: self._solutions(account), self._brief, is_a_case=True
        )
        account = replace(account, seen=self._seen, hitch=self._hitch)
        if self._claim in self._desk.fitting and self._desk.exercise.task != "how-many":
            account = replace(account, note=self._why_it_fits)
        if self._unmentioned and self._desk.fitting:  # the rest of the case would only solve the question
            account = replace(account, picture=None)
        if self._denials and self._closings[0] not in reason:  # which says the same, where there is room
            account = replace(account, note=self._denials.advice)
        if self._opposed:
            return replace(account, is_opposed=True)
        if self._name != "counterexample" or self._desk.line_up:
            return account
        case = self._cases[0] if self._cases else ""
        return replace(
            account,
            gap=self._gap if self._is_the_converse else "",
            reverses=self._reversed,
            idea=self._gap or self._left_open,
            case=case,
            leeway=self._leeway,
            sight=teller.what_to_see if self._needs_pointing else self._broken_rule,
            whole=case if teller.is_tangled or self._goal.names_everyone else teller.whole,
            explorations=self._explorations,
        )

    @property
    def _leeway(self) -> str:
        point = self._teller.point
        if not has_an_or(point):
            return self._voice.might(point)
        if is_ground(point):
            return self._voice.might(both(*map(self._scene.as_it_is, atoms(point))))
        return self._voice.might(someone) if (someone := self._teller.someone) else ""

    @cached_property
    def _left_open(self) -> str:
        is_plain = self._is_a_plain_doubt and not (self._desk.exercise.has_speakers or self._desk.line_up)
        return left_open(self._desk, self._claim, self._scene) if is_plain else ""

    @property
    def _hitch(self) -> str:
        desk = self._desk
        if desk.exercise.has_speakers or desk.line_up:
            return ""
        if self._true and self._claim.possibly:
            turned = read_backwards(desk, self._teller.point, self._scene, refutes=False)
            return self._voice.citing("brief.might_backwards", list(turned)) if turned else ""
        if not self._is_a_plain_doubt:
            return ""
        if is_only_allowed(desk, self._claim):
            return self._voice("brief.not_promised")
        turned = read_backwards(desk, self._teller.point, self._scene)
        text = self._voice.citing("brief.backwards", list(turned)) if turned else ""
        parts = conjuncts(affirmed(self._claim.formula))
        failing = [one for one in parts if not self._scene.holds(one)]
        if text and parts[1:] and len(failing) == 1 and self._voice.speller.plan(failing[0]):
            return self._voice("brief.to_show", text=text, part=self._voice.clause(failing[0]))
        return text

    @property
    def _is_of_named_facts(self) -> bool:
        desk = self._desk
        is_special = desk.line_up or desk.exercise.piled_up or desk.exercise.statement
        return self._goal.names_everyone and not is_special

    @cached_property
    def _why_it_fits(self) -> str:
        voice, exercise = self._voice, self._desk.exercise
        if not self._is_of_named_facts or self._gap or self._opposed:
            return ""
        with suppress(Unwordable):
            if exercise.has_speakers:
                return voice("fit.way", text=way_to(voice, exercise, self._claim, self._scene))
            return rules_checked(voice, exercise.premises, self._scene)
        return ""

    @property
    def _unmentioned(self) -> Atom | None:
        exercise, fact = self._desk.exercise, peel(self._claim.formula)[1]
        if not (exercise.has_speakers and self._is_a_plain_doubt and isinstance(fact, Atom)):
            return None
        return None if fact.terms or fact in atoms(*exercise.given) else fact

    @property
    def _seen(self) -> str:
        is_sayable = self._voice.speller.plan(self._teller.point)
        return self._teller.what_to_see if is_sayable and not self._compares else ""

    def _to_the_contrary(self) -> Iterator[str]:
        """A premise that gives the opposite of the conclusion does worse than leave it open."""
        exercise, voice = self._desk.exercise, self._desk.voice
        if self._name != "not_enough" or not exercise.statement:
            return
        contrary = Not(exercise.statement.formula)
        if not self._desk.evidence.entails(*exercise.given, self._claim.formula, contrary):
            return
        with suppress(Unwordable):
            way = Arguer(exercise, (*exercise.premises, self._claim)).prove(contrary)
            if way and not way.ends_in_a_clash:
                chain = voice.sentence(ChainTeller(voice, way).chain(excusing=1))
                yield f"{chain} {voice('case.contrary_of_that', label=self._label)}"
        yield voice(
            "case.contrary", label=self._label, text=voice.clause(negated(exercise.statement.formula))
        )

    def _on_hearsay(self) -> Iterator[str]:
        """What a speaker's words assure, unless that is the answer to the question."""
        desk, voice = self._desk, self._voice
        is_safe = not desk.fitting or self._fits
        if fact := self._unmentioned:
            opening = voice("case.unmentioned", text=voice.clause(fact))
            yield f"{opening} {voice('case.either_may_be', label=self._label)}"
        if desk.exercise.has_speakers and self._is_a_plain_doubt and is_safe:
            why, might = why_open(desk, self._claim, self._scene), voice.might(self._teller.point)
            if why and might:
                opening = voice.sentence(voice("brief.line", label=self._label, text=why))
                yield f"{opening} {voice('case.leeway', text=might)}"
        if desk.exercise.has_speakers and self._is_of_named_facts and self._cases:
            case = voice(
                "fit.verdict", label=self._label, true=self._scene.verdict(self._true), text=self._cases[0]
            )
            yield f"{case} {words_checked(voice, desk.exercise.premises, self._scene)}"

    @cached_property
    def _gap(self) -> str:
        desk, mistake = self._desk, self._mistake
        if desk.exercise.piled_up or desk.exercise.has_speakers:
            return ""
        is_misread = mistake and (mistake.is_a_converse or not self._true)
        if mistake and is_misread and (gap := gap_behind(desk, self._claim, mistake)):
            return gap
        if mistake and mistake.id == "converse-denied" and self._left_open:
            return self._left_open
        if (
            desk.exercise.statement
            or desk.line_up
            or (mistake and not mistake.is_a_converse and not self._fits)
        ):
            return ""  # it would not be about the mistake that is named
        return loophole(desk, self._teller.point, self._scene, refutes=not self._true) or self._left_open

    @property
    def _fits(self) -> bool:
        return self._claim in self._desk.fitting or self._desk.exercise.task == "how-many"

    @cached_property
    def _opposed(self) -> tuple[str, str] | None:
        desk = self._desk
        if not self._is_a_plain_doubt or desk.exercise.has_speakers or desk.line_up:
            return None
        found = opposed_by(desk, self._claim)
        return found if found and is_a_reason(found[0], self._voice.plain) else None

    @cached_property
    def _is_the_converse(self) -> bool:
        mistake = self._mistake
        if self._true or not (mistake and mistake.is_a_converse and mistake.believed):
            return False
        return self._desk.evidence.entails(self._claim.formula, mistake.believed)

    @property
    def _broken_rule(self) -> str:
        return "" if self._teller.is_tangled else how_it_breaks(self._voice, self._claim.formula, self._scene)

    @property
    def _needs_pointing(self) -> bool:
        return self._teller.is_tangled and self._voice.speller.plan(self._teller.point) is not None

    @cached_property
    def _denials(self) -> Denials | None:
        piled, task = self._desk.exercise.piled_up, self._desk.exercise.task
        return (
            Denials(self._voice, piled, self._claim, to_negate=False)
            if piled and task != "negation"
            else None
        )

    @cached_property
    def _closings(self) -> list[str]:
        voice, name, label = self._voice, self._name, self._label
        if self._denials:
            return list(self._denials.in_a_case(self._scene))
        if self._needs_pointing and name in ("example", "counterexample"):
            return [voice(f"case.{name}.pointing", label=label, text=self._teller.what_to_see)]
        return [voice(f"case.{name}{how}", label=label) for how in ("", ".briefly")[: 1 + self._compares]]

    def _reasons(self) -> Iterator[str]:
        voice, teller, label, closings = self._voice, self._teller, self._label, self._closings
        if line_up := self._desk.line_up:
            if not line_up.path(self._claim.formula):
                yield f"{line_up.unlinked(self._claim.formula, true=self._true)} {closings[0]}"
            yield f"{line_up.allowed(self._scene.scenario)} {closings[0]}"
        yield from self._to_the_contrary()
        yield from self._on_hearsay()
        if self._opposed:
            yield self._opposed[0]
        if self._gap:
            verdict = self._scene.verdict(self._true)
            tangles = self._cases[:1]
            for case in filter(None, tangles if teller.is_tangled else self._cases):
                yield f"{self._gap} {voice('case.for_example', text=case, label=label, true=verdict)}"
                if self._name == "counterexample" and is_ground(teller.point) and not teller.is_tangled:
                    yield f"{self._gap} {voice('case.false_here', text=case, label=label)}"
            if self._name == "counterexample" and isinstance(teller.point, Exists) and self._seen:
                yield f"{self._gap} {voice('case.counterexample.seen', text=self._seen, label=label)}"
            if self._name == "counterexample" and (might := voice.might(teller.point)):
                yield f"{self._gap} {voice.sentence(voice('case.might_so', text=might, label=label))}"
            if self._name in ("example", "counterexample") and not teller.is_tangled:
                yield f"{self._gap} {voice(f'case.{self._name}.drawn', label=label)}"
        opening = "spoken" if self._desk.exercise.has_speakers else "allowed"
        opening = (
            "imagine"
            if self._compares or self._desk.exercise.piled_up
            else "added"
            if self._name == "not_enough"
            else opening
        )
        for case in self._cases:
            seen = [voice(f"case.{self._name}", label=label)] if self._says_the_point(case) else closings
            yield from (f"{voice(f'case.{opening}', text=case, label=label)} {one}" for one in seen)
        if not (opening in ("imagine", "added") or teller.is_tangled) and (
            might := voice.might(teller.point)
        ):
            yield f"{voice('case.might', text=might)} {closings[-1]}"
        if opening == "added" and not teller.is_tangled and (might := voice.might(teller.point)):
            yield f"{voice('case.added.might', text=might, label=label)} {closings[-1]}"
        if self._compares and self._needs_pointing:
            yield voice(f"case.{self._name}.seen", label=label, text=teller.what_to_see)
        yield f"{voice(f'case.{opening}.drawn', label=label)} {closings[0]}"

    def _says_the_point(self, case: str) -> bool:
        is_pointed = self._needs_pointing and self._name in ("example", "counterexample")
        return is_pointed and self._teller.what_to_see in case

    @property
    def _reversed(self) -> Worded | None:
        about = self._mistake.about if self._mistake and self._is_the_converse else None
        return about if about and not keeps_groups_apart(about.formula) else None

    @property
    def _brief(self) -> str:
        voice, formula = self._voice, self._claim.formula
        if self._compares:
            shortest = min(self._cases, key=len, default="")
            return voice(f"brief.{self._name}", text=shortest) if shortest else voice("brief.differs")
        if (line_up := self._desk.line_up) and not line_up.path(formula):
            return voice("brief.unlinked", names=voice.names(atoms(formula)[0].terms))
        if self._opposed:
            return self._opposed[1]
        if self._reversed:
            return self._as_reversed(self._reversed)
        if self._is_a_plain_doubt and (gap := self._gap or self._left_open):
            is_needed = self._leeway and gap != self._left_open
            leeway = voice("line.might", text=self._leeway) if is_needed else ""
            return voice("brief.gap", text=f"{gap} {leeway}".strip().removesuffix("."))
        why = why_open(self._desk, self._claim, self._scene) if self._is_a_plain_doubt else ""
        # Of a statement about everyone, one exception is easier to follow than a missing step.
        if why and not (isinstance(affirmed(formula), ForAll) and self._short_case):
            return why
        side = "might" if self._true and self._claim.possibly else self._side
        if side == "might" and self._gap and self._cases:
            return voice("brief.might_by_gap", gap=self._gap, text=min(self._cases[:2], key=len))
        if case := self._short_case:
            return voice(f"brief.when.{side}", text=case)
        if might := voice.might(self._teller.point):
            return voice(f"brief.open.{side}", text=might)
        return voice(f"brief.case.{self._side}")

    def _as_reversed(self, premise: Worded) -> str:
        """A rule with both parts negated keeps its order, so it does not look reversed."""
        its, own = as_rule(affirmed(premise.formula)), as_rule(affirmed(self._claim.formula))
        if its and own and affirmed(own.condition) == (lacking := negated(its.condition)):
            with suppress(Unwordable):
                return self._voice(
                    "brief.gap", text=silent_on(self._desk, premise, lacking).removesuffix(".")
                )
        return self._voice("brief.one_way", number=premise.label)

    @property
    def _short_case(self) -> str:
        """One that has room in a list of all the options, and says more than the option's opposite."""
        cases = self._cases[: 1 if self._teller.is_tangled else 2]
        return next((one for one in cases if 0 < len(one.split()) <= _SHORT_CASE), "")

    @property
    def _is_a_plain_doubt(self) -> bool:
        exercise = self._desk.exercise
        return self._name == "counterexample" and not (self._true or exercise.statement or exercise.piled_up)

    @cached_property
    def _point(self) -> str:
        """The facts of the case, where the point itself would be a tangle."""
        point = self._teller.point
        is_plain = self._voice.speller.plan(point)
        if self._cases and (not is_plain or has_an_or(point)):
            return self._teller.essence or min(self._cases, key=len)
        return self._voice.clause(point) if is_plain else ""

    def _solutions(self, account: Account) -> Iterator[list[Stage]]:
        """What the case must have, how the rest of it is found, and the case."""
        voice, exercise, label = self._voice, self._desk.exercise, self._label
        advice = voice(f"case.try.{self._side}")
        verdict = self._scene.verdict(self._true)
        needs = voice("case.needs", label=label, verdict=verdict, text=self._point) if self._point else ""
        seeking, found = Stage(f"{advice} {needs}".strip()), account.stage(account.reason)
        if self._opposed:
            yield [found]
        for steps in self._explorations():
            yield [Stage(advice), *steps, found]
            yield [Stage(advice), *steps, account.stage(self._closings[-1])]
        # Arrows are not written out, since no chain of them leads to a case.
        is_drawn = self._desk.line_up or self._desk.circles(exercise.premises)
        drawing, following = self._desk.setting_out(exercise.premises) if is_drawn else [], self._following()
        if self._why_it_fits and not following:
            checked = Stage(self._why_it_fits)
            yield [seeking, checked, found] if exercise.has_speakers else [seeking, found, checked]
        yield [*drawing, seeking, *following, found]
        yield [seeking, *following, found]
        yield [seeking, found]

    def _following(self) -> list[Stage]:
        """What the rules add to the point, which is how the rest of the case is found."""
        exercise, voice = self._desk.exercise, self._desk.voice
        if self._gap or exercise.has_speakers or has_relations(*exercise.formulas):
            return []
        with suppress(Unwordable):
            if way := Arguer(exercise, exercise.premises).exploring(self._teller.point):
                teller = ChainTeller(voice, way)
                return [Stage(f"{voice.sentence(teller.chain())} {voice('case.no_clash')}", teller.picture())]
        return []

    def _explorations(self) -> Iterator[list[Stage]]:
        """Among speakers, one supposition leads to the rest of the case."""
        exercise = self._desk.exercise
        if not exercise.has_speakers:
            return
        arguer = Arguer(exercise, exercise.premises)
        natures = [self._scene.as_it_is(atoms(one.formula)[0]) for one in exercise.premises if one.speech]
        ways = filter(None, map(arguer.exploring, natures))
        way = arguer.exploring(self._teller.point) or max(ways, key=lambda one: len(one.steps), default=None)
        with suppress(Unwordable):
            yield from [SpeakerTeller(self._voice, way).stages(brief) for brief in (False, True) if way]
