"""The clues that a mark of the grid goes back to."""

from collections.abc import Sequence
from dataclasses import replace

from tutor.questions.puzzles.grids.clues import ON_PLACES, Clue, Layout, allowed, members
from tutor.questions.puzzles.grids.deducing import Deduction, Finding, Sheet


def _steps_giving(layout: Layout, steps: Sequence[Deduction], finding: Finding) -> set[int]:
    return {
        next(at for at, step in enumerate(steps) if _step_gives(layout, step, finding, column))
        for column in members(finding.columns)
    }


def is_given(layout: Layout, steps: Sequence[Deduction], finding: Finding) -> bool:
    return all(any(_step_gives(layout, one, finding, at) for one in steps) for at in members(finding.columns))


def grounds_of(layout: Layout, steps: Sequence[Deduction], at: int) -> set[int]:
    """The earlier steps that one takes its marks from."""
    return {one for given in steps[at].given for one in _steps_giving(layout, steps[:at], given)}


def chain_by_chain(layout: Layout, steps: Sequence[Deduction]) -> list[Deduction]:
    """Each step as soon after its grounds as it can be, so that no two chains are interleaved."""
    told: list[int] = []

    def tell(at: int) -> None:
        if at not in told:
            for ground in sorted(grounds_of(layout, steps, at), key=lambda one: not steps[one].given):
                tell(ground)
            told.append(at)

    leaned_on = {ground for at in range(len(steps)) for ground in grounds_of(layout, steps, at)}
    for at in (at for at in range(len(steps)) if at not in leaned_on):
        tell(at)
    return [steps[at] for at in told]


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
    ticks = [one for step in earlier for one in step.findings if one.belongs]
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


def placed_earlier(claim: Clue, steps: Sequence[Deduction]) -> list[Finding]:
    """The part of a claim that is settled before the last step."""
    return [one for step in steps[:-1] for one in step.findings if one.belongs and one.item in claim.items]


def _step_gives(layout: Layout, step: Deduction, wanted: Finding, column: int) -> bool:
    return any(_gives(layout, found, wanted, column) for found in step.findings)


def _gives(layout: Layout, found: Finding, wanted: Finding, column: int) -> bool:
    """A yes brings a no to the rest of its row, and of its column."""
    is_there = bool(found.columns >> column & 1)
    if wanted.belongs:
        return found == wanted
    if found.item == wanted.item:
        return is_there != found.belongs
    return found.belongs and is_there and layout.group_of(found.item) == layout.group_of(wanted.item)


def pinned_by(layout: Layout, clue: Clue, step: Deduction) -> Finding | None:
    """Another item of the clue that is left one column on the way, which is the step that decides."""
    if (
        step.rule != "clue"
        or clue.kind not in ("before", "just_before", "two_before", "distinct")
        or not step.given
    ):
        return None
    sheet = Sheet(layout)
    for one in step.given:
        sheet.mark(one)
    before = tuple(sheet.open_to[item] for item in clue.items)
    found = {one.item for one in step.findings}
    for item, was, may in zip(clue.items, before, allowed(clue.kind, layout.size, before), strict=True):
        left = was & may
        is_in_the_way = clue.kind != "distinct" or left & step.finding.columns
        if item not in found and was.bit_count() > 1 and left.bit_count() == 1 and is_in_the_way:
            return replace(step.finding, item=item, columns=left, belongs=True)
    return None


def taken_column(layout: Layout, clue: Clue, steps: Sequence[Deduction]) -> Finding | None:
    """Where a broken clue on places sends one of its things, if a step has put another there."""
    *earlier, last = steps
    ticks = [one for one in last.given if one.belongs]
    if clue.kind not in ON_PLACES or len(ticks) != 1:
        return None
    [item] = set(clue.items) - {ticks[0].item}
    open_to = tuple(layout.anywhere if one == item else ticks[0].columns for one in clue.items)
    columns = allowed(clue.kind, layout.size, open_to)[clue.items.index(item)]
    is_taken = any(
        one.belongs and one.columns == columns and layout.group_of(one.item) == layout.group_of(item)
        for step in earlier
        for one in step.findings
    )
    return Finding(item, columns, True) if is_taken else None
