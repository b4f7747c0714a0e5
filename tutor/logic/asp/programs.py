"""Solves a puzzle's own clingo program, in which `opt(a)`, `opt(b)`… hold where each option is true."""

from collections.abc import Sequence
from typing import Literal

import clingo

Ask = Literal["follows", "not-follows", "possible", "impossible"]
OPTION_NAMES = "abcde"


def option_truths(program: str, options: int) -> list[tuple[bool, ...]]:
    """For each stable model, which options hold in it. Sorted, so the solver's order leaves no trace."""
    atoms = [clingo.Function("opt", [clingo.Function(name)]) for name in OPTION_NAMES[:options]]
    control = clingo.Control(["--models=0", "--warn=none"])
    control.add(program)
    control.ground()
    with control.solve(yield_=True) as models:
        return sorted(tuple(map(model.contains, atoms)) for model in models)


def fits(ask: Ask, *, sometimes: bool, always: bool) -> bool:
    return {"follows": always, "not-follows": not always, "possible": sometimes, "impossible": not sometimes}[
        ask
    ]


def fitting(ask: Ask, truths: Sequence[Sequence[bool]]) -> list[int]:
    """The positions of the options that answer the question; none if the program has no model."""
    by_option = zip(*truths, strict=True)
    return [at for at, its in enumerate(by_option) if fits(ask, sometimes=any(its), always=all(its))]
