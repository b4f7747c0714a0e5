"""Cells with finite domains under constraints that can be switched off, solved by clingo.

Every result is a fact about the set of solutions, so the order in which clingo finds them leaves no trace.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import count

import clingo

Entry = tuple[int, str]  # a cell and its value
Row = tuple[str, ...]


@dataclass(frozen=True)
class Count:
    """From `least` to `most` of the entries are made."""

    entries: tuple[Entry, ...]
    least: int
    most: int


@dataclass(frozen=True)
class OneOf:
    """The cells hold one of the rows."""

    cells: tuple[int, ...]
    rows: tuple[Row, ...]


Part = Count | OneOf


class FiniteSolver:
    """Grounds once. A query names its `active` constraints by position."""

    def __init__(self, domains: Sequence[Sequence[str]], constraints: Iterable[Iterable[Part]]) -> None:
        self._fresh = count(1)
        self._cells = len(domains)
        self._atoms = {(cell, value): next(self._fresh) for cell, its in enumerate(domains) for value in its}
        self._switches: list[int] = []
        self._control = clingo.Control(["--eq=0", "--models=0"])
        with self._control.backend() as backend:
            backend.add_rule(list(self._atoms.values()), choice=True)
            for cell, values in enumerate(domains):
                self._add_count(backend, Count(tuple((cell, value) for value in values), 1, 1), [])
            for parts in constraints:
                switch = next(self._fresh)
                self._switches.append(switch)
                backend.add_rule([switch], choice=True)
                for part in parts:
                    if isinstance(part, Count):
                        self._add_count(backend, part, [switch])
                    else:
                        backend.add_rule([], [switch, -self._one_of(backend, part.cells, part.rows, {})])

    def allows(self, entries: Iterable[Entry], active: Iterable[int]) -> bool:
        with self._control.solve(self._assumed(entries, active), yield_=True) as models:
            return models.model() is not None

    def solutions(self, entries: Iterable[Entry], active: Iterable[int], most: int) -> list[Row] | None:
        """All of them, sorted; None if there are more than `most`."""
        found: list[Row] = []
        with self._control.solve(self._assumed(entries, active), yield_=True) as models:
            for model in models:
                if len(found) == most:
                    return None
                found.append(self._row(model))
        return sorted(found)

    def possible(self, active: Sequence[int]) -> list[Row]:
        """For each cell, the values that it has in some solution, in the order of its domain."""
        seen: set[Entry] = set()
        for entry in self._atoms:
            if entry not in seen:
                with self._control.solve(self._assumed([entry], active), yield_=True) as models:
                    if model := models.model():
                        seen.update(enumerate(self._row(model)))
        return [
            tuple(value for at, value in self._atoms if at == cell and (at, value) in seen)
            for cell in range(self._cells)
        ]

    def _row(self, model: clingo.Model) -> Row:
        return tuple(value for (_, value), atom in self._atoms.items() if model.is_true(atom))

    def _assumed(self, entries: Iterable[Entry], active: Iterable[int]) -> list[int]:
        on = set(active)
        switches = [switch if at in on else -switch for at, switch in enumerate(self._switches)]
        return [*switches, *(self._atoms[entry] for entry in entries)]

    def _add_count(self, backend: clingo.Backend, part: Count, condition: list[int]) -> None:
        weighted = [(self._atoms[entry], 1) for entry in part.entries]
        if part.least > 0:
            enough = next(self._fresh)
            backend.add_weight_rule([enough], part.least, weighted)
            backend.add_rule([], [*condition, -enough])
        if part.most < len(weighted):
            too_many = next(self._fresh)
            backend.add_weight_rule([too_many], part.most + 1, weighted)
            backend.add_rule([], [*condition, too_many])

    def _one_of(
        self,
        backend: clingo.Backend,
        cells: tuple[int, ...],
        rows: tuple[Row, ...],
        known: dict[tuple[Row, ...], int],
    ) -> int:
        """An atom that holds where the cells have one of the rows. Equal sets of endings share an atom."""
        if rows not in known:
            atom = known[rows] = next(self._fresh)
            endings: dict[str, list[Row]] = defaultdict(list)
            for row in rows:
                endings[row[0]].append(row[1:])
            for value, its in endings.items():
                rest = [self._one_of(backend, cells[1:], tuple(its), known)] if cells[1:] else []
                backend.add_rule([atom], [self._atoms[cells[0], value], *rest])
        return known[rows]
