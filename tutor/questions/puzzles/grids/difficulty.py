"""How hard some deductions are to follow, and a shorter way to the same end."""

from collections.abc import Sequence

from tutor.model.brevity import REASON_WORDS
from tutor.questions.puzzles.grids.clues import Clue, Layout
from tutor.questions.puzzles.grids.deducing import Deduction, Finding, Solver, clues_used
from tutor.questions.puzzles.grids.tracing import clues_behind, crosses_of, marks_used, placed_earlier

_MOST_BEHIND = 4  # clues that are cited for one mark
_MOST_POOLED = 3  # marks that share one list of clues


def is_a_leap(step: Deduction, clues: Sequence[Clue], layout: Layout) -> bool:
    """It takes cases: an "either" about someone not yet known, or another clue used by elimination."""
    kind = clues[step.clue].kind if 0 <= step.clue < len(clues) else ""
    if kind in ("distinct", "differs", "neither"):
        return not all(one.belongs for one in step.given)
    if kind in ("before", "just_before", "two_before", "next"):
        by_crosses = not all(one.belongs for one in step.given)
        return by_crosses and (len(step.given) > 1 or (step.finding.belongs and layout.size > 3))
    if kind != "either":
        return False
    who = clues[step.clue].items[0]
    return who not in layout.people and not any(one.belongs and one.item == who for one in step.given)


def effort(steps: Sequence[Deduction]) -> int:
    """How many facts it takes to tell them: what each finds, and what a clue needs in order to give it."""
    return sum(1 + len(step.given) * (step.rule == "clue") for step in steps)


def ends_tellably(proof: Sequence[Deduction], layout: Layout, clues: Sequence[Clue], key: Clue) -> bool:
    """Whether a reason has room for the last deduction, with each mark that it needs and that mark's clues.

    Words are reckoned, and not counted, so that every language draws the same grid.
    """

    def words(mark: Finding) -> int:
        subject = 1 if mark.item in layout.people or not layout.ordered else 5
        return subject + 4 * mark.columns.bit_count() + (not mark.belongs)

    def cited(mark: Finding) -> int:
        count = len(clues_behind(layout, proof, mark))
        return REASON_WORDS if count > _MOST_BEHIND else 2 + count + (count > 1)

    last, others, marks = proof[-1], placed_earlier(key, proof), marks_used(layout, clues, proof)
    closing = 8 + words(last.finding) + sum(words(one) + cited(one) for one in others)
    ways = [closing + sum(words(one) + cited(one) for one in marks)]
    if last.rule != "clue":
        rivals = sum(2 + cited(one) for one in crosses_of(last))
        ways.append(closing + words(last.finding) + rivals)
    if len(pooled := {*marks, *others}) <= _MOST_POOLED:
        citing = 5 + len(clues_used(proof[:-1], clues))
        ways.append(citing + sum(words(one) + 1 for one in pooled) + 9 + words(last.finding))
    return min(ways) <= REASON_WORDS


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
