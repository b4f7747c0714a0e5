"""Steps in which the student moves something, watches the picture change, and then checks it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import permutations, product

from tutor.course.lessons.tasks.task import Task
from tutor.model.lesson_steps import Illustration, Reply, Setting, Work


@dataclass(frozen=True)
class Row:
    label: str
    options: tuple[str, ...]


@dataclass(frozen=True)
class Ticks:
    """The setting has a 0 or a 1 for every option, row after row."""

    rows: tuple[Row, ...]


@dataclass(frozen=True)
class Dials:
    """The setting has the position of each row's chosen option."""

    rows: tuple[Row, ...]


@dataclass(frozen=True)
class Swaps:
    """The setting lists the names' positions, in the order in which they stand."""

    names: tuple[str, ...]
    in_a_row: bool  # then the names are their own picture


@dataclass(frozen=True)
class Move:
    label: str
    icon: str
    apply: Callable[[Setting], Setting]


@dataclass(frozen=True)
class Moves:
    """The setting is of noughts and ones."""

    moves: tuple[Move, ...]


class Arranging(Task, ABC):
    controls: Ticks | Dials | Swaps | Moves
    start: Setting

    @abstractmethod
    def drawn(self, setting: Setting) -> tuple[Illustration, ...]: ...

    @abstractmethod
    def fault(self, setting: Setting) -> str:
        """The first thing that is wrong with it, if anything is."""

    def settings(self) -> Iterable[Setting]:
        match self.controls:
            case Dials(rows):
                return product(*(range(len(row.options)) for row in rows))
            case Swaps():
                return permutations(self.start)
        return product((0, 1), repeat=len(self.start))

    @cached_property
    def solution(self) -> Setting:
        """Of those that are right, the nearest to the start. Adding a tick says more than removing one."""
        nearest = sorted(
            self.settings(),
            key=lambda one: (sum(a != b for a, b in zip(one, self.start, strict=True)), -sum(one)),
        )
        return next(one for one in nearest if not self.fault(one))

    def setting(self, work: Work) -> Setting:
        return self.start if work.setting is None else work.setting

    def move(self, work: Work, setting: Setting) -> None:
        work.setting, work.checked, work.shown = setting, False, False

    def illustrations(self, work: Work) -> tuple[Illustration, ...]:
        return self.drawn(self.setting(work))

    def is_solved(self, work: Work) -> bool:
        return work.checked and not self.fault(self.setting(work))

    def reveal(self, work: Work) -> None:
        work.setting, work.checked, work.shown = self.solution, True, True

    def reply(self, work: Work) -> Reply | None:
        if not work.checked:
            return None
        fault = self.fault(self.setting(work))
        return self._wrong(fault) if fault else self._right(work, self.page.done)
