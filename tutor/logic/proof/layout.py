"""Writes a derivation out as numbered lines."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import replace
from itertools import count

from tutor.logic.formula import Formula
from tutor.logic.proof.derivation import Derivation
from tutor.logic.proof.steps import Proof, Step

_CLOSING = ("conditional-proof", "reductio", "cases", "witness", "generalisation")
_RECALLING = ("universal-instantiation", "conjunction-elimination", "unique-names")


def laid_out(
    result: Derivation, premises: Mapping[Derivation, Formula], goal: Formula, taken: Collection[str]
) -> Proof:
    """Fresh names are c1, c2 and so on, but for those that are `taken`."""
    used = set(_reachable(result, lambda _: True))
    page = _Page(taken, Counter(cited for line in used for cited in line.cites))
    for premise, formula in premises.items():
        if premise in used:
            page.positions[premise] = len(page.steps)
            page.steps.append(Step(formula, "premise"))
    page.write(result)
    if result.rule == "premise":
        rule = "repetition" if premises[result] == goal else "commutation"
        return (*page.steps, Step(goal, rule, (page.positions[result],)))
    return (*page.steps[:-1], replace(page.steps[-1], formula=goal))


def _reachable(start: Derivation, behind: Callable[[Derivation], bool]) -> Iterator[Derivation]:
    """What it cites, directly or not, looking only behind the lines that pass the test."""
    pending, seen = [start], set()
    while pending:
        if (current := pending.pop()) not in seen:
            seen.add(current)
            yield current
            if behind(current):
                pending += reversed(current.cites)


class _Page:
    def __init__(self, taken: Collection[str], uses: Mapping[Derivation, int]) -> None:
        self._uses = uses
        self.steps: list[Step] = []
        self.positions: dict[Derivation, int] = {}
        self._open: tuple[int, ...] = ()
        self._names: dict[str, str] = {}
        self._spare = (name for number in count(1) if (name := f"c{number}") not in taken)

    def write(self, result: Derivation) -> None:
        pending = [result]  # a stack, since a chain of reasoning may be longer than Python can recurse
        while pending:
            line = pending[-1]
            if line in self.positions:
                pending.pop()
                continue
            plain = len(line.cites) % 2 if line.rule in _CLOSING else len(line.cites)
            missing = [cited for cited in line.cites[:plain] if cited not in self.positions]
            if missing:
                # The longer argument first, so that a rule is stated just before it is used.
                pending.append(max(missing, key=lambda cited: cited.cost))
                continue
            cites = [self.positions[cited] for cited in line.cites[:plain]]
            boxes = list(zip(line.cites[plain::2], line.cites[plain + 1 :: 2], strict=True))
            for first, last in boxes:
                self._write_what_came_before(first, last)
            for first, last in boxes:
                cites += self._write_sub_argument(first, last)
            self.positions[line] = self._add(line, line.rule, tuple(cites))

    def _write_what_came_before(self, first: Derivation, last: Derivation) -> None:
        """What was known before a sub-argument is written before it, where others can use it too."""

        def belongs_inside(line: Derivation) -> bool:
            return line.serial >= first.serial or (line.rule in _RECALLING and self._uses[line] == 1)

        for line in _reachable(last, belongs_inside):
            if not belongs_inside(line):
                self.write(line)

    def _write_sub_argument(self, first: Derivation, last: Derivation) -> tuple[int, int]:
        outside, start = dict(self.positions), len(self.steps)
        self._open += (start,)
        self.positions[first] = self._add(first, first.rule, tuple(outside[cited] for cited in first.cites))
        self.write(last)
        end = self.positions[last]
        if end < start:
            end = self._add(last, "repetition", (end,))
        self._open, self.positions = self._open[:-1], outside
        return start, end

    def _add(self, line: Derivation, rule: str, cites: tuple[int, ...]) -> int:
        mentioned = {name for name in line.claim.names if name.startswith("?")}
        introduced = line.fresh if rule == line.rule else None
        fresh = None
        if new := introduced or min(mentioned - self._names.keys(), default=None):
            fresh = self._names[new] = next(self._spare)
        formula = (
            None if line.absurd else (line.claim.renamed(self._names) if mentioned else line.claim).formula()
        )
        self.steps.append(Step(formula, rule, cites, self._open, fresh))
        return len(self.steps) - 1
