"""Word problems that are told by their messages: `reason`, `steps`, `look`, `next`, `check` and `slip.*`."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from fractions import Fraction

from tutor.model.feedback import Block
from tutor.model.question import Option, Passage
from tutor.questions.kit.blending import blended
from tutor.questions.kit.describing import Diagram
from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.options import drawn
from tutor.questions.kit.reckoning import Amount, Reached, Scale
from tutor.questions.kit.task import Task
from tutor.questions.kit.words import Words
from tutor.questions.kit.worked import Worked

_REACH = 7  # strides on each side of the key
_FARTHEST = 12  # times the key: nobody would choose more


def problem(
    words: Words,
    *,
    facts: tuple[object, ...],
    story: tuple[Passage, ...],
    stem: str,
    key: int,
    picture: Diagram,
    slips: Sequence[Reached],
    scale: Scale | None = None,
    refute: Callable[[int], Reached] | None = None,
    reason: str = "reason",
    spare: Sequence[int] = (),
    per: int = 0,
    times: int = 0,
) -> Puzzle:
    """`refute` tries a value in the story, where a person would.

    Or else "check" undoes the last step: it knows `share`, the value over `per`, or `scaled`, the value by
    `times`. With neither, the student is only set on the way.
    """
    words = words.knowing(key=key)
    task = Task(
        facts=facts,
        story=story,
        stem=stem,
        hints=(words("look"), words("next")),
        method=words.several("steps"),
    )

    def against(amount: Fraction) -> Reached:
        value = int(amount)
        if refute:
            return refute(value)
        if not (per or times):
            return set_on_the_way(words, value, key, words("check"))
        undone = words.knowing(amount=value, per=per, share=value // (per or 1), scaled=value * times)
        return Reached(value, undone("check", in_truth=words.shared("fewer" if value > key else "more")))

    if (per or times) and not spare:
        stride = (per or 1) * max(1, key // (per or 1) // _REACH)
        spare = [one for at in range(-_REACH, _REACH + 1) if (one := key + at * stride) > (per or 1)]

    right = Reached(key, words(reason), drawn(words, picture))
    return blended(words, task, scale or Scale(str, 2, _FARTHEST * key), right, slips, against, spare=spare)


def set_on_the_way(words: Words, amount: int, key: int, first_step: str) -> Reached:
    side = words.of_topic("too_high" if amount > key else "too_low", amount=amount)
    return Reached(amount, f"{side} {first_step}")


def retraced(words: Words, slip: str, how: Worked | Amount, told: str = "", /, **values: object) -> Reached:
    """The sum that the slip makes, if any, and what is wrong with it: the message `slip.<told or slip>`."""
    amount = how.value if isinstance(how, Worked) else how
    words = words.knowing(amount=int(amount), **values)
    reason = words(f"slip.{told or slip}")
    if isinstance(how, Worked) and how.is_a_sum:
        reason = f"{words.of_topic('comes_from', working=how.text)} {reason}"
    return Reached(amount, reason, slip=slip)


def with_details(puzzle: Puzzle, details: Callable[[Option], Iterable[Block]]) -> Puzzle:
    options = (
        replace(one, feedback=replace(one.feedback, details=tuple(details(one)))) for one in puzzle.options
    )
    return replace(puzzle, options=tuple(options))
