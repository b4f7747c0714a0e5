"""A student's own question as one of the tutor's, to be answered again with the usual feedback."""

from collections.abc import Iterator
from dataclasses import replace
from hashlib import sha256

from tutor.assistant.critic import criticise
from tutor.assistant.explanation import Explanation
from tutor.assistant.memory import CONCLUSION, Memory
from tutor.assistant.replies import VERDICTS
from tutor.assistant.solver import Solver
from tutor.base.errors import FaultyInput
from tutor.base.messages import Messages
from tutor.model.feedback import Conclusion, Feedback, Pictures, Stage, Stages
from tutor.model.question import LETTERS, Line, Option, Passage, Question
from tutor.model.selection import IMPORTED

TEMPLATE = "own-question"


def as_question(memory: Memory) -> Question:
    """Raises FaultyInput unless exactly one answer is certainly right."""
    if any(finding.is_fatal for finding in criticise(memory)):
        raise FaultyInput("assistant.practice.unfinished")
    solver, say = Solver(memory), Messages(memory.lang)
    decision, explanation = solver.decision, Explanation(solver)
    if not decision.certain or decision.answer not in (solver.options or VERDICTS):
        raise FaultyInput("assistant.practice.no_single_key")
    if len(solver.options) == 1 or len(solver.options) > len(LETTERS):
        raise FaultyInput("assistant.practice.option_count", most=len(LETTERS))
    options = _lettered(solver, explanation) if solver.options else _verdicts(solver, explanation, say)
    formulas = "\n".join(statement.formula for statement in memory.statements.values())
    return Question(
        sha256(f"{memory.ask}\n{formulas}".encode()).hexdigest()[:16],
        TEMPLATE,
        IMPORTED,
        1,
        memory.ask,
        memory.lang,
        tuple(_passages(memory, explanation, say)),
        _stem(solver, say),
        tuple(_praised(option, say) for option in options),
    )


def _passages(memory: Memory, explanation: Explanation, say: Messages) -> Iterator[Passage]:
    yield Passage(say("assistant.practice.lead"))
    for assumed, key in ((False, "assistant.practice.known"), (True, "assistant.practice.assumed")):
        labels = [label for label, premise in memory.labelled_premises.items() if premise.assumed == assumed]
        if labels:
            yield Passage(say(key), tuple(Line(label, explanation.text_of(label)) for label in labels))
    if memory.conclusion:
        concludes = not memory.options or memory.ask == "missing-premise"
        key = "questions.to_conclude" if concludes else "questions.consider"
        yield Passage(say(key), (Line("", say("assistant.quoted", text=explanation.text_of(CONCLUSION))),))


def _stem(solver: Solver, say: Messages) -> str:
    if not solver.options:
        return say("assistant.practice.stem")
    ask: str = solver.memory.ask
    if any(claim and claim.possibly for claim in solver.options.values()) and "follows" in ask:
        ask = "might" if ask == "follows" else "might-dual"
    return say(f"questions.stem.{ask}")


def _lettered(solver: Solver, explanation: Explanation) -> Iterator[Option]:
    for label in solver.options:
        yield Option(
            explanation.text_of(label), label == solver.decision.answer, explanation.of_option(label)
        )


def _verdicts(solver: Solver, explanation: Explanation, say: Messages) -> Iterator[Option]:
    """ "Certainly true" is met by a case where it fails, or else by its proof; and the other way round."""
    answer = solver.decision.answer
    on_true, on_false = (explanation.of_conclusion(true=side) for side in (False, True))
    if answer == "uncertain":
        stages = (
            Stage(case.reason or case.said(Conclusion), picture, " ".join(shown.description))
            for case in (on_false, on_true)
            if (shown := case.find(Pictures))
            for picture in shown.pictures
        )
        on_uncertain = Feedback.of(say("assistant.verdict.uncertain"), Stages(tuple(stages)))
    else:
        on_uncertain = Feedback.of(
            say("assistant.practice.settled"), Conclusion(say("assistant.practice.settled_so"))
        )
    for verdict, feedback in zip(VERDICTS, (on_true, on_false, on_uncertain), strict=True):
        yield Option(say(f"assistant.practice.{verdict}"), verdict == answer, feedback)


def _praised(option: Option, say: Messages) -> Option:
    key = "feedback.right" if option.correct else "assistant.practice.wrong"
    return replace(
        option, feedback=replace(option.feedback, headline=say(key, headline=option.feedback.headline))
    )
