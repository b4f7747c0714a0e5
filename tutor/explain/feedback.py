"""The feedback on each option in its layers, the worked solution, and the hints that begin it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice

from tutor.base.messages import Messages
from tutor.explain.accounts.account import Account, Desk
from tutor.explain.accounts.argued import Argued
from tutor.explain.accounts.matching import matching
from tutor.explain.accounts.shown import Shown
from tutor.explain.all_options import AllOptions
from tutor.explain.evidence import Evidence
from tutor.explain.exercise import Exercise, Worded
from tutor.explain.hints import Hinter
from tutor.explain.methods.arguing import SOMEONE
from tutor.explain.methods.voice import Voice
from tutor.explain.misreadings import as_rule
from tutor.explain.mistake_wording import Mistake
from tutor.explain.mistakes import Diagnosis
from tutor.explain.spelling import Speller
from tutor.logic.formula import Atom, Formula, Not, atoms
from tutor.logic.idioms import affirmed, is_ground, negated, peel
from tutor.logic.reasoner import Reasoner
from tutor.model.brevity import fitting_reason, fitting_solution
from tutor.model.feedback import Feedback, Pictures, Remark, Stage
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
        reason = key.way_in or fitting_reason(self._leads(key.sources), self._desk.voice.plain)
        return Feedback.of(self._say("feedback.none_wrong"), reason=reason)

    def _leads(self, sources: Sequence[Worded]) -> Iterator[str]:
        """Where to start, to find that something does follow."""
        voice = self._voice
        if self._exercise.piled_up:
            yield voice("none.wrong.denials")
        if sources and sources[0].label and not self._exercise.statement:
            if shared := self._in_common(*sources[:2]):
                first, second = (one.label for one in sources[:2])
                yield voice.citing("none.shared", sources, first=first, second=second, text=shared)
            if len(sources) == 1 and (case := self._case_ruled_out(sources[0])):
                yield voice("none.same_case", number=sources[0].label, text=case)
            if len(sources) == 1 and self._exercise.task == "follows":
                yield voice("none.try_denying", number=sources[0].label)
            yield voice.citing("none.link", sources, first=sources[0].label)
        task = self._exercise.task
        yield voice(f"none.wrong.{task}" if task in ("negation", "equivalent") else "none.wrong")

    def _case_ruled_out(self, premise: Worded) -> str:
        """Where the key is that rule again, what they both exclude."""
        rule, speller = affirmed(premise.formula), self._voice.speller
        is_the_key = as_rule(rule) and self._are_one(rule, self._fitting[0].formula)
        return speller.clause(negated(rule)) if is_the_key and speller.plan(negated(rule)) else ""

    def _in_common(self, one: Worded, other: Worded | None = None) -> str:
        """The fact, or the property, that links two sentences."""
        if other is None or self._exercise.has_speakers:
            return ""
        mine, theirs = atoms(one.formula), atoms(other.formula)
        if is_ground(one.formula) and is_ground(other.formula):
            shared = [self._voice.clause(fact) for fact in mine if fact in theirs]
        else:
            names = [fact.predicate for fact in mine if len(fact.terms) == 1]
            shared = [
                self._voice("none.of_someone", text=self._voice.clause(Atom(fact.predicate, (SOMEONE,))))
                for fact in theirs
                if fact.predicate in names
            ]
        return shared[0] if len(shared) == 1 else ""

    def countables(self) -> tuple[Countable, ...]:
        return tuple(
            Countable(claim.label, self._is_counted(claim), self._with_its_mistake(claim))
            for claim in self._exercise.claims
        )

    def on_count(self, count: int) -> Feedback:
        """One statement is worked through. Only after "none" or "all" is it sure to have been misjudged."""
        claims = self._exercise.claims
        if count == (truth := sum(map(self._is_counted, claims))):
            return self._on_the_right_tally("feedback.count_right")
        suspects = [one for one in claims if self._is_counted(one) == (count < truth)]
        if count in (0, len(claims)):
            claim, name = self._plainest(suspects), f"feedback.count_{'all' if count else 'none'}"
            return replace(self._layered(claim), headline=self._say(name, label=claim.label))
        claim = self._trickiest(suspects)
        closing = self._voice("count.not_alone", label=claim.label)
        if count == (1 if count < truth else len(claims) - 1):  # one statement would agree with that count
            closing = self._all.also(self._plainest([one for one in suspects if one != claim]), count)
        headline = self._say("feedback.count_check", label=claim.label)
        return replace(self._layered(claim, Remark(closing)), headline=headline)

    def on_list(self, positions: Sequence[int]) -> Feedback:
        claims = enumerate(self._exercise.claims)
        misjudged = [claim for at, claim in claims if (claim in self._fitting) != (at in positions)]
        if not misjudged:
            return self._on_the_right_tally("feedback.list_right")
        claim = self._plainest(misjudged)
        name = "feedback.left_out" if claim in self._fitting else "feedback.wrongly_listed"
        return replace(self._with_its_mistake(claim), headline=self._say(name, label=claim.label))

    def _on_the_right_tally(self, headline: str) -> Feedback:
        how = "count.settled" if self._desk.speakers_settled else "count.why"
        reason = f"{self._all.tally()} {self._voice(how)}"
        return Feedback.of(self._say(headline), self._all.overview(), reason=reason)

    def _is_counted(self, claim: Worded) -> bool:
        return (claim in self._fitting) != self._exercise.counts_the_rest

    def _plainest(self, claims: Sequence[Worded]) -> Worded:
        """By its logic and not its words, so that both languages explain the same one."""
        return min(claims, key=lambda one: len(self._account(one).sources) or 1.5)

    def _trickiest(self, claims: Sequence[Worded]) -> Worded:
        """One that a known mistake leads to, or else the one that takes the most sentences."""
        return max(claims, key=lambda one: (self._tell(one)[1] is not None, len(self._account(one).sources)))

    def _with_its_mistake(self, claim: Worded) -> Feedback:
        mistake = None if claim in self._fitting and claim.possibly else self._tell(claim)[1]
        return replace(self._layered(claim), mistake=mistake.sentence if mistake else "")

    def solution(self) -> tuple[Stage, ...]:
        if self._exercise.task == "how-many" or not self._fitting:
            return fitting_solution(self._all.solutions())
        key = self._account(self._fitting[0])
        others = [one for one in self._exercise.claims if one not in self._fitting]
        is_told = key.is_a_case and not any(self._account(one).is_bare for one in others)
        ruled_out = [Stage(self._voice("others", text=self._all.verdicts(others)))] if is_told else []
        with_them = ([*stages, *ruled_out] for stages in key.solutions())
        return fitting_solution(chain(islice(with_them, 1), key.solutions()))

    def is_clear(self) -> bool:
        """Whether every option can be explained with no step left out. It does not depend on the language."""
        return all(self._account(claim).is_clear for claim in (*self._fitting, *self._exercise.claims))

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

    def _layered(self, claim: Worded, closing: Remark | None = None) -> Feedback:
        account, whole = self._account(claim), self._evidence.on(claim)
        is_only_doubted = account.is_a_case and self._evidence.argument(claim) is not None
        headline = self._say("feedback.opposed", label=claim.label) if is_only_doubted else whole.headline
        if account.is_a_case and claim.possibly and self._exercise.task != "not-follows":
            headline = self._say("feedback.might_holds", label=claim.label)
        if account.is_opposed:
            headline = self._say("feedback.opposed", label=claim.label)
        is_drawn = account.is_a_case and account.picture is not None
        details = (one for one in whole.blocks if not (is_drawn and isinstance(one, Pictures)))
        note = Remark(account.note) if account.note else None
        return Feedback.of(
            headline,
            *map(Remark, account.steps),
            account.picture,
            self._on_veiled(claim) or self._on_some(claim),
            note,
            closing,
            reason=account.lead or account.reason,
            details=details,
            scenario=whole.scenario,
        )

    def _on_veiled(self, claim: Worded) -> Remark | None:
        """A reason cannot be checked against a rule that has not been understood."""
        exercise, account, voice = self._exercise, self._account(claim), self._voice
        matter = {one.predicate for one in atoms(claim.formula)}
        touched = [one for one in exercise.premises if matter & {its.predicate for its in atoms(one.formula)}]
        if (mistake := self._tell(claim)[1]) and mistake.about:
            touched = [mistake.about]
        secrets = self._fitting if claim not in self._fitting and exercise.task == "follows" else []
        rules = [
            one
            for one in account.sources or touched
            if (one.phrasing == "unless" or (one.phrasing == "only" and account.sources))
            and one != claim
            and not any(self._are_one(one.formula, key.formula) for key in secrets)
        ]
        unsaid = [
            one
            for one in rules
            if (voice.speller.as_if_then(one) or ".").lower()[:-1] not in account.reason.lower()
        ]
        if meanings := voice.meanings(unsaid):
            return Remark(" ".join(meanings))
        # The reason has the rule as "if … then", but perhaps no word on how it is read so.
        is_asserted = any(one.phrasing == "unless" for one in rules) and not re.search(
            voice("unless.words"), account.reason
        )
        return Remark(voice("unless")) if is_asserted else None

    def _on_some(self, claim: Worded) -> Remark | None:
        """For a student who has taken "some are" to say that some are not."""
        account, mistake = self._tell(claim)
        if not (account.is_a_case and mistake and mistake.id == "some-implies-others"):
            return None
        if mistake.about and (word := re.search(self._voice("not_all.words"), mistake.about.text.lower())):
            return Remark(self._voice("not_all.meaning", word=self._voice.quoted(word[0])))
        said = " ".join(one.text for one in (*self._exercise.told, claim)).lower()
        word = re.search(self._voice("loose.words"), said)
        return Remark(self._voice("loose.meaning", word=self._voice.quoted(word[0]))) if word else None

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
        exercise, desk, entails = self._exercise, self._desk, self._evidence.entails
        if (found := self._evidence.argument(claim)) is None:
            # That an option is even certain says more than any one case, unless it solves the question.
            is_certain = not (exercise.statement or exercise.has_speakers) and entails(
                *exercise.given, claim.formula
            )
            if is_certain and not self._denies_the_key(claim):
                return Argued(desk, claim, self._evidence.needed_for(claim)).account()
            return Shown(desk, claim, mistake).account()
        if exercise.statement and exercise.task != "missing-premise":
            return matching(desk, claim, exercise.statement)
        if (
            exercise.piled_up
            and exercise.task == "follows"
            and claim not in self._fitting
            and not claim.possibly
        ):
            # Arguing from it would undo the denials for the student.
            return Shown(desk, claim, mistake).account()
        match exercise.premises:
            case (premise,) if peel(premise.formula)[0] and not exercise.statement:
                if self._are_one(claim.formula, premise.formula):
                    return matching(desk, claim, premise)
        return Argued(desk, claim, found.needed).account()

    def _denies_the_key(self, claim: Worded) -> bool:
        return self._exercise.task == "impossible" and any(
            self._evidence.entails(claim.formula, Not(key.formula)) for key in self._fitting
        )

    def _are_one(self, one: Formula, other: Formula) -> bool:
        return self._evidence.entails(one, other) and self._evidence.entails(other, one)
