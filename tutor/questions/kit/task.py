"""From a task, its answer and its wrong answers, each with the reason against it, to a puzzle."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from tutor.model.feedback import Block, Feedback, Pictures, Stage
from tutor.model.picture import Picture
from tutor.model.question import Hint, Option, Passage
from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.options import right_option, wrong_option
from tutor.questions.kit.words import Words
from tutor.questions.source import QuestionSpec, Redraw

Role = Literal["key", "wrong", "absent"]


@dataclass(frozen=True, kw_only=True)
class Task:
    facts: tuple[
        object, ...
    ]  # all that tells it from another of its form; none of it depends on the language
    story: tuple[Passage, ...]
    stem: str
    hints: tuple[str, str]  # where to look, then the first step
    method: Sequence[str | Stage]  # a step each. The answer is added to the last


@dataclass(frozen=True)
class Answer:
    text: str
    reason: str  # why it is right, or why it is wrong without saying what is right
    shown: Pictures | None = None
    slip: str | None = None  # the mistake that leads to it, named by the message "<topic>.mistake.<slip>"
    details: tuple[Block, ...] = ()
    value: int | None = None  # where the text is a whole number and nothing else
    picture: Picture | None = None  # stands for the text


def role_of_the_last(spec: QuestionSpec, share: float) -> Role:
    """For an option that stays last, such as "it cannot be determined".

    It is offered in that share of the questions, and is then the key as often as any other option.
    """
    if spec.rng.random() >= share:
        return "absent"
    return "key" if spec.key_at == len(spec.letters) - 1 else "wrong"


def among(
    words: Words, task: Task, key: Answer, wrong: Sequence[Answer], last: Answer | None = None
) -> Puzzle:
    """Takes the first of `wrong` that are needed, in any order. `last` is a wrong one that stays last."""
    spec = words.spec
    needed = len(spec.letters) - 1 - bool(last)
    if len(wrong) < needed:
        raise Redraw
    answers = spec.rng.sample(wrong[:needed], needed)
    answers.insert(spec.key_at, key)
    return in_order(words, task, [*answers, *filter(None, [last])])


def in_order(words: Words, task: Task, answers: Sequence[Answer]) -> Puzzle:
    """The key is already in its place."""
    key = answers[words.spec.key_at]
    if len({answer.text for answer in answers}) < len(answers):
        raise Redraw

    def option(place: int, answer: Answer) -> Option:
        feedback = Feedback.of("", answer.shown, reason=answer.reason, details=answer.details)
        made = (
            right_option(words, answer.text, feedback, answer.value)
            if answer is key
            else wrong_option(words, place, answer.text, feedback, answer.slip, answer.value)
        )
        return replace(made, picture=answer.picture)

    return Puzzle(
        repr((words.path, task.facts)),
        "value",
        task.story,
        task.stem,
        tuple(option(*each) for each in enumerate(answers)),
        tuple(map(Hint, task.hints)),
        len(task.method),
        _solution(words, task, key),
    )


def _solution(words: Words, task: Task, key: Answer) -> tuple[Stage, ...]:
    """It ends on the key's picture, unless its steps have their own."""
    *stages, last = (Stage(step) if isinstance(step, str) else step for step in task.method)
    letter = words.spec.letters[words.spec.key_at]
    last = replace(last, text=f"{last.text} {words.shared('answer_is', letter=letter)}")
    if key.shown and key.shown.pictures and not any(stage.picture for stage in (*stages, last)):
        last = replace(last, picture=key.shown.pictures[0], description=" ".join(key.shown.description))
    return (*stages, last)
