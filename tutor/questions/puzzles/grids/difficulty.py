"""How hard some deductions are to follow, and a shorter way to the same end."""

from collections.abc import Sequence

from tutor.model.brevity import REASON_WORDS
from tutor.questions.puzzles.grids.clues import Clue, Layout
from tutor.questions.puzzles.grids.deducing import Deduction, Finding, Solver, clues_used
from tutor.questions.puzzles.grids.tracing import is_soon_traced, marks_before_the_last_clue, marks_for

# In words: what a reason has besides its marks and its clue, a person named by a thing, and a clue's verbs.
_FRAME, _THING = 10, 5
_CLUE_WORDS = {"same": 4, "neither": 8, "distinct": 14, "either": 13, "if": 10}
_ON_PLACES = ("before", "just_before", "two_before", "next")


def is_a_leap(step: Deduction, clues: Sequence[Clue], layout: Layout) -> bool:
    """It takes cases: an "either" about someone not yet known, or another clue used by elimination."""
    kind = clues[step.clue].kind if 0 <= step.clue < len(clues) else ""
    if kind in ("distinct", "differs", "neither"):
        return not all(one.belongs for one in step.given)
    if kind in _ON_PLACES:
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
    """Whether a reason has room for an argument: each mark with its clues, or else the clue that decides.

    Words are reckoned, and not counted, so that every language draws the same grid.
    """

    def subject(item: int) -> int:
        return 1 if item in layout.people else _THING

    def words(*marks: Finding) -> int:
        return sum(
            (subject(one.item) if layout.ordered else 1) + 4 * one.columns.bit_count() + (not one.belongs)
            for one in marks
        )

    def quoted(step: Deduction) -> int:
        clue = clues[step.clue]
        named = clue.items if clue.kind in _ON_PLACES else clue.items[:1]
        return _CLUE_WORDS.get(clue.kind, 5) + sum(map(subject, named))

    last, marks = proof[-1], marks_for(layout, clues, key, proof)
    room = REASON_WORDS - _FRAME - words(last.finding)
    if is_soon_traced(layout, proof, marks) and words(*marks) + 3 * len(marks) <= room + 4:
        return True
    if last.rule == "clue":
        return words(*marks) + quoted(last) <= room
    if known := marks_before_the_last_clue(layout, clues, key, proof):
        return words(*known, proof[-2].finding) + quoted(proof[-2]) + 3 <= room
    return False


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
