"""Why a fact is certainly true or false, as a short list of cases that a student can check."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import islice, pairwise, permutations
from typing import Literal

from tutor.explain.methods.line_up import lines_of
from tutor.questions.puzzles.ordering.board import Board
from tutor.questions.puzzles.ordering.facts import Cases, Fact, Pattern, Space, people_in

MOST_CASES = 2  # that an argument ends in: a tutor would look for another way before listing more
MOST_ON_THE_WAY = 3  # cases that a solution writes out, rather than take two clues at once
MOST_IN_A_STRIDE = 2  # clues
_MOST_UNSHOWN = 3  # clues whose cases a reason gives without the way to them
_FORCED_TRIED = 4
_ON_ORDER = ("before", "just_before")
_TOO_MANY = 9  # beyond this, one step is as hard as another


@dataclass(frozen=True)
class Argument:
    """Either `clues` leave only these cases, each of which settles the fact; or supposing the opposite as
    well leaves only these, each of which breaks the clue `broken`."""

    clues: tuple[int, ...]
    broken: int | None
    people: tuple[int, ...]
    cases: tuple[Pattern, ...]
    relative: bool  # the cases give only the order of those people, not their places
    # The cases are then no alternatives, but lines that all hold. Nobody can come inside a block.
    together: Literal["lines", "blocks", ""] = ""


def argument_for(board: Board, fact: Fact, *, discreet: bool) -> Argument | None:
    """The one with the fewest cases. A discreet one starts from the opposite, so it shows no solution."""
    found = [] if discreet else list(_forwards(board, fact))
    found += _by_cases(board, fact, board.core(fact)[::-1])
    found += islice(_forced(board, fact.denial if board.fits("follows", fact) else fact), _FORCED_TRIED)

    def effort(one: Argument) -> int:
        """A supposition is as much to keep in mind as one more case, and so is a search for room."""
        return len(one.cases) + (one.broken is not None) + lacks_room(board, one)

    return min(found, key=effort, default=None)


def lacks_room(board: Board, argument: Argument) -> bool:
    """The broken clue is about people who have no place yet."""
    if argument.broken is None or len(argument.people) >= board.space.size - 1:
        return False
    return len(set(board.clues[argument.broken].who) - set(argument.people)) > 1


def turned_rule(board: Board, fact: Fact) -> tuple[int, int] | None:
    """A clue that denies the "then" of a rule, and that rule, where the fact just denies its "if"."""
    where, clues = board.space.where, board.clues
    for at, rule in permutations(core := board.core(fact), 2):
        if len(core) == 2 and clues[rule].kind == "if":
            condition, consequence = clues[rule].parts
            if where(fact) == where(condition.denial) and not where(clues[at]) & where(consequence):
                return at, rule
    return None


def used_backwards(board: Board, clues: Sequence[int]) -> tuple[list[int], int] | None:
    """Where some of the clues deny the "then" of another: those, and that rule."""
    space = board.space
    for rule in (at for at in clues if board.clues[at].kind == "if"):
        others = [at for at in clues if at != rule]
        if not space.meeting(board.clues[at] for at in others) & space.where(board.clues[rule].parts[1]):
            return others, rule
    return None


def argument_for_key(board: Board, fact: Fact) -> Argument | None:
    """From the clues to the fact. Only what is false may be shown by trying it out, and then briefly."""
    core = board.core(fact)
    if (chained := lined_up([board.clues[at] for at in core], core)) and chained.together == "lines":
        return chained
    if forward := min(_forwards(board, fact), key=lambda one: len(one.cases), default=None):
        return forward
    tried = None if board.fits("follows", fact) else argument_for(board, fact, discreet=True)
    if not tried or len(tried.clues) > MOST_IN_A_STRIDE:
        return None
    return tried if len(steps_to(board, tried, fact, MOST_ON_THE_WAY)) >= len(tried.clues) else None


def _forwards(board: Board, fact: Fact) -> Iterator[Argument]:
    """Those that a reason can tell: two clues at once, or else where things stood before the last clue."""
    for argument in _by_cases(board, fact, [None]):
        if len(argument.clues) > MOST_IN_A_STRIDE:
            steps = steps_to(board, argument)
            taken = [0, *(len(step.clues) for step in steps)]
            strides = [after - before for before, after in pairwise(taken)]
            if strides[-1] > 1 or max(strides) > MOST_IN_A_STRIDE:
                continue
            if _has_a_leap(board, argument, steps):
                continue
            most = MOST_IN_A_STRIDE if used_backwards(board, steps[-2].clues) else _MOST_UNSHOWN
            if len(steps[-2].clues) > most and not steps[-2].together:
                continue
            # Two cases that become two others could only be asserted.
            are_two = [len(one.cases) > 1 and not one.together for one in steps[-2:]]
            if all(are_two) and surviving(board, steps[-2], argument, fact) is None:
                continue
        yield argument


def _has_a_leap(board: Board, argument: Argument, steps: Sequence[Argument]) -> bool:
    """After the first step, one that hides a search: two clues at once, or a gap between loose blocks."""
    if steps[-2].together:
        [last] = set(argument.clues) - set(steps[-2].clues)
        if board.clues[last].kind == "gap":
            return True
    if len(argument.clues) - len(steps[0].clues) < len(steps):
        return False
    finer = steps_to(board, argument, most=MOST_ON_THE_WAY)
    return len(argument.clues) - len(finer[0].clues) >= len(finer)


def surviving(board: Board, before: Argument, argument: Argument, fact: Fact) -> int | None:
    """Which of two earlier cases the whole argument leaves, if that case alone settles the fact."""
    if before.together or len(before.cases) != 2:
        return None
    space, allowed = board.space, board.space.meeting(board.clues[at] for at in argument.clues)
    each = [space.in_order(case) if before.relative else space.matching(case) for case in before.cases]
    left = [at for at, cases in enumerate(each) if cases & allowed]
    return left[0] if len(left) == 1 and each[left[0]] & space.where(fact) in (0, each[left[0]]) else None


def _by_cases(board: Board, fact: Fact, to_break: Sequence[int | None]) -> Iterator[Argument]:
    space, core = board.space, board.core(fact)
    opposite = fact.denial if board.fits("follows", fact) else fact
    for broken in to_break:
        clues = tuple(at for at in core if at != broken)
        taken = [*([] if broken is None else [opposite]), *(board.clues[at] for at in clues)]
        excluded = space.where(opposite if broken is None else board.clues[broken])
        people, allowed = people_in(taken), space.meeting(taken)
        views = (False, True) if fact.kind == "at" else (True, False)
        # Of a clue about places, the order alone would hide why no other is left.
        is_placed = space.ring or len(people) == space.size or any(one.kind not in _ON_ORDER for one in taken)
        for relative in (False,) if is_placed else views:
            ways = _orders(space, allowed, people) if relative else _placings(space, allowed, people)
            cases = tuple(islice(ways, MOST_CASES + 1))
            covered = [space.in_order(case) if relative else space.matching(case) for case in cases]
            if broken is None and not all(each & board.cases for each in covered):
                continue  # it would end on a "possibility" that another clue rules out
            if 0 < len(cases) <= MOST_CASES and not any(each & excluded for each in covered):
                yield Argument(clues, broken, people, cases, relative)


def _forced(board: Board, supposed: Fact) -> Iterator[Argument]:
    """From a supposition, each clue in turn leaves one place for whoever it names, until one is broken."""
    space, ways = board.space, deque[tuple[int, ...]]([()])
    while ways:
        clues = ways.popleft()
        taken = [supposed, *(board.clues[at] for at in clues)]
        people = people_in(taken)
        cases = tuple(islice(_placings(space, space.meeting(taken), people), 2))
        if len(cases) == 1:
            rest = [at for at in range(len(board.clues)) if at not in clues]
            for at in rest:
                if not space.matching(cases[0]) & space.where(board.clues[at]):
                    yield Argument(clues, at, people, cases, False)
            ways += ((*clues, at) for at in rest if not set(board.clues[at].who) <= set(people))


def is_quickly_refuted(board: Board, fact: Fact) -> bool:
    """A wrong option is worth one case, or two that a clue or so gives at a glance."""
    argument = argument_for(board, fact, discreet=True)
    return argument is not None and (len(argument.cases) == 1 or len(argument.clues) <= 1)


def trail(
    board: Board, clues: Sequence[int], supposed: Fact | None = None, most: int = MOST_CASES
) -> list[Argument]:
    """What is left after each clue, in the easiest order, wherever that is little enough to draw."""
    space, given = board.space, [supposed] if supposed else []

    def after(taken: tuple[int, ...]) -> Argument:
        facts = [*given, *(board.clues[at] for at in taken)]
        people = people_in(facts)
        cases = islice(_placings(space, space.meeting(facts), people), _TOO_MANY)
        return lined_up(facts, taken) or Argument(taken, None, people, tuple(cases), False)

    @cache
    def effort(taken: frozenset[int]) -> int:
        step = after(tuple(taken))
        return len(step.cases) ** (1 if step.together else 2)

    def total_effort(order: Sequence[int]) -> int:
        return sum(effort(frozenset(order[:count])) for count in range(1, len(order)))

    order = min(permutations(clues), key=total_effort)
    steps = (after(order[: count + 1]) for count in range(len(order)))
    return [step for step in steps if len(step.cases) <= most or step.together]


def steps_to(
    board: Board, argument: Argument, supposed: Fact | None = None, most: int = MOST_CASES
) -> list[Argument]:
    """The trail that ends in the argument's own cases."""
    steps = [
        one
        for one in trail(board, argument.clues, supposed, most)
        if len(one.clues) < len(argument.clues) and (one.relative or not argument.relative)
    ]
    cases = tuple(as_first_drawn(board.space, steps, case) for case in argument.cases)
    return [*steps, replace(argument, cases=cases)]


