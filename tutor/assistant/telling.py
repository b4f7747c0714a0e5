"""The model's part in a result, in words for the window and the terminal."""

from collections.abc import Iterator

from tutor.assistant.consultation import Consultation
from tutor.assistant.replies import VERDICTS
from tutor.assistant.solver import NO_OPTION
from tutor.messages import Messages


def answer_name(answer: str, say: Messages) -> str:
    if answer in (*VERDICTS, "inconsistent", NO_OPTION):
        return say(f"assistant.outcome.{answer}")
    return answer.replace("+", ", ")


def summary(result: Consultation, checked: str | None, say: Messages) -> Iterator[str]:
    """`checked` is the solver's answer now: the student may have changed the readings since."""
    if result.controversial:
        answers = "; ".join(answer_name(opinion.answer, say) for opinion in result.opinions)
        yield say("assistant.model.controversial", answers=answers)
    if result.own and checked:
        key = "assistant.model.agrees" if result.own.answer == checked else "assistant.model.disagrees"
        yield say(key, answer=answer_name(result.own.answer, say))
