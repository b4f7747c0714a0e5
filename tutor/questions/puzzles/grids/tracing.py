"""The clues that a mark of the grid goes back to."""

from collections.abc import Sequence

from tutor.questions.puzzles.grids.clues import Layout, members
from tutor.questions.puzzles.grids.deducing import Deduction, Finding


def steps_giving(layout: Layout, steps: Sequence[Deduction], finding: Finding) -> set[int]:
    return {
        next(at for at, step in enumerate(steps) if _gives(layout, step.finding, finding, column))
        for column in members(finding.columns)
    }


def clues_behind(layout: Layout, steps: Sequence[Deduction], finding: Finding) -> set[int]:
    clues: set[int] = set()
    for at in steps_giving(layout, steps, finding):
        clues |= {steps[at].clue} - {-1}
        for given in steps[at].given:
            clues |= clues_behind(layout, steps[:at], given)
    return clues


def _gives(layout: Layout, found: Finding, wanted: Finding, column: int) -> bool:
    """A yes brings a no to the rest of its row, and of its column."""
    is_there = bool(found.columns >> column & 1)
    if wanted.belongs:
        return found == wanted
    if found.item == wanted.item:
        return is_there != found.belongs
    return found.belongs and is_there and layout.group_of(found.item) == layout.group_of(wanted.item)
