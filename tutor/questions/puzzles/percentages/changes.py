"""A series of rises and falls, each a signed share of the value before it."""

from collections.abc import Sequence
from fractions import Fraction
from functools import reduce
from itertools import accumulate

from tutor.questions.kit.reckoning import Amount
from tutor.questions.kit.sheet import Sheet
from tutor.questions.kit.sketches import Sketch, chain

# Things that rise and fall, each with the step of its usual sizes.
CHANGING = {"coat": 20, "gym": 50, "museum": 400, "rent": 100, "orchard": 40, "shares": 300}


def values_after(start: Amount, changes: Sequence[Fraction]) -> list[Fraction]:
    return list(accumulate(changes, lambda now, by: now * (1 + by), initial=Fraction(start)))


def direction(change: Amount) -> str:
    return "up" if change > 0 else "down"


def at_change(sheet: Sheet, change: Fraction, **values: object) -> Sheet:
    return sheet.knowing(direction(change), rate=abs(100 * change), share=abs(change), **values)


def net_change(sheet: Sheet, level: Fraction) -> str:
    """What leads from 100 to that level."""
    return at_change(sheet, level / 100 - 1).phrase("no_change" if level == 100 else "net_change")


def _in_order(sheet: Sheet, clauses: Sequence[str]) -> str:
    if sheet.spec.plain:
        return sheet.words.in_turn(clauses)
    return reduce(lambda one, another: sheet.phrase("one_then_another", one=one, another=another), clauses)


def walk(sheet: Sheet, start: Amount, changes: Sequence[Fraction]) -> tuple[list[Fraction], Sketch]:
    """Words the changes as the story tells them, as the method works them, and in brief."""
    values = values_after(start, changes)
    steps = [
        at_change(sheet, by, time=time, before=before, after=after, gap=abs(after - before))
        for by, time, before, after in zip(changes, sheet.several("times"), values, values[1:], strict=False)
    ]
    sheet.know(
        value=values,
        start=start,
        end=values[-1],
        previous=values[-2],
        told=" ".join(step("later" if at else "first") for at, step in enumerate(steps)),
        worked="|".join(step("step") for step in steps),
        briefly=_in_order(sheet, [step.phrase("brief") for step in steps]),
        first_step=steps[0].phrase("brief"),
        shifts=[step.phrase("shifts") for step in steps],
        shift=[step.phrase("a_shift") for step in steps],
        time_before=sheet.several("times")[len(steps) - 2],
        last_time=steps[-1]["time"],
        last_shift=steps[-1].phrase("a_shift"),
        onwards="".join(step.phrase("lastly") for step in steps[2:]),
        signed=" ".join(step.phrase("term") for step in steps),
    )
    return values, chain("|".join(["{start}", *(step.phrase("arrow") for step in steps)]))
