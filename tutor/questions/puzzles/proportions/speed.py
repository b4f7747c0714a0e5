"""Speed, distance and time, for one traveller or two."""

from fractions import Fraction

from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.sheet import Sheet, need, whole, worksheet
from tutor.questions.kit.sketches import bars, chain, equation

_SPEEDS = {
    "trains": range(60, 181, 10),
    "cyclists": range(10, 27, 2),
    "boats": range(10, 46, 5),
    "road": range(40, 101, 5),
    "runners": range(6, 17),
    "farms": range(20, 46, 5),
}
_MINUTES = (10, 12, 15, 20, 24, 30, 36, 40, 45, 48, 50, 75, 80, 90, 100, 105, 135, 150)


def _drawn(sheet: Sheet) -> tuple[int, int, int]:
    """A slower speed, a faster one, and some minutes."""
    slow, fast = sorted(sheet.rng.sample(_SPEEDS[sheet.set_in(_SPEEDS)], 2))
    minutes = sheet.rng.choice(_MINUTES)
    sheet.know(slow=slow, fast=fast, minutes=minutes, hours=Fraction(minutes, 60))
    return slow, fast, minutes


def distance(sheet: Sheet) -> Puzzle:
    _, speed, minutes = _drawn(sheet)
    key = Fraction(speed * minutes, 60)
    sheet.slips(
        hour_of_100=Fraction(speed * minutes, 100),
        inverted=Fraction(speed * 60, minutes),
    )
    sheet.check(lambda x: {"got": 60 * x / speed})
    return sheet.asking(key, "km", equation("{fast} × {hours:/} = {key}"))


def pace(sheet: Sheet) -> Puzzle:
    _, speed, minutes = _drawn(sheet)
    length = Fraction(speed * minutes, 60)
    need(whole(length) and length > 1)
    sheet.know(length=length)
    sheet.slips(hour_of_100=length * 100 / minutes, inverted=length * minutes / 60)
    sheet.check(lambda x: {"got": x * minutes / 60})
    return sheet.asking(speed, "speed", equation("{length} × 60 ÷ {minutes} = {key}"))


def meeting(sheet: Sheet) -> Puzzle:
    sheet.case("place" if sheet.level == 3 else "time")
    slow, fast, minutes = _drawn(sheet)
    covered = [Fraction(speed * minutes, 60) for speed in (slow, fast)]
    length = sum(covered)
    need(whole(*covered) and covered[0] > 1)
    sheet.know(length=length, closing=slow + fast)
    if sheet.level == 3:
        sheet.slips(plain_mean=Fraction(length, 2), wrong_sign=covered[1] - covered[0])
        sheet.slips(other_amount=covered[1])
        sheet.check(lambda x: {"got": x * fast / slow, "together": x + x * fast / slow})
        return sheet.asking(covered[0], "km", bars(covered[:1], covered[1:]), high=length - 1)
    sheet.slips(
        wrong_sign=Fraction(60 * length, fast - slow),
        one_change=Fraction(60 * length, fast),
        one_change_2=Fraction(60 * length, slow),
        hour_of_100=Fraction(100 * minutes, 60),
    )
    sheet.slips(plain_mean=2 * minutes)
    sheet.check(lambda x: {"got": x * (slow + fast) / 60})
    return sheet.asking(minutes, "minutes", bars(covered[:1], covered[1:]))


def chase(sheet: Sheet) -> Puzzle:
    slow, fast, head_start = _drawn(sheet)
    lead, key = Fraction(slow * head_start, 60), Fraction(slow * head_start, fast - slow)
    need(whole(lead, key) and lead > 1 and head_start < 60 and 10 <= key <= 180 and fast - slow > 1)
    need(key != 60)
    sheet.know(lead=lead, closing=fast - slow, taken=key / 60)
    sheet.slips(wrong_sign=60 * lead / (slow + fast), one_change=60 * lead / fast, hour_of_100=key * 100 / 60)
    sheet.slips(other_amount=key + head_start)
    sheet.check(lambda x: {"got": x * (fast - slow) / 60})
    return sheet.asking(key, "minutes", chain("{lead}|÷ {closing}|{taken:/}|× 60|{key}"))


def round_trip(sheet: Sheet) -> Puzzle:
    slow, fast, _ = _drawn(sheet)
    length = slow * Fraction(sheet.rng.choice((3, 4, 5, 6)), 2)
    times = [length / speed for speed in (slow, fast)]  # in hours
    key = 2 * length / (times[0] + times[1])
    need(whole(length, 2 * key) and any(whole(times[1] * parts) for parts in (4, 10)) and times[1] != 1)
    sheet.know(length=length, both=2 * length, time=times, spent=sum(times))
    sheet.slips(
        plain_mean=Fraction(slow + fast, 2), stopped_early=key / 2, one_change=slow, one_change_2=fast
    )
    sheet.check(lambda x: {"got": x * sum(times)}, Fraction(1, 100))
    step = Fraction(1, key.denominator)
    return sheet.asking(key, "speed", bars(times[:1], times[1:]), step=step)


SPEED = worksheet(
    "proportions", "speed", (distance, pace), (pace, meeting, chase), (meeting, chase, round_trip)
)
