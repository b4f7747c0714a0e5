"""A chain of operations whose end is known: undo it to find the start."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from itertools import accumulate

from tutor.model.value_pictures import Chain, Term
from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.options import drawn
from tutor.questions.kit.problems import problem, retraced
from tutor.questions.kit.reckoning import Reached, Scale
from tutor.questions.kit.register import asking
from tutor.questions.kit.words import Words
from tutor.questions.kit.worked import Worked, number, times
from tutor.questions.puzzles.arithmetic.trial import in_units
from tutor.questions.source import QuestionSpec, Redraw

_NUMBERS = ("thought", "calculator", "program", "game")
_OUTINGS = ("town", "fair", "trip")


@dataclass(frozen=True)
class _Operation:
    """A multiplication or an addition, never both."""

    times: Fraction = Fraction(1)
    plus: int = 0

    @property
    def inverse(self) -> "_Operation":
        return _Operation(1 / self.times, -self.plus)

    def after(self, worked: Worked) -> Worked:
        if self.plus:
            return worked + self.plus if self.plus > 0 else worked - -self.plus
        over, under = self.times.as_integer_ratio()
        worked = worked / under if under > 1 else worked
        return worked * over if over > 1 else worked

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
    return _spending(words) if spec.level == 3 else _thought_of(words)


def _thought_of(words: Words) -> Puzzle:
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
    words = words.at("number").knowing(first=first, others=words.listed(others))
    return _undoing(words, rng.choice(_NUMBERS), key, operations, Scale(str, 2, 10 * key), [])


def _spending(words: Words) -> Puzzle:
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
    words = words.knowing(first_left=str(operations[0].times), last_left=str(operations[2].times))
    setting = rng.choice(_OUTINGS)
    names = ("book", "lunch", "present", "before_lunch")
    words = words.knowing(**dict(zip(names, words.several(f"{setting}.purchases"), strict=True)))
    slip = partial(retraced, words)
    slips = [
        slip("spent-as-left", (times(int(end), last) + spent) * first),
        slip("percent-of-the-result", (end * (1 + Fraction(1, last)) + spent) * (1 + Fraction(1, first))),
    ]
    return _undoing(words, setting, key, operations, in_units(words, "euros", 2, 10 * key), slips)


def _undoing(
    words: Words,
    setting: str,
    key: int,
    operations: Sequence[_Operation],
    scale: Scale,
    slips: Sequence[Reached],
) -> Puzzle:
    values = _values(key, operations)
    if any(value.denominator > 1 or value < 2 for value in values):
        raise Redraw
    end, undo = int(values[-1]), [operation.inverse for operation in reversed(operations)]
    sums = (step.after(number(int(value))) for step, value in zip(undo, values[:0:-1], strict=True))
    undone = [f"{one.text} = {one.value}" for one in sums]
    words = words.knowing(end=end, undone=words.in_turn(undone), undo_last=undone[0], undo_middle=undone[1])
    words = words.knowing(undo_first=undone[-1], earlier="; ".join(undone[1:]), before=values[-2])

    def chain(value: int) -> Chain:
        terms = map(Term, map(words.number, _values(value, operations)), ["", *map(str, operations)])
        return Chain(words("title"), tuple(terms), words.verdict(value == key))

    def is_neat(value: int) -> bool:
        """Nobody would follow it through if it is far out, or if it leads to fractions."""
        reached = _values(value, operations)
        return key / 3 < value < 3 * key and all(one.denominator == 1 and one >= 0 for one in reached)

    def refute(value: int) -> Reached:
        reached = _values(value, operations)
        stops = words.listed(reached[1:-1])
        return Reached(
            value, words("fails", value=value, stops=stops, got=reached[-1]), drawn(words, chain(value))
        )

    def wrongly(name: str, steps: Sequence[_Operation], **told: object) -> Reached:
        worked = number(end)
        for step in steps:
            worked = step.after(worked)
        return retraced(words, name, worked, **told)

    misdone = [wrongly("order-of-undoing", undo[::-1])]
    for at, step in enumerate(undo):
        if step.plus:
            misdone.append(
                wrongly(
                    "not-undone",
                    [*undo[:at], step.inverse, *undo[at + 1 :]],
                    step=words.of_topic(f"operation.{str(step.inverse)[0]}"),
                )
            )
        misdone.append(
            wrongly(
                "step-skipped",
                [*undo[:at], *undo[at + 1 :]],
                step=words.of_topic(f"operation.{str(step.inverse)[0]}"),
            )
        )
    return problem(
        words,
        facts=(setting, key, *map(str, operations)),
        story=words.story(words(f"{setting}.story")),
        stem=asking(words, f"{setting}.stem"),
        key=key,
        picture=chain(key),
        slips=[*slips, *misdone],
        scale=scale,
        refute=refute,
        spare=list(filter(is_neat, range(3 * key))),
    )