def supposed_alone(board: Board, supposed: Fact, steps: Sequence[Argument]) -> list[Argument]:
    """The one case that a supposition gives before any clue, unless the steps begin with it."""
    space = board.space
    cases = tuple(islice(_placings(space, space.where(supposed), supposed.who), 2))
    is_new = bool(steps) and bool(steps[0].clues)
    return [Argument((), None, supposed.who, cases, False)] if is_new and len(cases) == 1 else []


def as_first_drawn(space: Space, steps: Sequence[Argument], case: Pattern) -> Pattern:
    """A table stays as the first step drew it."""
    if not (space.ring and steps):
        return case
    first = case.index(steps[0].people[0])
    return (*case[first:], *case[:first])


def is_easily_followed(board: Board, fact: Fact) -> bool:
    return argument_for_key(board, fact) is not None


def lined_up(facts: Sequence[Fact], clues: tuple[int, ...]) -> Argument | None:
    """Where every fact puts one person before another, or every fact puts one just before another."""
    kinds = {fact.kind for fact in facts}
    if kinds not in ({"before"}, {"just_before"}) or any(fact.negated for fact in facts):
        return None
    lines = tuple(lines_of([(fact.who[0], fact.who[1]) for fact in facts]))
    return Argument(clues, None, people_in(facts), lines, True, "lines" if "before" in kinds else "blocks")


def _placings(space: Space, allowed: Cases, people: Sequence[int]) -> Iterator[Pattern]:
    def place(cases: Cases, placed: dict[int, int]) -> Iterator[Pattern]:
        if len(placed) == len(people):
            yield tuple(placed.get(at) for at in range(space.size))
            return
        person = people[len(placed)]
        for at in range(1 if space.ring and not placed else space.size):
            if left := cases & space.at[person][at]:
                yield from place(left, {**placed, at: person})

    return place(allowed, {})


def _orders(space: Space, allowed: Cases, people: Sequence[int], start: Pattern = ()) -> Iterator[Pattern]:
    if not people:
        yield start
    for person in people:
        others = [other for other in people if other != person]
        if left := allowed & space.meeting(Fact("before", (person, other)) for other in others):
            yield from _orders(space, left, others, (*start, person))
