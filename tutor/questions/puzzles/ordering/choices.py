"""From the answers to a question that has just one, each with its reason, to a puzzle that clingo checks."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from tutor.model.feedback import Check, Checks, Feedback, Pictures, Stage
from tutor.model.question import Hint, Option, Passage
from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.key import solved_key
from tutor.questions.kit.options import right_option, wrong_option
from tutor.questions.kit.words import Words
from tutor.questions.puzzles.ordering.slips import Slip
from tutor.questions.source import QuestionSpec, Redraw

T = TypeVar("T")


@dataclass(frozen=True)
class Choice:
    text: str
    reason: str
    shown: Pictures
    checks: Checks
    slip: Slip | None = None
    value: int | None = None
    steps: Sequence[str] = ()  # that the reason points to, where it has no room for them
    clues: Sequence[int] = ()  # behind those steps, for the hint that rules a wrong answer out


def around(spec: QuestionSpec, key: T, wrong: Sequence[T], spare: int = 0) -> list[T]:
    """The key in its place among the first of `wrong`, leaving `spare` places at the end."""
    needed = len(spec.letters) - 1 - spare
    if len(wrong) < needed:
        raise Redraw
    chosen = spec.rng.sample(list(wrong[:needed]), needed)
    chosen.insert(spec.key_at, key)
    return chosen


def resting_on(
    say: Words, clauses: Sequence[str], used: Sequence[int], claim: str, holds: bool | None
) -> Checks:
    """The clues that were used, and what they make of the answer."""
    verdict = "" if holds is None else say.of_topic(f"verdict.{'true' if holds else 'false'}")
    cited = (Check(str(at + 1), say.sentence(clauses[at])) for at in sorted(used))
    title = say.of_topic("clues_that_matter", count=len(used))
    return Checks(
        title, (*cited, Check("", say.sentence(claim.removesuffix(".")), holds, verdict, focus=True))
    )


def with_answer(say: Words, text: str) -> str:
    return f"{text} {say.shared('answer_is', letter=say.spec.letters[say.spec.key_at])}"


def posed(
    say: Words,
    passages: Sequence[Passage],
    stem: str,
    choices: Sequence[Choice],
    *,
    identity: object,
    program: str,
    hints: tuple[Hint, Hint],
    solution: Sequence[Stage],
    one_model: bool = False,
) -> Puzzle:
    key = solved_key(say.spec, program, "follows", one_model=one_model)

    def option(at: int, choice: Choice) -> Option:
        steps = Checks("", tuple(Check("", step) for step in choice.steps)) if choice.steps else None
        feedback = Feedback.of("", steps, choice.shown, reason=choice.reason, details=[choice.checks])
        if at == key:
            return right_option(say, choice.text, feedback, choice.value)
        name, clue = (choice.slip.name, choice.slip.clue) if choice.slip else (None, 0)
        why = replace(say, path=()).citing("refuted_why", choice.clues) if choice.steps else ""
        return wrong_option(say, at, choice.text, feedback, name, choice.value, why=why, clue=clue)

    options = tuple(option(*each) for each in enumerate(choices))
    return Puzzle(
        repr(identity),
        "follows",
        tuple(passages),
        stem,
        options,
        hints,
        len(solution) - 1,
        tuple(solution),
        program,
    )
