"""The clues that a mark of the grid goes back to."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from tutor.questions.puzzles.grids.clues import Clue, Layout, members
from tutor.questions.puzzles.grids.deducing import Deduction, Finding

_MOST_BEHIND = 2  # clues that are cited for one mark: a longer list is no argument
_MOST_TOLD = 3  # steps before the last, where there is no room for all


def _steps_giving(layout: Layout, steps: Sequence[Deduction], finding: Finding) -> set[int]:
    return {
        next(at for at, step in enumerate(steps) if _gives(layout, step.finding, finding, column))
        for column in members(finding.columns)
    }


def clues_behind(layout: Layout, steps: Sequence[Deduction], finding: Finding) -> set[int]:
    clues: set[int] = set()
    for at in _steps_giving(layout, steps, finding):
        clues |= {steps[at].clue} - {-1}
        for given in steps[at].given:
            clues |= clues_behind(layout, steps[:at], given)
    return clues


def marks_used(layout: Layout, clues: Sequence[Clue], steps: Sequence[Deduction]) -> list[Finding]:
    """What the last step takes from the others, each cross by the tick that brought it, if one did."""
    *earlier, last = steps
    ticks = [step.finding for step in earlier if step.finding.belongs]
    needs_crosses = last.rule == "clue" and clues[last.clue].kind not in ("same", "either")
    grounds = []
    for given in last.given:
        own = [tick for tick in ticks if tick.item == given.item]
        mates = [
            tick
            for tick in ticks
            if layout.group_of(tick.item) == layout.group_of(given.item) and tick.columns & given.columns
        ]
        if given.belongs or own:
            grounds += [given] if given.belongs else own
        elif needs_crosses:  # several ticks as well would bury the crosses, which the grid shows anyway
            grounds += [*mates, given] if len(mates) == 1 else [given]
        else:
            crosses = given.columns & ~sum(tick.columns for tick in mates)
            grounds += [*mates, replace(given, columns=crosses)] if crosses else mates
    return list(dict.fromkeys(grounds))


def crosses_of(step: Deduction) -> list[Finding]:
    """The other cells of the row, or of the column, that leave a last one."""
    return [Finding(one.item, 1 << column, False) for one in step.given for column in members(one.columns)]


def placed_earlier(claim: Clue, steps: Sequence[Deduction]) -> list[Finding]:
    """The part of a claim that is settled before the last step."""
    return [one.finding for one in steps[:-1] if one.finding.belongs and one.finding.item in claim.items]


def marks_for(
    layout: Layout, clues: Sequence[Clue], claim: Clue, steps: Sequence[Deduction]
) -> list[Finding]:
    """All that the last step needs in order to settle a claim."""
    return list(dict.fromkeys([*marks_used(layout, clues, steps), *placed_earlier(claim, steps)]))


def marks_before_the_last_clue(
    layout: Layout, clues: Sequence[Clue], claim: Clue, steps: Sequence[Deduction]
) -> list[Finding]:
    """Where a clue brings about the final elimination, what the two need. Otherwise nothing."""
    *earlier, last = steps
    marks = marks_for(layout, clues, claim, steps)
    is_deduced = earlier[-1].rule == "clue" and earlier[-1].given  # and not merely copied from the clue
    if last.rule == "clue" or not is_deduced or earlier[-1].finding not in marks:
        return []
    marks.remove(earlier[-1].finding)
    return list(dict.fromkeys([*marks_used(layout, clues, earlier), *marks]))


def last_stretches(
    layout: Layout, clues: Sequence[Clue], claim: Clue, steps: Sequence[Deduction]
) -> Iterator[tuple[list[Finding], list[Deduction]]]:
    """Ever more of the steps that lead up to the last, each time after the marks that they start from."""
    marks, told = marks_for(layout, clues, claim, steps), set[int]()
    while marks and len(told) < _MOST_TOLD:
        told.add(at := max(one for mark in marks for one in _steps_giving(layout, steps, mark) - told))
        needed = dict.fromkeys([*marks_used(layout, clues, steps[: at + 1]), *marks])
        marks = [mark for mark in needed if _steps_giving(layout, steps, mark) - told]
        yield _merged(marks), [steps[one] for one in sorted(told)]


def _merged(marks: Sequence[Finding]) -> list[Finding]:
    """The crosses of a row are told together."""
    rows: dict[tuple[int, bool], int] = {}
    for mark in marks:
        rows[mark.item, mark.belongs] = rows.get((mark.item, mark.belongs), 0) | mark.columns
    return [Finding(item, columns, belongs) for (item, belongs), columns in rows.items()]


def is_soon_traced(layout: Layout, steps: Sequence[Deduction], marks: Sequence[Finding]) -> bool:
    return all(len(clues_behind(layout, steps, mark)) <= _MOST_BEHIND for mark in marks)


def _gives(layout: Layout, found: Finding, wanted: Finding, column: int) -> bool:
    """A yes brings a no to the rest of its row, and of its column."""
    is_there = bool(found.columns >> column & 1)
    if wanted.belongs:
        return found == wanted
    if found.item == wanted.item:
        return is_there != found.belongs
    return found.belongs and is_there and layout.group_of(found.item) == layout.group_of(wanted.item)
