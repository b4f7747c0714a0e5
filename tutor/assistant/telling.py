"""A result, in words for the window and the terminal."""

from collections.abc import Iterator
from string import ascii_uppercase

from tutor.assistant.consultation import Consultation
from tutor.assistant.memory import CONCLUSION, Memory
from tutor.assistant.reading import Reader
from tutor.assistant.replies import VERDICTS
from tutor.assistant.review import Review
from tutor.assistant.solver import NO_OPTION
from tutor.base.messages import Message, Messages


def answer_name(answer: str, say: Messages) -> str:
    if answer in (*VERDICTS, "inconsistent", NO_OPTION):
        return say(f"assistant.outcome.{answer}")
    return answer.replace("+", ", ")


def verdict_text(review: Review, say: Messages) -> str:
    """Or what stands in its way."""
    answer = review.answer or ""
    if review.obstacle:
        return review.obstacle.text(say) if review.memory.statements else say("assistant.obstacle.empty")
    memory = review.memory
    if memory.tallies and answer != "inconsistent":
        if not (right := memory.right_answers(answer)):
            return say(f"assistant.verdict.{NO_OPTION}")
        return say("reader.tally", letter=ascii_uppercase[right[0]], text=memory.tallies[right[0]].text)
    if answer in (*VERDICTS, "inconsistent", NO_OPTION):
        return say(f"assistant.verdict.{answer}")
    return say("assistant.verdict.options", count=answer.count("+") + 1, labels=answer_name(answer, say))


def decisive_reason(review: Review) -> Iterator[str]:
    """Where one reason accounts for the verdict."""
    options = review.memory.labelled_options
    explained = dict(zip(options or [review.answer], review.explanations, strict=False))
    told = explained.get(review.answer) if review.answer != "uncertain" else None
    if told and told.reason and not review.memory.tallies:
        yield told.reason


def readings_beside(memory: Memory) -> Iterator[Message]:
    """Each sentence with its reading in words."""
    reader = Reader(memory)
    for label, one in memory.statements.items():
        part = "statement" if memory.ask in ("negation", "equivalent") else "conclusion"
        name = Message(f"assistant.part.{part}") if label == CONCLUSION else label
        reading = one.in_full or reader.written(one.formula) or Message("reader.not_read")
        yield Message("reader.sentence", label=name, text=one.text, reading=reading)


def set_aside(memory: Memory) -> Iterator[Message]:
    """The sentences that a verdict was reached without."""
    for key, labelled in (("premises", memory.labelled_premises), ("options", memory.labelled_options)):
        if labels := [label for label in memory.unread if label in labelled]:
            yield Message(f"reader.set_aside.{key}", count=len(labels), labels=", ".join(labels))


def cautions(review: Review, say: Messages) -> Iterator[str]:
    """What a verdict depends on, besides logic."""
    if review.answer is None:
        return
    yield from (line.text(say) for line in set_aside(review.memory))
    if review.memory.tallies and review.answer not in (NO_OPTION, "inconsistent"):
        count = review.answer.count("+") + 1
        yield say("reader.counted", count=count, labels=answer_name(review.answer, say))
    if any(statement.text for statement in review.memory.statements.values()):
        yield say("assistant.caution.readings")
    if review.rests_on_assumptions:
        yield say("assistant.caution.assumptions")
    yield from (finding.phrase.text(say) for finding in review.findings if not finding.labels)
    if any(finding.labels for finding in review.findings):
        yield say("assistant.caution.findings")


def summary(result: Consultation, checked: str | None, say: Messages) -> Iterator[str]:
    """`checked` is the solver's answer now: the student may have changed the readings since."""
    if result.controversial:
        answers = "; ".join(answer_name(opinion.answer, say) for opinion in result.opinions)
        yield say("assistant.model.controversial", answers=answers)
    if result.own and checked:
        key = "assistant.model.agrees" if result.own.answer == checked else "assistant.model.disagrees"
        yield say(key, answer=answer_name(result.own.answer, say))
