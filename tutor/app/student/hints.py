"""Which hint comes next: where to look, the easiest next step, then one option ruled out."""

from collections.abc import Collection
from dataclasses import dataclass
from random import Random

from tutor.model.question import RULING_OUT, Hint, Question


@dataclass(frozen=True)
class GradedHint:
    grade: int  # from 1
    hint: Hint
    ruled_out: int | None = None  # the position of the option


def hint_of(question: Question, grade: int, ruled_out: int | None) -> GradedHint:
    hint = question.hints[grade - 1] if ruled_out is None else Hint(question.options[ruled_out].ruled_out)
    return GradedHint(grade, hint, ruled_out)


def next_hint(question: Question, after_grade: int, tried: Collection[int]) -> GradedHint | None:
    if after_grade < len(question.hints[: RULING_OUT - 1]):
        return hint_of(question, after_grade + 1, None)
    open_and_wrong = [
        at for at, option in enumerate(question.options) if not option.correct and at not in tried
    ]
    explained = [at for at in open_and_wrong if question.options[at].ruled_out]
    if after_grade == RULING_OUT or len(open_and_wrong) < 2 or not explained:  # never leave only the key
        return None
    # Not simply the first: ruling out B would then say that A is the key.
    return hint_of(question, RULING_OUT, Random(question.id).choice(explained))
