"""The interface of every rule game."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from random import Random
from typing import Literal, Protocol

from tutor.base.messages import Messages
from tutor.games.board import Board, State

LEVELS = (0, 1, 2, 3)
Kind = Literal["execution", "planning"]
Skill = Literal["picturing", "symbols", "tracking", "elimination", "clues"]  # in the order of the menu


@dataclass(frozen=True)
class Reference:
    answer: tuple[str, ...]
    process: tuple[str, ...]


@dataclass(frozen=True)
class Written:
    """An instance for a language model, which has the rules but no board."""

    problem: str
    output: str  # what "answer" and "process" must hold, exactly enough to be matched letter for letter
    references: tuple[Reference, ...]  # every legitimate one


@dataclass(frozen=True)
class Instance:
    rules: tuple[str, ...]  # the same for every instance of a game's level
    clues: tuple[str, ...]  # what this instance says that its board does not
    board: Board
    start: State
    written: Written


@dataclass(frozen=True)
class Step:
    move: str  # in words, without giving away what it does
    state: State  # after it
    rule: str  # why that is the state
    reasons: Mapping[int, str] = field(default_factory=dict)  # for a cell, the part of the rule that sets it
    focus: tuple[int, ...] = ()  # the cells that the move names
    shown: tuple[int, ...] = ()  # and those of the exhibit
    hint: str = ""  # in place of a rule that gives the state away


@dataclass(frozen=True)
class Exhibit:
    """A second board, which is read and never changed."""

    caption: str
    board: Board
    state: State


@dataclass(frozen=True)
class Execution(Instance):
    """The moves are given, and the player says what they do."""

    steps: tuple[Step, ...]
    rewritten: bool = False  # each state is entered afresh, and not by changing the one before
    shows_before: bool = True  # whether a move needs the state before it in view
    exhibit: Exhibit | None = None


@dataclass(frozen=True)
class Sketch:
    """A clash, pencilled over the board."""

    state: State  # the one that it is about
    values: Mapping[int, str] = field(default_factory=dict)  # that would follow, in cells that are empty
    order: Mapping[int, int] = field(default_factory=dict)  # the number that the words give to a cell
    lines: tuple[tuple[int, int], ...] = ()  # from a piece to a cell that it attacks
    dashed: tuple[tuple[int, int], ...] = ()  # and to one that it rules out only by sharing its region


@dataclass(frozen=True)
class Argument:
    """A deduction or a clash."""

    conclusion: str
    reasons: tuple[str, ...]  # the rules and clues that it rests on, in words
    cells: tuple[int, ...]  # that it is about
    grounds: tuple[int, ...] = ()  # the other cells that it rests on
    sketch: Sketch | None = None


@dataclass(frozen=True)
class Deduction:
    argument: Argument
    state: State  # with the deduction made


@dataclass(frozen=True)
class Verdict:
    complete: bool  # it is an answer, right or wrong
    wrong: tuple[int, ...]  # the entries that differ from the nearest solution
    clash: Argument | None  # why no solution has these entries; None if one has

    @property
    def solved(self) -> bool:
        return self.complete and self.clash is None


class Solver(Protocol):
    def judge(self, state: State) -> Verdict: ...

    def hint(self, state: State) -> Deduction:
        """The easiest next deduction, in a state that is neither solved nor a dead end."""
        ...


@dataclass(frozen=True)
class Planning(Instance):
    """The goal is given, and the player finds the moves: each puts a value in a cell."""

    solver: Solver


@dataclass(frozen=True)
class Game:
    """Its name and summary are `games.name.<id>` and `games.about.<id>`."""

    id: str  # it is stored with every result, so it never changes
    kind: Kind
    skill: Skill
    # From a level. What is drawn from the random source must not depend on the language.
    generate: Callable[[int, Random, Messages], Execution | Planning]

    def instance(self, level: int, seed: int | str, say: Messages) -> Execution | Planning:
        return self.generate(level, Random(f"{self.id}/{level}/{seed}"), say)
