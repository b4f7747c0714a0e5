"""Every way that a few facts could be, one bit for each. A quantified sentence counts as one fact."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import reduce
from operator import and_, or_

from tutor.logic.formula import (
    And,
    Atom,
    Equal,
    Exists,
    ForAll,
    Formula,
    Iff,
    Implies,
    Not,
    Or,
    children,
)
from tutor.logic.idioms import negated

MOST_FACTS = 13
Fact = Atom | Equal | ForAll | Exists


class TooManyFacts(Exception):
    pass


@dataclass(frozen=True)
class _Joined:
    every: bool
    parts: frozenset[object]


class Worlds:
    def __init__(self, formulas: Iterable[Formula], mutual: Collection[str] = ()) -> None:
        self._mutual, self._masks = mutual, dict[int, tuple[Formula, int]]()
        facts = {self._key(one): one for formula in formulas for one in _facts_in(formula)}
        if len(facts) > MOST_FACTS:
            raise TooManyFacts
        self.all = (1 << (1 << len(facts))) - 1
        self._true_in = {key: self._column(at) for at, key in enumerate(facts)}
        self._literals = [
            (literal, self.mask(literal))
            for fact in facts.values()
            if not isinstance(fact, Equal)
            for literal in (fact, negated(fact))
        ]

    def mask(self, formula: Formula) -> int:
        # By identity, since hashing a formula walks all of it. The entry keeps the formula, and so its id.
        if (known := self._masks.get(id(formula))) is None:
            known = self._masks[id(formula)] = formula, self._work_out(formula)
        return known[1]

    def truth(self, formula: Formula, known: int) -> bool | None:
        holding = known & self.mask(formula)
        return True if holding == known else None if holding else False

    def news(self, known: int, learnt: int) -> list[Formula]:
        """The plain facts that are certain with `learnt`, and were not without it."""
        both = known & learnt
        return [literal for literal, mask in self._literals if both & mask == both and known & mask != known]

    def open_facts(self, known: int) -> list[Formula]:
        """Each affirmed, and denied."""
        return [literal for literal, mask in self._literals if known & mask not in (0, known)]

    def _column(self, position: int) -> int:
        run = 1 << position
        return self.all // ((1 << 2 * run) - 1) * (((1 << run) - 1) << run)

    def _work_out(self, formula: Formula) -> int:
        if isinstance(formula, Fact):
            return self._true_in[self._key(formula)] ^ (self.all if isinstance(formula, Exists) else 0)
        parts = [self.mask(part) for part in children(formula)]
        match formula:
            case Not():
                return self.all ^ parts[0]
            case And() | Or():
                return reduce(and_, parts, self.all) if isinstance(formula, And) else reduce(or_, parts)
            case Implies():
                return (self.all ^ parts[0]) | parts[1]
        return parts[0] ^ parts[1] ^ (self.all if isinstance(formula, Iff) else 0)

    def _key(self, fact: Fact) -> object:
        """ "Some A is B" is the same fact as "no A is B", denied."""
        return self._shape(fact, not isinstance(fact, Exists), ())

    def _shape(self, formula: Formula, true: bool, bound: tuple[str, ...]) -> object:
        def terms(*names: str) -> list[str]:
            return [f"#{bound[::-1].index(name)}" if name in bound else name for name in names]

        match formula:
            case Atom(name, its):
                return true, name, *(sorted(terms(*its)) if name in self._mutual else terms(*its))
            case Equal(left, right):
                return true, "=", *sorted(terms(left, right))
            case Not(body):
                return self._shape(body, not true, bound)
            case ForAll(variable, body) | Exists(variable, body):
                return isinstance(formula, ForAll) == true, self._shape(body, true, (*bound, variable))
            case Implies(condition, consequence):
                return self._shape(Or((Not(condition), consequence)), true, bound)
            case And(parts) | Or(parts):
                every, shapes = isinstance(formula, And) == true, set[object]()
                for shape in (self._shape(one, true, bound) for one in parts):
                    shapes |= shape.parts if isinstance(shape, _Joined) and shape.every == every else {shape}
                return _Joined(every, frozenset(shapes))
        sides = frozenset(self._shape(one, True, bound) for one in children(formula))
        return "↔", isinstance(formula, Iff) == true, sides


def _facts_in(formula: Formula) -> Iterator[Fact]:
    if isinstance(formula, Fact):
        yield formula
    else:
        for part in children(formula):
            yield from _facts_in(part)
