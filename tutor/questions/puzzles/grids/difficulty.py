"""How hard some deductions are to follow, and a shorter way to the same end."""

from collections.abc import Sequence

from tutor.questions.puzzles.grids.clues import ON_PLACES, Clue, Layout
from tutor.questions.puzzles.grids.deducing import Deduction, Solver, clues_used


def is_a_leap(step: Deduction, clues: Sequence[Clue], layout: Layout) -> bool:
    """It takes cases: an "either" about someone not yet known, or another clue used by elimination."""
    kind = clues[step.clue].kind if 0 <= step.clue < len(clues) else ""
    if kind in ("distinct", "differs", "neither"):
        return not all(one.belongs for one in step.given)
    if kind in ON_PLACES:
        by_crosses = not all(one.belongs for one in step.given)
        return by_crosses and (len(step.given) > 1 or (step.finding.belongs and layout.size > 3))
    if kind != "either":
        return False
    who = clues[step.clue].items[0]
    return who not in layout.people and not any(one.belongs and one.item == who for one in step.given)


def effort(steps: Sequence[Deduction]) -> int:
    """How many facts it takes to tell them: what each finds, and what a clue needs in order to give it."""
    return sum(1 + len(step.given) * (step.rule == "clue") for step in steps)


def shortened(proof: list[Deduction], layout: Layout, clues: Sequence[Clue], key: Clue) -> list[Deduction]:
    """Without the detours of any clue that the key can do without."""
    wanted = {step.finding for step in proof if step.finding.belongs and step.finding.item in key.items}
    unused: set[int] = set()
    for at in clues_used(proof, clues):
        other = Solver(layout, clues, unused={*unused, at}).proof_of(key)
        is_plain = not any(is_a_leap(step, clues, layout) for step in other)
        if wanted <= {step.finding for step in other} and is_plain and effort(other) < effort(proof):
            proof, unused = other, {*unused, at}
    return proof
