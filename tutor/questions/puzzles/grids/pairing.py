"""A clue on order that fits in one way only places both its things, and a proof must say so."""

from collections.abc import Sequence
from dataclasses import replace

from tutor.questions.puzzles.grids.clues import ON_PLACES, Clue, Layout, allowed
from tutor.questions.puzzles.grids.deducing import Deduction, Finding
from tutor.questions.puzzles.grids.tracing import is_given


def paired(layout: Layout, clues: Sequence[Clue], claim: Clue, proof: Sequence[Deduction]) -> list[Deduction]:
    """Without the steps that the second place makes idle."""
    steps, placed = list[Deduction](), dict[int, Finding]()
    for step in proof:
        if step.rule == "clue" and clues[step.clue].kind in ON_PLACES:
            step = replace(step, given=tuple(placed.get(one.item, one) for one in step.given))
            step = replace(step, also=_other_place(layout, clues[step.clue], step))
        placed |= {one.item: one for one in step.findings if one.belongs}
        steps.append(step)
    wanted = [placed[item] for item in claim.items if item in placed]
    for at in reversed(range(len(steps))) if any(step.also for step in steps) else ():
        if _proves(layout, fewer := [*steps[:at], *steps[at + 1 :]], wanted):
            steps = fewer
    return steps


def _other_place(layout: Layout, clue: Clue, step: Deduction) -> Finding | None:
    if not (step.finding.belongs and len(step.given) == 1) or step.given[0].belongs:
        return None
    [crosses] = step.given
    open_to = {step.finding.item: step.finding.columns, crosses.item: layout.anywhere & ~crosses.columns}
    limits = allowed(clue.kind, layout.size, tuple(open_to[item] for item in clue.items))
    left = limits[clue.items.index(crosses.item)] & open_to[crosses.item]
    return Finding(crosses.item, left, True) if left.bit_count() == 1 else None


def _proves(layout: Layout, steps: Sequence[Deduction], wanted: Sequence[Finding]) -> bool:
    needs = [*(step.given for step in steps), wanted]
    return all(is_given(layout, steps[:at], one) for at, its in enumerate(needs) for one in its)
