"""The feedback on each option in its layers, the worked solution, and the hints that begin it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice

from tutor.base.messages import Messages
from tutor.explain.accounts.account import Account, Desk
from tutor.explain.accounts.argued import Argued
from tutor.explain.accounts.matching import matching
from tutor.explain.accounts.shown import shown
from tutor.explain.all_options import AllOptions
from tutor.explain.evidence import Evidence
from tutor.explain.exercise import Exercise, Worded
from tutor.explain.hints import Hinter
from tutor.explain.methods.voice import Voice
from tutor.explain.mistakes import Diagnosis, Mistake
from tutor.explain.spelling import Speller
from tutor.logic.idioms import peel
from tutor.logic.reasoner import Reasoner
from tutor.model.brevity import fitting_reason, fitting_solution
from tutor.model.feedback import Feedback, Pictures, Stage
from tutor.model.question import Countable, Hint
from tutor.wording.grammar import Grammar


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
        self._all = AllOptions(self._desk, self._account)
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
        if correct:
            reason, listed = self._all.why_none()
            return Feedback.of(self._say("feedback.none_right"), listed, reason=reason)
        key = self._account(self._fitting[0])
        reason = key.way_in or fitting_reason(self._leads(key.sources))
        return Feedback.of(self._say("feedback.none_wrong"), reason=reason)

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
                [opening and f"{opening} {self._all.tally()}", f"{self._all.tally()} {voice('count.why')}"]
            )
            return Feedback.of(self._say("feedback.count_right"), self._all.overview(), reason=reason)
        headline = self._say("feedback.count_wrong")
        if 0 < count < len(claims):
            return Feedback.of(headline, reason=voice("count.more" if count < truth else "count.fewer"))
        misjudged = (one for one in claims if (one in self._fitting) == (count == 0))
        plainest = min(misjudged, key=lambda one: len(self._account(one).reason))
        return replace(self._layered(plainest), headline=headline)

    def solution(self) -> tuple[Stage, ...]:
        if self._exercise.task == "how-many" or not self._fitting:
            return fitting_solution(self._all.solutions())
        key = self._account(self._fitting[0])
        others = self._all.verdicts(one for one in self._exercise.claims if one not in self._fitting)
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
            case (premise,) if peel(premise.formula)[0] > 1 and self._is_a_wrong_deduction(claim):
                return shown(desk, claim, mistake)  # arguing from it would undo the denials for the student
            case (premise,) if peel(premise.formula)[0] and not exercise.statement:
                pair = (claim.formula, premise.formula)
                if self._evidence.entails(*pair) and self._evidence.entails(*pair[::-1]):
                    return matching(desk, claim, premise)
        return Argued(desk, claim, found.needed).account()

    def _is_a_wrong_deduction(self, claim: Worded) -> bool:
        return self._exercise.task == "follows" and claim not in self._fitting and not claim.possibly
