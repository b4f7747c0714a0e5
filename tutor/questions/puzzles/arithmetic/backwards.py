"""A chain of operations whose end is known: undo it to find the start."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate

from tutor.model.value_pictures import Chain, Term
from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.posing import Problem, Slip, pose
from tutor.questions.kit.words import Words
from tutor.questions.puzzles.arithmetic.trial import Trial, tested
from tutor.questions.source import QuestionSpec, Redraw


@dataclass(frozen=True)
class _Operation:
    """A multiplication or an addition, never both."""

    times: Fraction = Fraction(1)
    plus: int = 0

    @property
    def inverse(self) -> "_Operation":
        return _Operation(1 / self.times, -self.plus)

    def __str__(self) -> str:
        if self.plus:
            return f"{self.plus:+}".replace("-", "−")
        return f"÷{self.times.denominator}" if self.times.numerator == 1 else f"×{self.times}"


def _values(start: int, operations: Iterable[_Operation]) -> list[Fraction]:
    return list(
        accumulate(operations, lambda value, step: value * step.times + step.plus, initial=Fraction(start))
    )


def backwards(spec: QuestionSpec) -> Puzzle:
    words = Words(spec, "arithmetic", ("backwards",)).knowing(name=spec.people(1)[0].name)
    return pose(words, _spending(words) if spec.level == 3 else _thought_of(words))


def _thought_of(words: Words) -> Problem:
    rng = words.spec.rng
    factor, divisor = rng.sample(range(2, 6), 2)
    scale = _Operation(Fraction(factor))
    shift = _Operation(
        plus=rng.choice((-1, 1)) * rng.choice((factor * rng.randint(1, 4), rng.randint(2, 12)))
    )
    operations, key = rng.sample((scale, shift), 2), rng.randint(5, 20)
    if words.spec.level == 2:
        operations = [scale, shift, _Operation(Fraction(1, divisor))]
        key = rng.choice(
            [start for start in range(6, 31) if _values(start, operations)[-1].denominator == 1] or [0]
        )

    def in_words(operation: _Operation) -> str:
        if operation.plus:
            return words("adds" if operation.plus > 0 else "subtracts", number=abs(operation.plus))
        if operation.times > 1:
            return words("multiplies", number=operation.times)
        return words("divides", number=1 / operation.times)

    first, *others = map(in_words, operations)
    return _undoing(words.at("number").knowing(first=first, others=words.listed(others)), key, operations, [])


def _spending(words: Words) -> Problem:
    rng = words.spec.rng
    first, last = rng.sample((2, 3, 4, 5), 2)
    key = first * rng.randint(10, 24)
    spent = rng.choice([euros for euros in range(3, 16) if (key - key // first - euros) % last == 0])
    operations = [
        _Operation(1 - Fraction(1, first)),
        _Operation(plus=-spent),
        _Operation(1 - Fraction(1, last)),
    ]
    end = _values(key, operations)[-1]
    shares = words.several("shares")
    words = words.at("spending").knowing(first=shares[first - 2], last=shares[last - 2], spent=spent)
    slips = [
        Slip("spent-as-left", (end * last + spent) * first),
        Slip("percent-of-the-result", (end * (1 + Fraction(1, last)) + spent) * (1 + Fraction(1, first))),
    ]
    return _undoing(words, key, operations, slips)


def _undoing(words: Words, key: int, operations: Sequence[_Operation], slips: Sequence[Slip]) -> Problem:
    values = _values(key, operations)
    if any(value.denominator > 1 or value < 2 for value in values):
        raise Redraw
    end, undo = int(values[-1]), [operation.inverse for operation in reversed(operations)]
    undone = "; ".join(f"{step} → {value}" for step, value in zip(undo, reversed(values[:-1]), strict=True))
    words = words.knowing(end=end, undone=undone, before=values[-2])

    def put_back(value: int) -> Trial:
        reached = _values(value, operations)
        steps = ["", *map(str, operations)]
        terms = tuple(Term(words.number(number), step) for number, step in zip(reached, steps, strict=True))
        return Trial(Chain(words("title"), terms, words.verdict(value == key)), {"got": reached[-1]})

    def wrongly(name: str, steps: Iterable[_Operation]) -> Slip:
        return Slip(name, _values(end, steps)[-1])

    lowest = next(start for start in range(2, key + 1) if min(_values(start, operations)) > 0)
    return tested(
        words,
        facts=(key, *map(str, operations)),
        story=words.story(words("story")),
        stem=words("stem"),
        key=key,
        slips=[
            *slips,
            wrongly("order-of-undoing", reversed(undo)),
            *(
                wrongly("not-undone", [*undo[:at], step.inverse, *undo[at + 1 :]])
                for at, step in enumerate(undo)
            ),
            *(wrongly("step-skipped", [*undo[:at], *undo[at + 1 :]]) for at in range(len(undo))),
            wrongly("not-undone", operations),
        ],
        put_back=put_back,
        sensible=range(lowest, 10 * key),
    )
