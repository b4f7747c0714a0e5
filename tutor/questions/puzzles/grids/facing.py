"""A clue that joins two things looks like a converse when it is used from its second half to its first."""

from collections.abc import Sequence
from dataclasses import replace

from tutor.questions.puzzles.grids.clues import Clue, Layout
from tutor.questions.puzzles.grids.deducing import Deduction


def runs_backwards(layout: Layout, clues: Sequence[Clue], step: Deduction) -> bool:
    if step.rule != "clue" or step.clue >= len(clues) or not step.finding.belongs:
        return False
    clue = clues[step.clue]
    is_of_things = clue.kind == "same" and all(item in layout.things for item in clue.items)
    return is_of_things and step.finding.item == clue.items[0]


def facing(layout: Layout, clues: Sequence[Clue], proof: Sequence[Deduction]) -> list[Clue]:
    """Each such clue, said in the direction in which the proof takes it."""
    turned = {step.clue for step in proof if runs_backwards(layout, clues, step)}
    return [replace(clue, items=clue.items[::-1]) if at in turned else clue for at, clue in enumerate(clues)]
