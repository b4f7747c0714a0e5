"""Works through a grid as a student would: always the easiest deduction, and only those that are needed."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from tutor.questions.puzzles.grids.clues import Clue, Columns, Layout, allowed, members

# The last three are dead ends: a clue is broken, an item has no column left, a column has no item left.
Rule = Literal["clue", "last_column", "last_item", "broken", "no_column", "no_item"]


@dataclass(frozen=True)
class Finding:
    """An item belongs to its one column, or to none of these columns."""

    item: int
    columns: Columns
    belongs: bool


@dataclass(frozen=True)
class Deduction:
    rule: Rule
    finding: Finding
    clue: int = -1
    given: tuple[Finding, ...] = ()  # what it takes from earlier deductions
    also: Finding | None = None  # the place of the clue's other thing, where that is what decides

    @property
    def findings(self) -> tuple[Finding, ...]:
        return (self.also, self.finding) if self.also else (self.finding,)


def clues_used(steps: Sequence[Deduction], clues: Sequence[Clue]) -> list[int]:
    return sorted({step.clue for step in steps if 0 <= step.clue < len(clues)})


class Sheet:
    """The marks on a grid. A yes crosses out the rest of its row, and of its column within the group."""

    def __init__(self, layout: Layout) -> None:
        self.layout, self.open_to, self.placed = layout, layout.blank(), set(layout.group(0))
        groups = (layout.group(number) for number in range(layout.groups + 1))
        self._mates = [[other for other in group if other != item] for group in groups for item in group]

    def mark(self, finding: Finding) -> None:
        if not finding.belongs:
            self.open_to[finding.item] &= ~finding.columns
            return
        for item in self.mates(finding.item):
            self.open_to[item] &= ~finding.columns
        self.open_to[finding.item] = finding.columns
        self.placed.add(finding.item)

    def mates(self, item: int) -> list[int]:
        return self._mates[item]

    def left_to(self, item: int) -> Columns:
        """The columns that no other item of its group can have."""
        columns = self.layout.anywhere
        for other in self.mates(item):
            columns &= ~self.open_to[other]
        return columns

    def shows(self, claim: Clue) -> bool:
        """Whether a glance puts all the items of the claim in one column."""
        plain = {self.left_to(item) & self.open_to[item] or self.open_to[item] for item in claim.items}
        return len(plain) == 1 and plain.pop().bit_count() == 1


class Solver:
    """One pass through the clues, which never marks the whole of `secret`."""

    def __init__(
        self, layout: Layout, clues: Sequence[Clue], secret: Clue | None = None, unused: Collection[int] = ()
    ) -> None:
        self._layout, self._clues, self._secret, self._unused = layout, clues, secret, unused
        self._sheet = Sheet(layout)
        self._steps: list[Deduction] = []
        self._states = [tuple(self._sheet.open_to)]  # before each step, and after the last
        self._placed_at: dict[int, int] = {}
        self._dead_end: Deduction | None = None
        while not self._dead_end and (step := self._easiest()):
            if step.rule in ("broken", "no_column", "no_item"):
                self._dead_end = step
                continue
            if step.finding.belongs:
                self._placed_at[step.finding.item] = len(self._steps)
            self._sheet.mark(step.finding)
            self._steps.append(step)
            self._states.append(tuple(self._sheet.open_to))

    def proof_of(self, claim: Clue) -> list[Deduction]:
        """The deductions that place the items of a true claim."""
        placed = [
            Finding(item, self._states[-1][item], True) for item in claim.items if item in self._placed_at
        ]
        return self._needed_for(placed)

    def refutation_of(self, claim: Clue) -> list[Deduction] | None:
        """Ends by breaking the claim, which is numbered after the clues."""
        for when, state in enumerate(self._states):
            if self._is_broken(claim, state):
                end = Deduction("broken", Finding(claim.items[0], 0, False), len(self._clues))
                return self._ending_in(replace(end, given=self._grounds(end, claim, when)))
        return None

    def contradiction(self) -> list[Deduction] | None:
        if self._dead_end is None:
            return None
        return self._ending_in(self._grounded(self._dead_end, len(self._steps)))

    def _ending_in(self, end: Deduction) -> list[Deduction]:
        return [*self._needed_for(end.given), end]

    def _easiest(self) -> Deduction | None:
        return min(self._available(), key=lambda one: one[0], default=(0, None))[1]

    def _available(self) -> Iterator[tuple[int, Deduction]]:
        """Each with its difficulty."""
        sheet, layout = self._sheet, self._layout
        for item in (item for item in layout.unknown if item not in sheet.placed):
            columns, alone = sheet.open_to[item], sheet.left_to(item)
            if not columns:
                yield 0, Deduction("no_column", Finding(item, layout.anywhere, False))
            elif empty := alone & ~columns:
                yield 0, Deduction("no_item", Finding(item, empty & -empty, False))
            elif not self._tells(item):
                if columns.bit_count() == 1:
                    yield 2, Deduction("last_column", Finding(item, columns, True))
                elif alone:
                    yield 2, Deduction("last_item", Finding(item, alone & -alone, True))
        for number, clue in enumerate(self._clues):
            if number in self._unused:
                continue
            limits = self._limits(clue, sheet.open_to)
            if not limits[0] & sheet.open_to[clue.items[0]] and self._is_broken(clue, sheet.open_to):
                yield -1, Deduction("broken", Finding(clue.items[0], 0, False), number)
                continue
            for item, limit in zip(clue.items, limits, strict=True):
                if not (crossed := sheet.open_to[item] & ~limit):
                    continue
                places = limit.bit_count() == 1 and not self._tells(item) and clue.kind != "distinct"
                finding = Finding(item, limit, True) if places else Finding(item, crossed, False)
                unsure = sum(other != item and other not in sheet.placed for other in clue.items)
                yield (1 if places else 3) + 3 * unsure, Deduction("clue", finding, number)

    def _tells(self, item: int) -> bool:
        return self._secret is not None and set(self._secret.items) - self._sheet.placed == {item}

    def _limits(self, clue: Clue, state: Sequence[Columns]) -> tuple[Columns, ...]:
        return allowed(clue.kind, self._layout.size, tuple([state[item] for item in clue.items]))

    def _is_broken(self, clue: Clue, state: Sequence[Columns]) -> bool:
        open_to_all = all(state[item] for item in clue.items)
        return open_to_all and not self._limits(clue, state)[0] & state[clue.items[0]]

    def _needed_for(self, findings: Sequence[Finding]) -> list[Deduction]:
        wanted: dict[int, Columns] = {}  # by step: which of its crosses

        def want(finding: Finding) -> None:
            if finding.belongs:
                wanted[self._placed_at[finding.item]] = 0
                return
            for column in members(finding.columns):
                when = next(
                    at for at, state in enumerate(self._states) if not state[finding.item] >> column & 1
                )
                wanted[when - 1] = wanted.get(when - 1, 0) | 1 << column

        for finding in findings:
            want(finding)
        needed = []
        for when in reversed(range(len(self._steps))):
            if when in wanted:
                step = self._steps[when]
                if not step.finding.belongs:
                    step = replace(step, finding=replace(step.finding, columns=wanted[when]))
                needed.append(step := self._grounded(step, when))
                for finding in step.given:
                    want(finding)
        return needed[::-1]

    def _grounded(self, step: Deduction, when: int) -> Deduction:
        item, columns = step.finding.item, step.finding.columns
        given: tuple[Finding, ...]
        if step.rule in ("clue", "broken"):
            given = self._grounds(step, self._clues[step.clue], when)
        elif step.rule in ("last_column", "no_column"):
            given = (Finding(item, self._layout.anywhere & ~self._states[when][item], False),)
        else:
            others = [*self._sheet.mates(item), *([item] if step.rule == "no_item" else [])]
            given = tuple(Finding(other, columns, False) for other in sorted(others))
        return replace(step, given=given)

    def _grounds(self, step: Deduction, clue: Clue, when: int) -> tuple[Finding, ...]:
        """The marks without which the clue would not give the step."""
        state, finding, layout = list(self._states[when]), step.finding, self._layout

        def still_follows() -> bool:
            if step.rule == "broken":
                return self._is_broken(clue, state)
            limit = self._limits(clue, state)[clue.items.index(finding.item)]
            return limit == finding.columns if finding.belongs else not limit & finding.columns

        given = []
        for item in (item for item in clue.items if item in layout.unknown):
            actual = state[item]
            for column in members(layout.anywhere & ~actual):
                state[item] ^= 1 << column
                if not still_follows():
                    state[item] ^= 1 << column
            if state[item] == layout.anywhere:
                continue
            # A yes is easier to read than the crosses that it stands for.
            crosses, placed_at = layout.anywhere ^ state[item], self._placed_at.get(item, when)
            if placed_at < when and (crosses.bit_count() > 1 or crosses & self._states[placed_at][item]):
                state[item] = actual
                given.append(Finding(item, actual, True))
            else:
                given.append(Finding(item, crosses, False))
        return tuple(given)
