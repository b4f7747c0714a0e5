"""Amounts that grow by the same difference, or by the same factor."""

from fractions import Fraction

from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.sheet import Sheet, need, worksheet
from tutor.questions.kit.sketches import chain, equation
from tutor.questions.puzzles.equations.estimates import beyond

# Each with its usual first values and steps.
_STEADY = {
    "theatre": (range(10, 25), range(2, 5)),
    "savings": (range(5, 31, 5), range(2, 8)),
    "swimmer": (range(6, 21), range(2, 5)),
    "knitting": (range(8, 25), range(2, 7)),
    "logs": (range(2, 7), range(2, 5)),
    "vocabulary": (range(5, 16), range(2, 6)),
}
_MULTIPLYING = ("rumour", "algae", "mould")


def _steady(sheet: Sheet) -> tuple[int, int, int, int]:
    firsts, steps = _STEADY[sheet.set_in(_STEADY)]
    first, step, count = sheet.rng.choice(firsts), sheet.rng.choice(steps), sheet.rng.randint(8, 22)
    last = first + step * (count - 1)
    need(first != step)
    sheet.know(first=first, step=step, count=count, jumps=count - 1, last=last, growth=last - first)
    return first, step, count, last


def term(sheet: Sheet) -> Puzzle:
    first, step, count, last = _steady(sheet)
    sheet.slips(off_by_one=last + step, stopped_early=last - first, fact_ignored=step * count)
    sheet.unnamed(off_by_one_2=last - step)
    sheet.check(lambda x: {"got": (x - first) / step, "reached": (x - first) / step + 1}, 1)
    spare = [last + step * one for one in sheet.rng.sample(range(-5, 6), 11)]
    return sheet.asking(last, "number", equation("{first} + {jumps} × {step} = {key}"), spare=spare)


def place(sheet: Sheet) -> Puzzle:
    first, step, count, last = _steady(sheet)
    sheet.slips(fact_ignored=Fraction(last, step), stopped_early=last - first)
    sheet.unnamed(off_by_one=count - 1)
    sheet.check(lambda x: {"hops": x - 1, "got": first + step * (x - 1)})
    return sheet.asking(count, "number", chain("{growth}|÷ {step}|{jumps}|+ 1|{key}"))


def total(sheet: Sheet) -> Puzzle:
    first, step, count, last = _steady(sheet)
    key = (first + last) * count // 2
    sheet.know(mean=Fraction(first + last, 2))
    sheet.slips(
        stopped_early=last,
        off_by_one=Fraction((first + last + step) * count, 2),
        equal_shares=last * count,
        off_by_one_2=key - last,
        fact_ignored=first * count,
        fact_ignored_2=first * count + last - first,
    )
    sheet.unnamed(counted_twice=2 * key)
    sheet.check(beyond(first * count, last * count))
    spare = [count * one for away in sheet.rng.sample(range(1, 6), 5) for one in (first - away, last + away)]
    return sheet.asking(key, "number", equation("{mean} × {count} = {key}"), spare=spare)


def multiplied(sheet: Sheet) -> Puzzle:
    sheet.set_in(_MULTIPLYING)
    factor, first = sheet.rng.choice((2, 2, 3)), sheet.rng.randint(3, 15)
    count = sheet.rng.randint(4, 7 if factor == 2 else 5)
    values = [first * factor**at for at in range(count)]
    key = values[-1]
    sheet.know(factor=factor, first=first, count=count, jumps=count - 1, second=values[1])
    sheet.know(run=sheet.words.listed([sheet.words.number(one) for one in values]))
    sheet.slips(
        off_by_one=key * factor,
        off_by_one_2=key // factor,
        steady_growth=first + (count - 1) * (values[1] - first),
        steady_growth_2=first * factor * (count - 1),
        other_unknown=sum(values),
    )
    sheet.check(lambda x: {"start": first if x % first else 0})
    spare = [key + factor ** (count - 1) * one for one in sheet.rng.sample(range(-5, 6), 11)]
    sketch = chain(f"|× {factor}|".join(map(sheet.words.number, values)))
    return sheet.asking(key, "number", sketch, spare=spare)


def doubling(sheet: Sheet) -> Puzzle:
    sheet.set_in(_MULTIPLYING[1:])
    full, back = sheet.rng.randint(20, 48), sheet.rng.randint(2, 4)
    sheet.know(full=full, back=back, share=Fraction(1, 2**back), times=2**back)
    sheet.slips(steady_growth=Fraction(full, 2**back), steady_growth_2=full - 2**back)
    sheet.unnamed(off_by_one=full - back + 1, off_by_one_2=full - back - 1)
    sheet.check(lambda x: {"ahead": full - x, "cover": 2 ** (full - int(x))})
    spare = sheet.rng.sample(range(full - 7, full), 7)
    sketch = chain("|÷ 2|".join(str(Fraction(1, 2**at)) for at in range(back + 1)))
    sheet.know(days="|".join(sheet.phrase("day", n=full - at) for at in range(back + 1)))
    return sheet.asking(full - back, "number", sketch, high=full - 1, spare=spare)


PROGRESSIONS = worksheet(
    "equations", "progressions", (term,), (term, place, multiplied), (total, total, place, doubling)
)
