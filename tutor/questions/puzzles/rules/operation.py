"""An operation that the question defines, used once or inside brackets."""

from contextlib import suppress
from dataclasses import dataclass

from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.reckoning import Reached, Scale, reckoned
from tutor.questions.kit.showing import in_groups
from tutor.questions.kit.task import Task
from tutor.questions.kit.words import Words
from tutor.questions.kit.worked import Worked, number
from tutor.questions.puzzles.codes.formulas import FORMULAS, Formula
from tutor.questions.source import QuestionSpec, Redraw

_SIGNS, _WORDINGS, _LARGEST = "⊕◆★#@", 3, 200
_TRIES = 60
_COUNTED_AS = {"inner-swapped": "numbers-swapped", "half-done": "stopped-early"}
Pair = tuple[int, int]


@dataclass(frozen=True)
class _Operation:
    even: Formula  # by whether the first number is even
    odd: Formula

    def formula(self, first: int) -> Formula:
        return self.odd if first % 2 else self.even

    def __call__(self, a: int, b: int) -> int:
        return self.formula(a).value(a, b)

    def worked(self, a: int, b: int) -> str:
        if min(a, b, self(a, b)) < 1:
            raise Redraw
        return self.formula(a).worked(a, b)


def _misreadings(formula: Formula, first: int, second: int) -> dict[str, Worked]:
    """The ways to get a formula wrong, with the right numbers in it."""
    a, b, k = number(first), number(second), number(formula.k)
    order, double, sign, half = "order-of-operations", "square-as-double", "sign-misread", "half-done"
    return {
        "first_times": {order: k * (a + b), sign: k * a - b, half: k * a},
        "second_times": {order: (a + k) * b, half: k * b},
        "first_times_less": {order: k * (a - b), sign: k * a + b, half: k * a},
        "product_and_first": {order: a * (b + a), sign: a * b - a},
        "product_less_second": {sign: a * b + b},
        "square_and_second": {double: a * 2 + b, sign: a * a - b, half: a * a},
        "square_less_second": {double: a * 2 - b, sign: a * a + b, half: a * a},
    }[formula.name]


def operation(spec: QuestionSpec) -> Puzzle:
    place = spec.rng.random()  # it is kept, or the key would follow the slips to the middle
    for _ in range(_TRIES):
        with suppress(Redraw):
            return _with_the_key_at(spec, place)
    raise Redraw


def _with_the_key_at(spec: QuestionSpec, place: float) -> Puzzle:
    rng, level = spec.rng, spec.level
    sign, wording, on_the_left = rng.choice(_SIGNS), rng.randrange(_WORDINGS), rng.random() < 0.5
    even, odd = rng.sample(
        [one for one in FORMULAS if one.level <= 2 and one.value(5, 2) != one.value(2, 5)], 2
    )
    op, (a, b, c) = (
        _Operation(even, odd if level == 3 else even),
        rng.sample(range(2, 8 + 2 * (level == 1)), 3),
    )

    def pairs(op: _Operation, left: bool = on_the_left) -> list[Pair]:
        if level == 1:
            return [(a, b)]
        return [(a, b), (op(a, b), c)] if left else [(b, c), (a, op(b, c))]

    def named(pair: Pair) -> str:
        return f"{pair[0]} {sign} {pair[1]}"

    inner, last = pairs(op)[0], pairs(op)[-1]
    asked = (
        named(inner)
        if level == 1
        else f"({named(inner)}) {sign} {c}"
        if on_the_left
        else f"{a} {sign} ({named(inner)})"
    )
    words = Words(spec, "rules", ("operation",), {"sign": sign, "asked": asked, "inner": named(inner)})
    words = words.knowing(even=even.of("a", "b"), odd=odd.of("a", "b"), last=named(last), value=op(*inner))
    words = words.knowing(a=inner[0], b=inner[1], first_sum=op.worked(*inner), last_sum=op.worked(*last))

    def step(pair: Pair) -> str:
        name = "step" if level < 3 else "step.odd" if pair[0] % 2 else "step.even"
        return words(name, pair=named(pair), first=pair[0], second=pair[1], sum=op.worked(*pair))

    def slip(name: str, wrong: _Operation, *steps: Pair) -> list[Reached]:
        if min(wrong(*one) for one in steps) < 1:
            return []
        sums = words("then").join(wrong.worked(*one) for one in steps)
        return [
            Reached(wrong(*steps[-1]), words(f"slip.{name}", sums=sums), slip=_COUNTED_AS.get(name, name))
        ]

    def plainly(name: str, symbol: str, value: int) -> list[Reached]:
        """The last sign is taken for a familiar one."""
        say = words.knowing(amount=value, sum=f"{last[0]} {symbol} {last[1]}", usual=words(name))
        reason = say(("slip.sign-as-usual", "slip.outer-sign", "slip.outer-case")[level - 1], first=last[0])
        return [Reached(value, reason, slip="sign-as-product")]

    slips = slip("numbers-swapped", op, *pairs(op)[:-1], (last[1], last[0]))
    slips += plainly("product", "×", last[0] * last[1]) + plainly("addition", "+", sum(last))
    if level == 1:
        for name, how in _misreadings(even, a, b).items():
            reason = words(f"slip.{name}", sums=f"{how.text} = {how.value}")
            slips.append(Reached(how.value, reason, slip=_COUNTED_AS.get(name, name)))
    else:
        turned = op(*inner[::-1])
        slips += slip("inner-swapped", op, (inner[1], inner[0]), (turned, c) if on_the_left else (a, turned))
        slips += slip("brackets-moved", op, *pairs(op, not on_the_left)) + slip("stopped-early", op, inner)
    for one in (even, odd) if level == 3 else ():
        slips += slip("one-case-only", _Operation(one, one), *pairs(_Operation(one, one)))
    shape = "single" if level == 1 else "nested"
    task = Task(
        facts=(even.written, even.k, level == 3 and (odd.written, odd.k), pairs(op)),
        story=words.story(words(f"story.{wording}"), words("two_cases" if level == 3 else "one_case")),
        stem=words(f"stem.{wording}"),
        hints=(words(f"{shape}.look"), words("single.first") if level == 1 else step(inner)),
        method=[words(f"{shape}.look"), *map(step, pairs(op))],
    )
    shown = in_groups(words, ((named(one), [op.worked(*one)]) for one in pairs(op)))
    parity = [words("odd" if one[0] % 2 else "even", first=one[0]) for one in (inner, last)]
    reason = words("cases.reason" if level == 3 else f"{shape}.reason", inner_is=parity[0], last_is=parity[1])
    key = Reached(op(*last), reason, shown)
    return reckoned(words, task, Scale(str, 2, _LARGEST), key, slips, lambda _: None, spare=(), place=place)
