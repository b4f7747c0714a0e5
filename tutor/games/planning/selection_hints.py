"""The deductions of "circle the numbers": the last of a number, and the ways left to reach a total."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations

from tutor.base.messages import Message, Messages
from tutor.games.board import State
from tutor.games.game import Argument, Deduction
from tutor.games.planning import squares
from tutor.games.planning.marks import CROSS, marked
from tutor.games.planning.words import Words
from tutor.games.rings import RING


@dataclass(frozen=True)
class Total:
    where: str
    cells: squares.Line
    value: int
    shown_at: int
    is_exact: bool = True  # otherwise it is the most

    def allows(self, circled: int) -> bool:
        return circled == self.value if self.is_exact else circled <= self.value

    def message(self, name: str) -> Message:
        kind = "exact" if self.is_exact else "most"
        return Message(f"planning.select.{name}.{kind}", where=self.where, value=self.value)

    def phrase(self, name: str, say: Messages) -> str:
        return self.message(name).text(say)


@dataclass(frozen=True)
class Finding:
    value: str
    cells: list[int]
    grounds: list[int]
    reasons: list[Message]


@dataclass(frozen=True)
class Selector:
    width: int
    numbers: Mapping[int, int]  # by cell
    totals: list[Total]
    apart: bool  # no two circles share a side
    words: Words

    @cached_property
    def places(self) -> dict[int, squares.Line]:
        return {
            number: tuple(at for at, its in self.numbers.items() if its == number)
            for number in sorted(set(self.numbers.values()))
        }

    def solves(self, state: State) -> bool:
        while findings := list(self._findings(state)):
            for finding in findings:
                state = marked(state, finding.cells, finding.value)
        return all(state)

    def hint(self, state: State) -> Deduction:
        say = self.words.say
        finding = min(self._findings(state), key=lambda one: (len(one.reasons), one.value != RING))
        named = [
            say("planning.select.named", number=self.numbers[at], cell=self.words.cells[at])
            for at in finding.cells
        ]
        key = "planning.select.circle" if finding.value == RING else "planning.select.cross"
        conclusion = say(key, count=len(named), cells=self.words.series(named))
        reasons = tuple(reason.text(say) for reason in finding.reasons)
        argument = Argument(conclusion, reasons, tuple(finding.cells), tuple(sorted(finding.grounds)))
        return Deduction(argument, marked(state, finding.cells, finding.value))

    def _findings(self, state: State) -> Iterator[Finding]:
        for number, cells in self.places.items():
            free, rings = [at for at in cells if not state[at]], [at for at in cells if state[at] == RING]
            rule = Message("planning.select.one", number=number)
            if free and rings:
                yield Finding(CROSS, free, rings, [rule, Message("planning.select.taken")])
            elif len(free) == 1:
                crossed = [at for at in cells if state[at]]
                yield Finding(RING, free, crossed, [rule, Message("planning.select.last")])
        for ring in (at for at in self.numbers if self.apart and state[at] == RING):
            if free := [at for at in squares.neighbours(ring, self.width, corners=False) if not state[at]]:
                beside = Message("planning.select.beside", cell=self.words.cells[ring])
                yield Finding(CROSS, free, [ring], [Message("planning.select.apart"), beside])
        for total in self.totals:
            yield from self._from_total(state, total)

    def _from_total(self, state: State, total: Total) -> Iterator[Finding]:
        free = [at for at in total.cells if not state[at]]
        rings = [at for at in total.cells if state[at] == RING]
        circled = sum(self.numbers[at] for at in rings)
        left, grounds, reasons = total.value - circled, [*rings, total.shown_at], [total.message("total")]
        reasons += [Message("planning.select.so_far", total=circled)] * bool(rings)
        if too_large := [at for at in free if self.numbers[at] > left]:
            why = Message("planning.select.too_large" if left else "planning.select.full", left=left)
            yield Finding(CROSS, too_large, grounds, [*reasons, why])
        if not (total.is_exact and left):
            return
        some = (way for count in range(len(free)) for way in combinations(free, count + 1))
        sums = {way: sorted(self.numbers[at] for at in way) for way in some}
        ways = {way: its for way, its in sums.items() if sum(its) == left and len(set(its)) == len(its)}
        listed = f" {self.words.say('planning.or')} ".join(
            dict.fromkeys(" + ".join(map(str, its)) for its in ways.values())
        )
        reasons.append(Message("planning.select.ways", left=left, ways=listed))
        for value, cells in (
            (RING, [at for at in free if all(at in way for way in ways)]),
            (CROSS, [at for at in free if not any(at in way for way in ways)]),
        ):
            if cells:
                yield Finding(value, cells, grounds, reasons)
