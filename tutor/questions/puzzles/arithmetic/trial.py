"""Putting a value back into the story: the same test refutes a wrong option and confirms the key."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

from tutor.model.brevity import is_a_reason
from tutor.model.feedback import Feedback, Remark
from tutor.model.question import Passage
from tutor.model.value_pictures import Bar, Bars
from tutor.questions.kit.describing import Diagram
from tutor.questions.kit.options import explained
from tutor.questions.kit.posing import Problem, Slip
from tutor.questions.kit.words import Words

Amount = int | Fraction
_FAR_OUT = 3  # times the key, or that part of it


@dataclass(frozen=True)
class Trial:
    picture: Diagram
    found: Mapping[str, object]  # what the message reports
    message: str = "fails"


def tested(
    words: Words,
    *,
    facts: tuple[object, ...],
    story: tuple[Passage, ...],
    stem: str,
    key: int,
    slips: Sequence[Slip],
    put_back: Callable[[int], Trial],
    sensible: range = Problem.sensible,
    grain: int | None = None,
    show: Callable[[int], str] = str,
) -> Problem:
    """`words` has the messages `method`, `fails`, `look` and `next`; and `briefly` for a long method."""

    def refute(value: int) -> Feedback:
        trial = put_back(value)
        return explained(words, words(trial.message, value=show(value), **trial.found), "", trial.picture)

    def retrace(value: int, slip: Slip) -> Feedback:
        """Nobody would put a value that is far out back into the story."""
        tried = refute(value)
        if key / _FAR_OUT < value < key * _FAR_OUT:
            return tried
        opening = words.of_topic("far_too_many" if value > key else "far_too_few", value=show(value))
        reason = f"{opening} {words.of_topic(f'perhaps.{slip.name}')}"
        return Feedback.of("", reason=reason, details=[Remark(tried.reason), *tried.blocks])

    method = words("method", key=show(key))
    reason = method if is_a_reason(method) else words("briefly", key=show(key))
    return Problem(
        facts=(*words.path, *facts),
        story=story,
        stem=stem,
        key=key,
        slips=slips,
        solution=explained(words, reason, "", put_back(key).picture),
        working=method,
        refute=refute,
        retrace=retrace,
        hints=(words("look"), words("next")),
        steps=words.spec.level + 1,
        sensible=sensible,
        grain=grain,
        show=show,
        is_number=show is str,
    )


def bar(words: Words, label: str, working: str, *parts: Amount) -> Bar:
    total = words.number(sum(parts))
    return Bar(label, f"{working} = {total}" if working else total, tuple(map(float, parts)))


def compared(words: Words, one: Bar, other: Bar) -> Bars:
    return Bars((one, other), words.verdict(sum(one.parts) == sum(other.parts)))


def against_the_text(words: Words, label: str, working: str, parts: Sequence[Amount], stated: int) -> Trial:
    told = bar(words, words.shared("in_the_text"), "", stated)
    picture = Bars((bar(words, label, working, *parts), told), words.verdict(sum(parts) == stated))
    return Trial(picture, {"got": Fraction(sum(parts))})
