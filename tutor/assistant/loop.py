"""The model answers and translates; the critic and the solver cross-examine it until nothing changes."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass

from tutor.assistant import prompts, replies
from tutor.assistant.consultation import Consultation, prevailing
from tutor.assistant.critic import Finding, criticise
from tutor.assistant.memory import CONCLUSION, Memory
from tutor.assistant.replies import Action, Opinion, Rejoinder, Schema
from tutor.assistant.solver import NO_OPTION, Solver, Watch, lack
from tutor.assistant.vetting import with_assumption, with_mended
from tutor.base.errors import FaultyInput
from tutor.base.messages import Message, Messages
from tutor.llm.chat import Chat, Reply, Request, Turn
from tutor.llm.failures import ModelFailure

_SAMPLING_TEMPERATURE = 0.7  # at 0 a model would never disagree with itself
_TRANSLATION_TRIES = 2

Tell = Callable[[Message], None]  # is told of each step as it starts


@dataclass(frozen=True)
class Bounds:
    samples: int = 3
    rounds: int = 4
    max_tokens: int = 4096


def consult(
    asked: Memory, chat: Chat, bounds: Bounds, watch: Watch = lambda: None, tell: Tell = lambda _: None
) -> Consultation:
    """Raises `ModelFailure` only where there is no answer at all, checked or not."""
    if missing := lack(asked):
        raise missing
    examination = _Examination(asked.within_limits(), chat, bounds, watch, tell)
    try:
        examination.run()
    except ModelFailure as failure:  # of the service: asking again would only make the student wait again
        examination.note_failure(failure)
    result = examination.result()
    if result.answer is None:
        raise result.failure or ModelFailure("assistant.no_answer")
    return result


class _Examination:
    def __init__(self, asked: Memory, chat: Chat, bounds: Bounds, watch: Watch, tell: Tell) -> None:
        self._asked, self._chat, self._bounds, self._watch, self._tell = asked, chat, bounds, watch, tell
        self._memory = asked
        self._findings: list[Finding] = []
        self._passed: tuple[Memory, str] | None = None
        self._opinions: list[Opinion] = []
        self._one_shot: str | None = None
        self._rounds = 0
        self._story: list[Message] = []
        self._refusals: list[Message] = []  # of the last rejoinder's proposals
        self._failure: ModelFailure | None = None

    def run(self) -> None:
        self._hear_opinions()
        if not self._translate():
            return
        with suppress(FaultyInput):
            self._one_shot = Solver(self._memory, self._watch).decision.answer
        seen = set()
        while (challenge := self._challenge()) and self._rounds < self._bounds.rounds:
            if (state := (self._memory, tuple(challenge))) in seen or not self._rejoin(challenge):
                return
            seen.add(state)

    def result(self) -> Consultation:
        memory, checked = self._passed or (self._memory, None)
        story = [*self._story, *([Message("assistant.story.went_back")] * (memory != self._memory))]
        findings = () if self._passed else tuple(self._findings)
        opinions = tuple(self._opinions)
        return Consultation(
            memory, opinions, checked, self._one_shot, self._rounds, findings, tuple(story), self._failure
        )

    def note_failure(self, failure: ModelFailure) -> None:
        self._failure = failure
        self._story.append(failure)

    @contextmanager
    def _reading(self) -> Iterator[None]:
        """A reply that cannot be used costs only its own turn."""
        try:
            yield
        except ModelFailure as failure:
            self.note_failure(failure)

    def _hear_opinions(self) -> None:
        bounds, turns = self._bounds, prompts.for_an_opinion(self._asked)
        schema = replies.opinion_schema(self._asked, bounds.max_tokens)
        for number in range(1, bounds.samples + 1):
            self._tell(Message("assistant.step.answering", number=number, total=bounds.samples))
            reply = self._chat.reply(Request(turns, bounds.max_tokens, _SAMPLING_TEMPERATURE, number, schema))
            with self._reading():
                self._opinions.append(replies.read_opinion(reply, self._asked))

    def _translate(self) -> bool:
        if not self._asked.unread:
            return True
        complaint, schema = "", replies.translation_schema(self._asked)
        for _ in range(min(_TRANSLATION_TRIES, self._bounds.rounds)):
            self._tell(Message("assistant.step.translating"))
            reply = self._round(prompts.for_a_translation(self._asked, complaint), schema)
            with self._reading():
                self._memory = replies.read_translation(reply, self._asked)
                return True
            if reply.ending == "refused":
                break
            complaint = str(self._failure)
        return False

    def _challenge(self) -> list[str]:
        """What the model has to answer for. Nothing, once the critic and the model are both content."""
        refusals = [refusal.text(Messages("en")) for refusal in self._refusals]
        self._findings = criticise(self._memory, self._watch)
        if self._findings:
            self._story.append(Message("assistant.story.faults", count=len(self._findings)))
            return [*refusals, *prompts.faults_found(self._findings, self._memory)]
        solver, own = Solver(self._memory, self._watch), prevailing(tuple(self._opinions))
        with suppress(FaultyInput):  # the solver may run out of time
            if solver.decision.answer != NO_OPTION:  # far likelier a bad translation than a bad question
                self._passed = self._memory, solver.decision.answer
            if own and own.answer != solver.decision.answer:
                self._story.append(Message("assistant.story.disagreed"))
                return [*refusals, *prompts.disagreement(solver, own.answer)]
        return []

    def _rejoin(self, challenge: Sequence[str]) -> bool:
        """Whether the argument goes on."""
        if not self._asked.unread:  # the formulas are the student's own
            return False
        labels, actions = self._moves()
        may_concede = "concede" in actions
        self._tell(
            Message(f"assistant.step.{'arguing' if may_concede else 'mending'}", round=self._rounds + 1)
        )
        turns = prompts.for_a_rejoinder(self._asked, self._memory, challenge, actions)
        schema = replies.rejoinder_schema(labels, actions, self._bounds.max_tokens)
        reply = self._round(turns, schema)
        with self._reading():
            rejoinder = replies.read_rejoinder(reply)
            if rejoinder.action != "concede":
                return self._apply(rejoinder, labels)
            if may_concede:
                self._passed = self._memory, Solver(self._memory, self._watch).decision.answer
            self._story.append(Message("assistant.story.conceded", reason=rejoinder.reason))
        return False

    def _moves(self) -> tuple[Sequence[str], list[Action]]:
        """What may be mended, and the actions. Left free, a small model spoils sound formulas."""
        unread = self._asked.unread
        if not self._findings:
            return unread, ["mend", "assume", "concede"]
        at_fault = [label for label in unread if any(label in one.labels for one in self._findings)]
        if not at_fault or any(one.may_lie_elsewhere for one in self._findings):
            return unread, ["mend", "assume"]
        return at_fault, ["mend"]

    def _apply(self, rejoinder: Rejoinder, labels: Sequence[str]) -> bool:
        before, self._refusals = self._memory, []
        self._memory = rejoinder.added_to(before)
        for change in rejoinder.changes:
            label, old = change.sentence, self._memory.statements.get(change.sentence)
            if label in labels and old and old.formula != change.formula:
                with self._vetting(change.formula):
                    self._memory = with_mended(self._memory, label, change.formula)
                    name = Message("assistant.label.conclusion") if label == CONCLUSION else label
                    self._story.append(
                        Message("assistant.story.mended", label=name, old=old.formula, new=change.formula)
                    )
        for rule in rejoinder.proposed:
            with self._vetting(rule.formula):
                self._memory = with_assumption(self._memory, rule, self._watch)
                self._story.append(Message("assistant.story.assumed", rule=rule.text or rule.formula))
        if self._memory == before and not self._refusals:
            self._story.append(Message("assistant.story.unchanged"))
            return False
        return True

    @contextmanager
    def _vetting(self, formula: str) -> Iterator[None]:
        try:
            yield
        except FaultyInput as reason:
            self._refusals.append(Message("assistant.story.refused", formula=formula, reason=reason))
            self._story.append(self._refusals[-1])

    def _round(self, turns: tuple[Turn, ...], schema: Schema) -> Reply:
        self._rounds += 1
        return self._chat.reply(Request(turns, self._bounds.max_tokens, schema=schema))
