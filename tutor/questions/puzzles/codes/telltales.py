"""What the results of all the examples have in common, by which a wrong result is known without the rule."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import combinations, combinations_with_replacement, permutations

from tutor.questions.kit.words import Words
from tutor.questions.kit.worked import Worked, number, times, total

_NEAR = 10
Numbers = Sequence[int]
_Measure = Callable[[Numbers], Worked]


@dataclass(frozen=True)
class Telltale:
    holds: Callable[[Numbers, int], bool]  # of some numbers and their result
    told: Callable[[int], str]  # against a result of which it does not hold


class Telltales:
    """`cases` are the examples and then what is asked, each with its result. `names` are of the numbers."""

    def __init__(self, words: Words, cases: Sequence[tuple[Numbers, int]], names: Sequence[str]) -> None:
        (self._model, self._result), self._asked, self._names = cases[0], cases[-1][0], names
        self._words = Words(words.spec, "codes", ("telltale",), {"result": self._result, "near": _NEAR})
        every = (
            *self._bounds(),
            *self._multiples(),
            *self._gaps(cases),
            *self._estimates(),
            *self._remainders(),
        )
        self._shared = [one for one in every if all(one.holds(*case) for case in cases)]

    def refute(self, amount: int) -> bool:
        return not all(one.holds(self._asked, amount) for one in self._shared)

    def spare(self, key: int) -> list[int]:
        """Results near the key that fail a check. Most share its parity, or a product would stand out."""
        reach = max(10, key // 2)
        near = [one for one in range(max(2, key - reach), key + reach + 1) if self.refute(one)]
        sides = [one for one in near if one < key], [one for one in near if one > key]
        alike = ([one for one in side if (one - key) % 2 == 0] for side in sides)
        return [one for side, few in zip(sides, alike, strict=True) for one in (few if few[2:] else side)]

    def against(self, amount: int) -> str:
        """By the plainest that it fails."""
        return next(one for one in self._shared if not one.holds(self._asked, amount)).told(amount)

    def _telltale(
        self, name: str, what: str, measure: _Measure, holds: Callable[[int, int], bool]
    ) -> Telltale:
        def written(numbers: Numbers) -> str:
            one = measure(numbers)
            return f"{one.text} = {one.value}" if one.is_a_sum else one.text

        def told(amount: int) -> str:
            model, own = written(self._model), written(self._asked)
            return self._words(name, what=what, model=model, own=own, amount=amount)

        return Telltale(lambda numbers, result: holds(result, int(measure(numbers).value)), told)

    def _bounds(self) -> Iterator[Telltale]:
        words, count = self._words, len(self._names)
        marks: dict[str, _Measure] = {words("largest"): lambda one: number(max(one))}
        marks[words(f"sum.{count}")] = total
        for at, other in combinations(range(count), 2):
            name = words(f"product.{count}", one=self._names[at], other=self._names[other])
            marks[name] = partial(_product, at, other)
        marks[words("twice_largest")] = lambda one: times(2, max(one))
        marks[words("thrice_largest")] = lambda one: times(3, max(one))
        marks[words("largest_squared")] = lambda one: times(max(one), max(one))
        for what, measure in marks.items():
            yield self._telltale("above", what, measure, lambda result, mark: result > mark)
            yield self._telltale("below", what, measure, lambda result, mark: result < mark)

    def _multiples(self) -> Iterator[Telltale]:
        words = self._words
        yield Telltale(lambda _, result: result % 2 == 0, lambda amount: words("even", amount=amount))
        parts: dict[str, _Measure] = {
            words("of_number", name=name): partial(_one, at) for at, name in enumerate(self._names)
        }
        parts[words(f"of_sum.{len(self._names)}")] = total
        for what, measure in parts.items():
            yield self._telltale("multiple", what, measure, lambda result, part: result % part == 0)

    def _gaps(self, cases: Sequence[tuple[Numbers, int]]) -> Iterator[Telltale]:
        """The results keep one distance from the product."""
        words, own = self._words, _product(0, 1, self._asked)
        gap = cases[0][1] - _product(0, 1, self._model).value

        def told(amount: int) -> str:
            product = f"{own.text} = {own.value}"
            return words("gap", amount=amount, own=product, gap=abs(amount - own.value))

        if gap and len(self._names) == 2:
            yield Telltale(lambda one, result: result - one[0] * one[1] == gap, told)

    def _estimates(self) -> Iterator[Telltale]:
        """The results stay close to a product or a square."""
        for at, other in combinations_with_replacement(range(len(self._names)), 2):
            name = "square" if at == other else f"product.{len(self._names)}"
            what = self._words(name, one=self._names[at], other=self._names[other])
            measure = partial(_product, at, other)
            yield self._telltale("near", what, measure, lambda result, mark: abs(result - mark) < _NEAR)

    def _remainders(self) -> Iterator[Telltale]:
        for at, other in permutations(range(len(self._names)), 2):
            yield from (self._remainder(at, other, sign) for sign in (-1, 1))

    def _remainder(self, at: int, other: int, sign: int) -> Telltale:
        """With one number taken away or added, a multiple of another is left."""

        def holds(numbers: Numbers, result: int) -> bool:
            return (result + sign * numbers[at]) % numbers[other] == 0

        def told(amount: int) -> str:
            left = number(amount) + self._asked[at] if sign > 0 else number(amount) - self._asked[at]
            return self._words(
                "with_one" if sign > 0 else "without_one",
                one=self._names[at],
                other=self._names[other],
                own=f"{left.text} = {self._words.number(left.value)}",
                part=self._asked[other],
            )

        return Telltale(holds, told)


def _one(at: int, numbers: Numbers) -> Worked:
    return number(numbers[at])


def _product(at: int, other: int, numbers: Numbers) -> Worked:
    return times(numbers[at], numbers[other])
