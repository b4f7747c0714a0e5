"""The feedback on each option in its layers, the worked solution, and the hints that begin it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice

from tutor.base.messages import Messages
from tutor.explain.accounts.account import Account, Desk
from tutor.explain.accounts.argued import Argued
from tutor.explain.accounts.lacking import what_is_lacking
from tutor.explain.accounts.matching import matching
from tutor.explain.accounts.shown import shown
from tutor.explain.evidence import Evidence
from tutor.explain.exercise import Exercise, Worded
from tutor.explain.hints import Hinter
from tutor.explain.methods.voice import Voice
from tutor.explain.mistakes import Diagnosis, Mistake
from tutor.explain.spelling import Speller
from tutor.logic.idioms import peel
from tutor.logic.reasoner import Reasoner
from tutor.model.brevity import fitting_reason, fitting_solution
from tutor.model.feedback import Check, Checks, Feedback, Pictures, Stage
from tutor.model.question import Countable, Hint
from tutor.wording.grammar import Grammar

_MOST_IN_FULL = 2  # reasons in a list of all the options: more would not fit the screen


class Explainer:
    """Feedback on a wrong option never names the key."""

    def __init__(
        self,
        exercise: Exercise,
        fitting: Sequence[int],
        reasoner: Reasoner,
        grammar: Grammar,
        messages: Messages,
        topic: str,
    ) -> None:
        self._exercise, self._say = exercise, messages
        self._fitting = [claim for at, claim in enumerate(exercise.claims) if at in fitting]
        self._voice = Voice(Speller(exercise.cast, grammar, messages, exercise.claims))
        self._diagnosis = Diagnosis(exercise, reasoner, grammar, messages)
        self._evidence = Evidence(exercise, self._fitting, reasoner, self._voice.speller)
        self._desk = Desk(exercise, self._fitting, self._evidence, self._voice, topic)
        self._told: dict[str, tuple[Account, Mistake | None]] = {}

    def on_claim(self, claim: Worded) -> tuple[Feedback, str | None]:
        """The feedback, and the id of the mistake that leads to the option."""
        feedback, mistake = self._layered(claim), self._tell(claim)[1]
        if claim in self._fitting:
            return replace(feedback, headline=self._say("feedback.right", headline=feedback.headline)), None
        # Where the question asks for the odd one out, "certainly true" alone would sound like praise.
        if self._exercise.task in ("not-follows", "impossible"):
            feedback = replace(
                feedback,
                headline=self._say("feedback.not_the_one", headline=feedback.headline),
            )
        return (replace(feedback, mistake=mistake.sentence), mistake.id) if mistake else (feedback, None)

    def on_none(self, correct: bool) -> Feedback:
        voice, claims = self._voice, self._exercise.claims
        if not correct:
            start = self._account(self._fitting[0]).sources
            reason = fitting_reason(self._leads(start))
            return Feedback.of(self._say("feedback.none_wrong"), reason=reason)
        if shared := self._shared_cases():
            lines = [
                *(one.text for one in shared.values()),
                *(voice.sentence(self._verdict(one)) for one in self._outside(shared)),
            ]
            overview = Checks("", tuple(Check("", line) for line in lines))
            return Feedback.of(
                self._say("feedback.none_right"), overview, reason=voice("none.right_by_cases")
            )
        listed = "; ".join(self._verdict(claim) for claim in claims)
        reason = fitting_reason(
            [self._lacking[0], voice("none.right", text=listed), voice("none.right_briefly")]
        )
        return Feedback.of(
            self._say("feedback.none_right"),
            None if listed in reason else self._overview(),
            reason=reason,
        )

    @property
    def _lacking(self) -> tuple[str, list[Stage]]:
        statement = self._exercise.statement
        is_to_match = statement and self._exercise.task != "missing-premise"
        return what_is_lacking(self._desk, statement) if statement and is_to_match else ("", [])

    def _shared_cases(self) -> dict[tuple[Worded, ...], Stage]:
        """Each case with the options that it refutes, if none follows and some case refutes several."""
        groups: dict[object, list[Worded]] = {}
        for claim in () if self._fitting else self._exercise.claims:
            if self._account(claim).whole_case:
                groups.setdefault(self._evidence.scene(claim).scenario, []).append(claim)
        if all(len(group) < 2 for group in groups.values()):
            return {}
        voice, stages = self._voice, {}
        for group in groups.values():
            account = self._account(group[0])
            labels = voice.listed([voice("count.the", label=one.label) for one in group])
            text = voice("none.case", text=account.whole_case, count=len(group), labels=labels)
            stages[tuple(group)] = account.stage(text)
        return stages

    def _outside(self, groups: Iterable[Sequence[Worded]]) -> list[Worded]:
        return [claim for claim in self._exercise.claims if not any(claim in group for group in groups)]

    def _leads(self, sources: Sequence[Worded]) -> Iterator[str]:
        """Where to start, to find that something does follow."""
        voice = self._voice
        if sources and sources[0].label and not self._exercise.statement:
            first, *rest = sources
            then = voice.citing("none.link", rest) if rest else voice("none.alone")
            yield f"{voice('none.start', number=first.label, text=voice.quoted(first.text))} {then}"
            yield f"{voice('none.start_briefly', number=first.label)} {then}"
        task = self._exercise.task
        yield voice(f"none.wrong.{task}" if task in ("negation", "equivalent") else "none.wrong")

    def countables(self) -> tuple[Countable, ...]:
        def one(claim: Worded) -> Countable:
            mistake = self._tell(claim)[1]
            feedback = replace(self._layered(claim), mistake=mistake.sentence if mistake else "")
            return Countable(claim.label, claim in self._fitting, feedback)

        return tuple(map(one, self._exercise.claims)) if self._exercise.task == "how-many" else ()

    def on_count(self, count: int) -> Feedback:
        """Only "none" and "all" say which statement was misjudged. For the rest the student must say."""
        voice, claims, truth = self._voice, self._exercise.claims, len(self._fitting)
        if count == truth:
            settled = self._desk.speakers_settled
            opening = voice("count.settled", text=settled[0]) if settled else ""
            reason = fitting_reason(
                [opening and f"{opening} {self._tally()}", f"{self._tally()} {voice('count.why')}"]
            )
            return Feedback.of(self._say("feedback.count_right"), self._overview(), reason=reason)
        headline = self._say("feedback.count_wrong")
        if 0 < count < len(claims):
            return Feedback.of(headline, reason=voice("count.more" if count < truth else "count.fewer"))
        misjudged = (one for one in claims if (one in self._fitting) == (count == 0))
        plainest = min(misjudged, key=lambda one: len(self._account(one).reason))
        return replace(self._layered(plainest), headline=headline)

    def solution(self) -> tuple[Stage, ...]:
        if self._exercise.task == "how-many" or not self._fitting:
            return fitting_solution(self._one_by_one())
        key = self._account(self._fitting[0])
        others = "; ".join(self._verdict(one) for one in self._exercise.claims if one not in self._fitting)
        ruled_out = [Stage(self._voice("others", text=others))] if key.is_a_case else []
        with_them = ([*stages, *ruled_out] for stages in key.solutions())
        return fitting_solution(chain(islice(with_them, 1), key.solutions()))

    def steps(self) -> int:
        return self._evidence.steps()

    def hints(self) -> tuple[Hint, ...]:
        accounts = [self._account(claim) for claim in (*self._fitting, *self._exercise.claims)]
        argued = next((one for one in accounts if one.sources), None)
        start = [one for one in (argued.sources if argued else ()) if one in self._exercise.premises]
        # Rewriting a lone sentence may be all that the question asks for.
        restates = any(
            self._evidence.entails(claim.formula, one.formula) for claim in self._fitting for one in start[:1]
        )
        first = [] if restates and len(start) == 1 else self._desk.setting_out(self._exercise.premises)[:1]
        return Hinter(self._exercise, start, first, self._voice.speller).hints()

    def _layered(self, claim: Worded) -> Feedback:
        account, whole = self._account(claim), self._evidence.on(claim)
        details = (one for one in whole.blocks if not (account.is_a_case and isinstance(one, Pictures)))
        return Feedback.of(
            whole.headline, account.picture, reason=account.reason, details=details, scenario=whole.scenario
        )

    def _account(self, claim: Worded) -> Account:
        return self._tell(claim)[0]

    def _tell(self, claim: Worded) -> tuple[Account, Mistake | None]:
        if claim.label not in self._told:
            is_open = self._evidence.argument(claim) is None
            mistake = None
            if is_open or claim not in self._fitting:
                mistake = self._diagnosis.of(claim, self._evidence.scene(claim).scenario if is_open else None)
            self._told[claim.label] = self._account_for(claim, mistake), mistake
        return self._told[claim.label]

    def _account_for(self, claim: Worded, mistake: Mistake | None) -> Account:
        exercise, desk = self._exercise, self._desk
        if (found := self._evidence.argument(claim)) is None:
            # That an option is even certain says more than any one case, unless it solves a puzzle of liars.
            is_certain = not exercise.statement and self._evidence.entails(*exercise.given, claim.formula)
            if is_certain and not any(one.speech for one in exercise.premises):
                return Argued(desk, claim, self._evidence.needed_for(claim)).account()
            return shown(desk, claim, mistake)
        if exercise.statement and exercise.task != "missing-premise":
            return matching(desk, claim, exercise.statement)
        match exercise.premises:
            case (premise,) if peel(premise.formula)[0] and not exercise.statement:
                pair = (claim.formula, premise.formula)
                if self._evidence.entails(*pair) and self._evidence.entails(*pair[::-1]):
                    return matching(desk, claim, premise)
        return Argued(desk, claim, found.needed).account()

    def _verdict(self, claim: Worded) -> str:
        return self._voice("brief.line", label=claim.label, text=self._account(claim).brief)

    def _tally(self) -> str:
        certain = [one for one in self._exercise.claims if one in self._fitting]
        if len(certain) in (0, len(self._exercise.claims)):
            return self._voice("count.all" if certain else "count.none")
        labels = self._voice.listed([self._voice("count.the", label=one.label) for one in certain])
        return self._voice("count.these", count=len(certain), labels=labels)

    def _overview(self) -> Checks:
        """A line on each option. What takes several rules is told in full, as far as there is room."""
        voice, claims = self._voice, self._exercise.claims
        long = [one for one in claims if len(self._account(one).sources) > 1 and not self._has_speakers]
        told = sorted(long, key=lambda one: one not in self._fitting)[:_MOST_IN_FULL]
        lines = (
            self._account(one).reason if one in told else voice.sentence(self._verdict(one)) for one in claims
        )
        return Checks("", tuple(Check("", line) for line in lines))

    @property
    def _has_speakers(self) -> bool:
        return any(one.speech for one in self._exercise.premises)

    def _one_by_one(self) -> Iterator[list[Stage]]:
        voice, exercise = self._voice, self._exercise
        closing = Stage(self._tally() if exercise.task == "how-many" else voice("none.so"))

        def stage(claim: Worded, in_full: Sequence[Worded]) -> Stage:
            account = self._account(claim)
            return account.stage(account.reason if claim in in_full else voice.sentence(self._verdict(claim)))

        def difficulty(claim: Worded) -> int:
            return len(self._account(claim).sources)

        yield self._lacking[1]
        if shared := self._shared_cases():
            rest = [stage(one, []) for one in self._outside(shared)]
            yield [Stage(voice("case.try.false")), *shared.values(), *rest, closing]
        if settled := self._desk.speakers_settled:
            yield (
                [*settled[1], Stage(f"{voice('count.compare')} {closing.text}")] if self._are_settled else []
            )
        setting_out = self._desk.setting_out(exercise.premises)
        hardest = sorted(exercise.claims, key=difficulty, reverse=True)
        several_steps = sum(difficulty(one) > 1 for one in hardest)
        # What takes several sentences is spelt out before there is room for anything else.
        plans = [(setting_out, count) for count in range(len(hardest), several_steps - 1, -1)]
        for opening, count in (*plans, *(([], count) for count in range(len(hardest), -1, -1))):
            yield [*opening, *(stage(claim, hardest[:count]) for claim in exercise.claims), closing]
        yield [*(self._account(one).stage(self._mark(one)) for one in exercise.claims), closing]

    @property
    def _are_settled(self) -> bool:
        return not any(self._account(one).is_a_case for one in self._exercise.claims)

    def _mark(self, claim: Worded) -> str:
        account = self._account(claim)
        text = self._voice("brief.case.false") if account.is_a_case else account.brief
        return self._voice.sentence(self._voice("brief.line", label=claim.label, text=text))
