"""Direct, inverse and compound proportion."""

from fractions import Fraction

from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.sheet import Sheet, need, whole, worksheet
from tutor.questions.kit.sketches import chain
from tutor.questions.puzzles.proportions.differences import add_the_difference

# Each with what one worker does in one period.
_CREWS = {
    "tailors": range(3, 9),
    "looms": range(6, 16),
    "pickers": range(4, 10),
    "clerks": range(5, 13),
    "gardeners": range(8, 21),
    "ovens": range(12, 31, 2),
}
# Each with the usual values of its two amounts.
_TRADE_OFFS = {
    "novel": (range(10, 50, 2), range(6, 31)),
    "coach": (range(20, 55), range(10, 41)),
    "oats": (range(6, 37), range(6, 46)),
    "chairs": (range(8, 31), range(6, 31)),
    "jam": (range(150, 800, 50), range(12, 61)),
    "instalments": (range(6, 37, 2), range(40, 200, 5)),
}


def _crews(sheet: Sheet) -> tuple[list[int], list[int], list[int]]:
    """Workers, time and output, as they are told and as they are asked about."""
    pace = sheet.rng.choice(_CREWS[sheet.set_in(_CREWS)])
    crews, times = (
        sheet.rng.sample(range(3, sheet.by_level(10, 19, 25)), 2),
        sheet.rng.sample(range(2, 10), 2),
    )
    if sheet.level == 1:
        times[1] = times[0]
    outputs = [pace * crew * time for crew, time in zip(crews, times, strict=True)]
    need(outputs[0] != outputs[1] and {*crews, pace}.isdisjoint(times) and pace not in crews)
    sheet.know(crew=crews, time=times, output=outputs, pace=pace, each=pace * times[0])
    sheet.case("larger" if crews[1] > crews[0] else "smaller", "longer" if times[1] > times[0] else "shorter")
    return crews, times, outputs


def direct(sheet: Sheet) -> Puzzle:
    (crew, new_crew), _, (output, key) = _crews(sheet)
    sheet.slips(
        inverted=Fraction(output * crew, new_crew),
        stopped_early=output // crew,
    )
    add_the_difference(sheet, output, new_crew - crew)
    sheet.check(lambda x: {"got": x / new_crew})
    return sheet.asking(key, "number", chain("{output1}|÷ {crew1}|{each}|× {crew2}|{key}"))


def output(sheet: Sheet) -> Puzzle:
    (crew, new_crew), (time, new_time), (done, key) = _crews(sheet)
    sheet.know(daily=key // new_time)
    sheet.slips(
        one_change=done * new_crew // crew,
        one_change_2=done * new_time // time,
        inverted=Fraction(done * crew * new_time, new_crew * time),
        stopped_early=key // new_time,
    )
    sheet.check(lambda x: {"got": x / new_crew / new_time})
    sketch = chain("{output1}|÷ {crew1}|{each}|÷ {time1}|{pace}|× {crew2}|{daily}|× {time2}|{key}")
    return sheet.asking(key, "number", sketch)


def workers(sheet: Sheet) -> Puzzle:
    (crew, key), (time, new_time), (done, wanted) = _crews(sheet)
    sheet.know(share=wanted // key)
    sheet.slips(
        one_change=Fraction(crew * wanted, done),
        one_change_2=Fraction(crew * time, new_time),
        inverted=Fraction(crew * wanted * new_time, done * time),
        stopped_early=key * new_time,
    )
    sheet.check(lambda x: {"got": x * wanted / key})
    return sheet.asking(key, "number", chain("{output2}|÷ {share}|{key}"))


def inverse(sheet: Sheet) -> Puzzle:
    firsts, seconds = _TRADE_OFFS[sheet.set_in(_TRADE_OFFS)]
    (old, new), known = sheet.rng.sample(firsts, 2), sheet.rng.choice(seconds)
    key = Fraction(old * known, new)
    need(whole(key) and key in range(seconds.start, seconds.stop) and new != known)
    need((sheet.level == 1) == (old % new == 0 or new % old == 0))
    sheet.know(old=old, new=new, known=known, product=old * known)
    sheet.case(*["lowered"] * (new < old))
    sheet.slips(inverted=Fraction(known * new, old), unchanged=known)
    add_the_difference(sheet, known, old - new)
    sheet.check(lambda x: {"got": x * new})
    return sheet.asking(key, "unit", chain("{known}|× {old}|{product}|÷ {new}|{key}"))


def midway(sheet: Sheet) -> Puzzle:
    (crew, new_crew), planned = sheet.rng.sample(range(4, 21), 2), sheet.rng.randint(8, 30)
    gone = sheet.rng.randint(2, planned - 4)
    work = crew * (planned - gone)
    key = Fraction(work, new_crew)
    need(whole(key) and 1 < abs(new_crew - crew) < crew)
    sheet.case("joined" if new_crew > crew else "reduced")
    sheet.set_in(_CREWS)
    sheet.know(crew=[crew, new_crew], planned=planned, gone=gone, rest=planned - gone, work=work)
    gap = abs(new_crew - crew)
    sheet.know(gap=gap, now=f"{crew} {'+' if new_crew > crew else '−'} {gap} = {new_crew}")
    sheet.slips(
        one_change=Fraction(crew * planned, new_crew),
        inverted=Fraction((planned - gone) * new_crew, crew),
        stopped_early=planned - gone,
    )
    sheet.slips(other_amount=key + gone, other_amount_2=Fraction(work, gap) if gap != new_crew else None)
    sheet.check(lambda x: {"got": x * new_crew})
    return sheet.asking(key, "periods", chain("{rest}|× {crew1}|{work}|÷ {crew2}|{key}"))


CREWS = worksheet("proportions", "crews", (direct,), (output, output, workers, midway), (workers, midway))
INVERSE = worksheet("proportions", "inverse", (inverse,), (inverse,), (inverse,))
