"""Every option at once: what "none of the others" and "how many" rest on."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby, product

from tutor.explain.accounts.account import Account, Desk
from tutor.explain.accounts.lacking import what_is_lacking, what_the_denials_leave
from tutor.explain.exercise import Worded
from tutor.explain.methods.arrows import ends_of
from tutor.explain.misreadings import as_rule, contraposed
from tutor.explain.speaker_cases import SpeakerCases
from tutor.logic.formula import Formula, Not, atoms
from tutor.logic.idioms import affirmed, has_relations, negated
from tutor.model.brevity import fitting_reason
from tutor.model.feedback import Check, Checks, Stage

_MOST_IN_FULL = 3  # reasons in a list of all the options: more would not fit the screen
_MOST_TRAPS = 2
_LONG_CASE = 24  # words

Group = tuple[Worded, ...]


class AllOptions:
    def __init__(self, desk: Desk, account: Callable[[Worded], Account]) -> None:
        self._desk, self._account = desk, account
        self._voice, self._claims, self._fitting = desk.voice, desk.exercise.claims, desk.fitting
        self._spoken = SpeakerCases(desk, account)

    def verdicts(self, claims: Iterable[Worded]) -> str:
        return self._voice.in_turn(map(self._verdict, claims))

    def also(self, claim: Worded, count: int) -> str:
        """A second statement, which with the first refutes the count of one, or of all but one."""
        voice, is_counted = self._voice, (claim in self._fitting) != self._desk.exercise.counts_the_rest
        account = self._account(claim)
        line = voice(
            "count.second.check" if account.is_bare else "brief.line", label=claim.label, text=account.brief
        )
        total = voice.speller.grammar.number(len(self._claims))
        name = "count.second.over" if is_counted else "count.second.under"
        return f"{voice.sentence(line)} {voice(name, total=total, number=count)}"

    def tally(self) -> str:
        """Names those that the question counts."""
        the_rest = self._desk.exercise.counts_the_rest
        counted = [one for one in self._claims if (one in self._fitting) != the_rest]
        name = "count.correct" if any(one.possibly for one in self._claims) else "count.certain"
        if len(self._fitting) in (0, len(self._claims)):
            if the_rest:  # a bare "none is certain" would point at zero
                return self._voice(f"{name}.{'rest_all' if counted else 'rest_none'}", total=len(counted))
            return self._voice(f"{name}.{'all' if self._fitting else 'none'}")
        return self._voice(
            f"{name}.{'rest' if the_rest else 'these'}", count=len(counted), labels=self._labels(counted)
        )

    def why_none(self) -> tuple[str, Checks | None]:
        """The reason that no option fits, and the list that it points to."""
        voice = self._voice
        if cases := next(self._spoken.wordings(), None):
            return voice("none.right_by_cases"), _listed(one.text for one in cases)
        if shared := self._shared_cases():
            lines = [line for at, group in enumerate(shared) for line in self._with_sights(group, at)]
            rest = [self._unpictured(one) for one in self._outside(shared)]
            reason = fitting_reason([self._lacking[0], voice("none.right_by_cases")], voice.plain)
            return reason, _listed([*self._meanings, *self._traps(shared), *lines, *rest])
        verdicts = self.verdicts(self._claims)
        reason = fitting_reason(
            [self._lacking[0], voice("none.right", text=verdicts), voice("none.right_briefly")], voice.plain
        )
        return reason, None if verdicts in reason or reason == self._lacking[0] else self.overview()

    def overview(self) -> Checks:
        """A line on each option. What takes several rules is told in full, as far as there is room."""
        claims = self._claims
        if settled := self._desk.speakers_settled:
            found, stages = settled
            lines = (self._given(found, one) or self._unpictured(one) for one in claims)
            return _listed([*(one.text for one in stages), *lines])
        if cases := next(self._spoken.wordings(), None):
            return _listed([*map(self._unpictured, self._fitting), *(one.text for one in cases)])
        long = [one for one in claims if self._account(one).is_bare]
        told = sorted(long, key=lambda one: one not in self._fitting)[:_MOST_IN_FULL]
        lines = (
            self._unpictured(one) if one in told else self._line(one, claims[:at])
            for at, one in enumerate(claims)
        )
        return _listed([*self._veiled_rules, *lines])

    def _unpictured(self, claim: Worded) -> str:
        """A list shows no pictures, so a reason that points at one cannot stand in it."""
        voice, account = self._voice, self._account(claim)
        reason = " ".join([account.lead or account.reason, *account.steps])
        return voice.sentence(self._verdict(claim)) if voice.points_at_a_picture(reason) else reason

    @property
    def _veiled_rules(self) -> list[str]:
        """A chain cannot be checked against an "only" or an "unless" that has not been understood."""
        used = [source for one in self._claims for source in self._account(one).sources]
        rules = [
            one for one in self._desk.exercise.premises if one in used and one.phrasing in ("only", "unless")
        ]
        told = " ".join(self._account(one).brief for one in self._claims)
        meant = self._voice.speller.as_if_then
        meanings = self._voice.meanings(
            [one for one in rules if (meant(one) or ".")[:-1] not in told]
        )  # not twice
        return [" ".join(meanings)] if meanings else []

    def solutions(self) -> Iterator[list[Stage]]:
        """The fullest wording first."""
        voice, exercise, claims = self._voice, self._desk.exercise, self._claims
        closing = Stage(self.tally() if exercise.task == "how-many" else voice("none.so"))

        def stage(claim: Worded, in_full: Sequence[Worded]) -> Stage:
            account = self._account(claim)
            if same := self._same_case(claim):
                text = voice("brief.same_case", label=same.label)
                return account.stage(voice.sentence(voice("brief.line", label=claim.label, text=text)))
            return account.stage(account.reason if claim in in_full else voice.sentence(self._verdict(claim)))

        def difficulty(claim: Worded) -> int:
            return len(self._account(claim).sources) * self._account(claim).is_bare

        yield self._lacking[1]
        if not (self._fitting and self._desk.speakers_settled):
            certain = [stage(one, claims) for one in self._fitting]
            yield from ([*certain, *cases, closing] for cases in self._spoken.wordings())
        if shared := self._shared_cases():
            yield from ([*stages, closing] for stages in self._explored(shared))
            sighted, drawn = (
                [
                    replace(one, text=" ".join(self._with_sights(group, at, drawn=is_drawn)))
                    for at, (group, one) in enumerate(shared.items())
                ]
                for is_drawn in (False, has_relations(*exercise.formulas))  # such cases are long to tell
            )
            plain, method, traps = [*shared.values()], [voice("case.try.false")], self._traps(shared)
            trap = traps[:1] or method
            for (cases, lead), meanings, in_full in product(
                ((sighted, traps or method), (sighted, trap), (drawn, trap), (plain, trap), (plain, method)),
                (self._meanings, []),
                (claims, ()),
            ):
                rest = [stage(one, in_full) for one in self._outside(shared)]
                yield [*map(Stage, [*meanings, *lead]), *cases, *rest, closing]
        if (settled := self._desk.speakers_settled) and not any(
            self._account(one).is_a_case for one in claims
        ):
            yield [*settled[1], Stage(f"{voice('count.compare')} {closing.text}")]
        if settled:
            given = {one: self._given(settled[0], one) for one in claims}
            yield [
                *settled[1],
                *(Stage(given[one]) if given[one] else stage(one, ()) for one in claims),
                closing,
            ]
        # An arrow is written only if something follows it. Lines and circles also show what is left open.
        is_drawn = self._desk.line_up or self._desk.circles(exercise.premises)
        used = [one for one in exercise.premises if any(one in self._account(its).sources for its in claims)]
        setting_out = self._desk.setting_out(exercise.premises if is_drawn else used)
        backwards = [self._account(one).reverses for one in claims]
        named = [one for one in exercise.premises if one in used or one in backwards]
        in_all = [self._desk.setting_out(named)] if named != used and not is_drawn else []
        hardest = sorted(claims, key=difficulty, reverse=True)
        several_steps = sum(difficulty(one) > 0 for one in hardest)
        # What has no short explanation is spelt out before there is room for anything else.
        veiled = [*map(Stage, self._veiled_rules)] if self._desk.circles(exercise.premises) else []
        unless = [*map(Stage, voice.meanings([one for one in exercise.premises if one.phrasing == "unless"]))]
        for opening in (*in_all, [*veiled, *setting_out], veiled or setting_out, unless):
            for count in range(len(hardest), several_steps - 1, -1):
                yield [*opening, *(stage(claim, hardest[:count]) for claim in claims), closing]
        # A case loses least by being cut short, since it is drawn; an argument is cut only as a last resort.
        stages = {claim: stage(claim, hardest[:several_steps]) for claim in claims}
        for claim in sorted(claims, key=lambda one: -len(stages[one].text)):
            if (pointed := self._pointed(claim)) and len(pointed) < len(stages[claim].text):
                stages[claim] = self._account(claim).stage(pointed)
                yield [*unless, *stages.values(), closing]
        yield [*(stage(claim, hardest[:several_steps]) for claim in claims), closing]
        yield [*stages.values(), closing]
        for claim in sorted(claims, key=lambda one: (self._worth(one), -len(stages[one].text))):
            stages[claim] = self._account(claim).stage(self._mark(claim))
            yield [*stages.values(), closing]

    def _same_case(self, claim: Worded) -> Worded | None:
        """An earlier option, where all that is said of each is one and the same case."""
        account, earlier = self._account(claim), self._claims[: self._claims.index(claim)]
        if not (account.case and account.case in account.brief):
            return None
        return next((one for one in earlier if self._account(one).brief == account.brief), None)

    def _worth(self, claim: Worded) -> int:
        """What is lost by giving only the verdict on it, with the sentences that settle it."""
        account = self._account(claim)
        if account.is_a_case:
            return 2 if account.hitch else 0
        return 1 if account.is_evident else 3

    def _explored(self, shared: dict[Group, Stage]) -> Iterator[list[Stage]]:
        """Among speakers a case is not seen at once to be coherent, so the way to it is shown."""
        rest = [self._account(one).stage(self._account(one).reason) for one in self._outside(shared)]
        for ways in zip(*(self._account(group[0]).explorations() for group in shared), strict=False):
            found = (one for way, case in zip(ways, shared.values(), strict=True) for one in (*way, case))
            yield [*found, *rest]

    @property
    def _meanings(self) -> list[str]:
        """A case cannot be checked against a rule that has not been understood."""
        return self._voice.meanings(self._desk.exercise.premises)

    @property
    def _lacking(self) -> tuple[str, list[Stage]]:
        exercise = self._desk.exercise
        if exercise.statement and exercise.task != "missing-premise":
            return what_is_lacking(self._desk, exercise.statement)
        if exercise.piled_up and exercise.task == "follows":
            return what_the_denials_leave(self._desk, exercise.piled_up)
        return "", []

    def _shared_cases(self) -> dict[Group, Stage]:
        """Each case with the options that it refutes, if none follows and some case refutes several."""
        groups: dict[object, list[Worded]] = {}
        for claim in () if self._fitting else self._claims:
            if self._account(claim).whole:
                groups.setdefault(self._desk.evidence.scene(claim).scenario, []).append(claim)
        if all(len(group) < 2 for group in groups.values()):
            return {}
        stages: dict[Group, Stage] = {}
        for group in groups.values():
            account = self._account(group[0])
            if len(group) == 1 and account.whole != account.case:
                continue  # its own reason says less, and more to the point
            name = "none.case_too" if stages and not self._desk.exercise.has_speakers else "none.case"
            text = self._voice(name, text=account.whole, count=len(group), labels=self._labels(group))
            stages[tuple(group)] = account.stage(text)
        return stages

    def _with_sights(self, group: Group, earlier: int, *, drawn: bool = False) -> list[str]:
        """The case, then its options in order, with a line for each whose falsity is not seen at a glance."""
        voice, case, too = self._voice, self._account(group[0]).whole, "_too" if earlier else ""
        lines = [voice("case.allowed.drawn") if drawn else voice(f"case.allowed{too}", text=case)]
        for is_told, run in groupby(group, key=lambda one: bool(self._account(one).sight)):
            for some in ([one] for one in run) if is_told else [list(run)]:
                name = ("line.sight" if is_told else "line.false") + "_too" * (len(lines) > 1)
                values = {"label": some[0].label, "text": self._account(some[0]).sight}
                lines.append(voice(name, count=len(some), labels=self._labels(some), **values))
        return lines

    def _traps(self, groups: Iterable[Group]) -> list[str]:
        """Options that are a sentence read backwards: the ideas, which come before the cases."""
        voice, lines = self._voice, dict[str, str]()
        for trap in (
            one for one in self._claims if self._account(one).gap and one not in self._outside(groups)
        ):
            account, own = self._account(trap), as_rule(affirmed(trap.formula))
            its = as_rule(affirmed(account.reverses.formula)) if account.reverses else None
            if own and its and affirmed(own.condition) == negated(its.condition):  # it does not look reversed
                lines.setdefault(account.brief, voice.sentence(self._verdict(trap)))
            elif account.reverses and (ends := ends_of(voice, [account.reverses])):
                number = account.reverses.label
                lines.setdefault(number, voice("none.backwards", label=trap.label, number=number, **ends))
            else:
                lines.setdefault(account.gap, voice("none.idea", label=trap.label, text=account.gap))
        return list(lines.values())[:_MOST_TRAPS]

    def _given(self, natures: Formula, claim: Worded) -> str:
        """Where it is settled by who lies, alone or with one speaker's words."""
        voice, entails = self._voice, self._desk.evidence.entails
        sides = {"true": claim.formula, "false": Not(claim.formula)}
        for side, formula in sides.items():
            if entails(natures, formula):
                return voice(f"count.given.{side}", label=claim.label)
        speeches = (one for one in self._desk.exercise.premises if one.speech)
        for speech, (side, formula) in product(speeches, sides.items()):
            nature = atoms(speech.formula)[0]
            if nature in atoms(natures) and entails(natures, speech.formula, formula):
                how = "true" if entails(natures, nature) else "false"
                why = voice(
                    f"count.speaker.{how}",
                    name=voice.names(nature.terms),
                    words=speech.speech,
                    **voice.pronouns(nature.terms[0]),
                )
                return voice(f"count.because.{side}", label=claim.label, text=why)
        return ""

    def _outside(self, groups: Iterable[Group]) -> list[Worded]:
        return [claim for claim in self._claims if not any(claim in group for group in groups)]

    def _line(self, claim: Worded, earlier: Sequence[Worded]) -> str:
        voice, account = self._voice, self._account(claim)
        if not (account.gap or account.case):
            text = self._verdict(claim)
            for idea in filter(None, (self._account(one).idea for one in earlier)) if claim.possibly else ():
                text = text.replace(f"{idea} ", "")  # not twice
            return voice.sentence(text)

        def is_told_in_short(one: Account) -> bool:
            is_long = len(one.case.split()) > _LONG_CASE
            return bool(one.idea and one.leeway and (one.gap or one.whole != one.case or is_long))

        for one in earlier if account.idea and account.leeway else ():
            if (self._account(one).idea, self._account(one).leeway) == (account.idea, account.leeway):
                return voice("line.same_reason", label=claim.label, other=one.label)
        told = (one for one in earlier if not is_told_in_short(self._account(one)))
        same = next((one for one in told if self._account(one).case == account.case), None)
        if is_told_in_short(account):
            why = voice("line.might", text=account.leeway)
        elif same and account.case:
            why = voice("line.same_case", label=same.label)
        else:
            why = (
                voice("line.example" if account.idea else "line.case", text=account.case)
                if account.case
                else ""
            )
        why = " ".join(filter(None, (account.idea, why)))
        return f"{voice('line.open', label=claim.label)} {why}"

    def _verdict(self, claim: Worded) -> str:
        text = self._account(claim).brief
        if len(self._account(claim).sources) > 1 and (same := self._turned_from(claim)):
            text = self._voice("brief.turned_from", label=same.label)
        return self._voice("brief.line", label=claim.label, text=text)

    def _turned_from(self, claim: Worded) -> Worded | None:
        """An earlier statement of which this is the contrapositive, and whose chain it would repeat."""
        if self._desk.exercise.task != "how-many" or claim not in self._fitting or not as_rule(claim.formula):
            return None
        earlier = self._claims[: self._claims.index(claim)]
        turned = contraposed(claim.formula)
        return next((one for one in earlier if one.formula == turned and not one.possibly), None)

    def _pointed(self, claim: Worded) -> str:
        """Why it is not certain in a few words, or else what to see in the picture of its case."""
        voice, account = self._voice, self._account(claim)
        seen = voice(f"brief.seen.{self._side(claim)}", text=account.seen) if account.seen else ""
        text = account.hitch or seen
        return voice.sentence(voice("brief.line", label=claim.label, text=text)) if text else ""

    def _side(self, claim: Worded) -> str:
        return str(claim in self._fitting).lower()

    def _mark(self, claim: Worded) -> str:
        account = self._account(claim)
        text = (
            self._voice(f"brief.drawn.{self._side(claim)}")
            if account.is_a_case
            else account.citation or account.brief
        )
        return self._voice.sentence(self._voice("brief.line", label=claim.label, text=text))

    def _labels(self, claims: Iterable[Worded]) -> str:
        return self._voice.listed([self._voice("count.the", label=one.label) for one in claims])


def _listed(lines: Iterable[str]) -> Checks:
    return Checks("", tuple(Check("", line) for line in lines))
