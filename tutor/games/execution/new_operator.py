"""A new operator: an expression is worked out, one operation at a time, from a definition."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from random import Random

from tutor.base.messages import Messages
from tutor.games.board import Board, Cell
from tutor.games.execution.writing import rules_of, written_values
from tutor.games.game import Execution, Step

LARGEST = 99  # every result can be worked out in the head
FORMULAS: dict[str, Callable[[int, int], int]] = {
    "2 × a + b": lambda a, b: 2 * a + b,
    "a + 3 × b": lambda a, b: a + 3 * b,
    "3 × a − b": lambda a, b: 3 * a - b,
    "2 × b − a": lambda a, b: 2 * b - a,
    "a × b − a": lambda a, b: a * b - a,
    "a × b + b": lambda a, b: a * b + b,
    "a × a − b": lambda a, b: a * a - b,
    "a + b × b": lambda a, b: a + b * b,
    "a − b + 10": lambda a, b: a - b + 10,
}
CONDITIONS: dict[str, Callable[[int, int], bool]] = {
    "greater": lambda a, b: a > b,
    "even": lambda a, b: (a + b) % 2 == 0,
}


@dataclass(frozen=True)
class Definition:
    formula: str
    condition: str = ""
    otherwise: str = ""

    def holds(self, a: int, b: int) -> bool:
        return not self.condition or CONDITIONS[self.condition](a, b)

    def formula_for(self, a: int, b: int) -> str:
        return self.formula if self.holds(a, b) else self.otherwise


@dataclass(frozen=True)
class Operation:
    a: int
    sign: str
    b: int
    value: int


def operations(
    numbers: Sequence[int], signs: str, bracketed: int | None, definitions: Mapping[str, Definition]
) -> Iterator[Operation]:
    """The bracketed one first, then each @, then each #, from left to right."""
    terms, waiting = list(numbers), list(enumerate(signs))
    for one in sorted(waiting, key=lambda one: (one[0] != bracketed, one[1] != "@")):
        at, sign = waiting.index(one), one[1]
        a, b = terms[at : at + 2]
        terms[at : at + 2] = [FORMULAS[definitions[sign].formula_for(a, b)](a, b)]
        waiting.remove(one)
        yield Operation(a, sign, b, terms[at])


_LEVELS = (
    ("#", ("define",)),
    ("##", ("define", "order")),
    ("###", ("define", "cases", "order")),
    ("###@@", ("define", "cases", "priority")),
)


def generate(level: int, rng: Random, say: Messages) -> Execution:
    kinds, rules = _LEVELS[level]
    while True:
        first, second, third = rng.sample(list(FORMULAS), 3)
        cases = (rng.choice(list(CONDITIONS)), second) if "cases" in rules else ()
        definitions = {"#": Definition(first, *cases)} | ({"@": Definition(third)} if "@" in kinds else {})
        signs = "".join(rng.sample(kinds, len(kinds)))
        numbers = [rng.randint(1, 9) for _ in range(len(signs) + 1)]
        bracketed = rng.choice([None, *range(1, len(signs))])
        made = list(operations(numbers, signs, bracketed, definitions))
        branches = {definitions["#"].holds(one.a, one.b) for one in made if one.sign == "#"}
        if all(0 < one.value <= LARGEST for one in made) and len(branches) == 1 + bool(cases):
            break
    clues = (
        *(
            say(f"execution.operator.defined.{one.condition or 'always'}", sign=sign, **vars(one))
            for sign, one in definitions.items()
        ),
        say("execution.operator.expression", expression=_expression(numbers, signs, bracketed)),
    )
    steps = tuple(_step(number, one, definitions[one.sign], say) for number, one in enumerate(made, 1))
    result = say("execution.operator.result")
    return Execution(
        rules_of("operator", rules, say),
        clues,
        Board("numbers", (Cell(label=result, about=result),)),
        ("",),
        written_values("operator", clues, [str(one.value) for one in made], say),
        steps,
        rewritten=True,
    )


def _expression(numbers: Sequence[int], signs: str, bracketed: int | None) -> str:
    terms = [str(number) for number in numbers]
    if bracketed is not None:
        terms[bracketed : bracketed + 2] = f"({terms[bracketed]}", f"{terms[bracketed + 1]})"
    return terms[0] + "".join(f" {sign} {term}" for sign, term in zip(signs, terms[1:], strict=True))


def _step(number: int, made: Operation, definition: Definition, say: Messages) -> Step:
    values = vars(made)
    worked = re.sub("[ab]", lambda name: str(values[name[0]]), definition.formula_for(made.a, made.b))
    rule = [say("execution.operator.next", **values)]
    if definition.condition:
        outcome = "yes" if definition.holds(made.a, made.b) else "no"
        rule.append(say(f"execution.operator.{definition.condition}.{outcome}", **values))
    hint = " ".join([*rule, say("execution.operator.hint", worked=worked)])
    rule.append(say("execution.operator.worked", worked=worked, **values))
    return Step(say("execution.operator.move", number=number), (str(made.value),), " ".join(rule), hint=hint)
