"""Two independent events, with their chances in percent."""

from fractions import Fraction

from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.sheet import Sheet, need, whole, worksheet
from tutor.questions.kit.sketches import equation

_SETTINGS = ("lights", "penalties", "alarms", "seeds", "trains", "magazines")
# Nobody fits a sensor that seldom works.
_LEAST_RATE = {"penalties": 40, "alarms": 60, "seeds": 40, "trains": 50}


def _drawn(sheet: Sheet) -> tuple[int, int, Fraction, Fraction]:
    """The two chances, and those of both and of neither."""
    least = _LEAST_RATE.get(sheet.set_in(_SETTINGS), 10)
    one, other = sheet.rng.sample(range(least, 100, sheet.by_level(10, 5, 5)), 2)
    both, neither = Fraction(one * other, 100), Fraction((100 - one) * (100 - other), 100)
    need(whole(both) and len({one, other, 100 - one, 100 - other}) == 4)  # or they could not be told apart
    sheet.know(rate=[one, other], miss=[100 - one, 100 - other], both=both, neither=neither)
    sheet.know(only=[one - both, other - both])
    return one, other, both, neither


def both(sheet: Sheet) -> Puzzle:
    one, other, key, neither = _drawn(sheet)
    sheet.slips(
        chances_added=one + other,
        chances_averaged=Fraction(one + other, 2),
        part_missed=one if one < other else None,
        part_missed_2=other if other < one else None,
        other_event=neither,
        other_event_2=100 - neither,
        complement=100 - key,
        chances_added_2=one + other - 100,
        other_event_3=one - key,
    )
    sheet.check(lambda x: {"rest": min(one, other) - x})
    return sheet.asking(key, "percent", equation("{rate1}% × {rate2}% = {key}%"), high=99)


def neither(sheet: Sheet) -> Puzzle:
    one, other, together, key = _drawn(sheet)
    sheet.slips(
        chances_added=100 - one - other,
        chances_added_2=200 - one - other,
        other_event=together,
        other_event_2=100 - together,
    )
    sheet.slips(complement=100 - key, part_missed=100 - one, other_event_3=other - together)
    sheet.check(lambda x: {"rest": 100 - max(one, other) - x})
    return sheet.asking(key, "percent", equation("{miss1}% × {miss2}% = {key}%"), high=99)


def at_least_one(sheet: Sheet) -> Puzzle:
    one, other, together, none = _drawn(sheet)
    sheet.check(lambda x: {"rest": 100 - x})
    sheet.slips(
        chances_added=one + other,
        other_event=together,
        part_missed=one + other - 2 * together,
        part_missed_2=one if one > other else None,
        part_missed_3=other if other > one else None,
        complement=none,
        other_event_2=100 - together,
    )
    return sheet.asking(100 - none, "percent", equation("100% − {neither}% = {key}%"), high=99)


def exactly_one(sheet: Sheet) -> Puzzle:
    one, other, together, none = _drawn(sheet)
    sheet.slips(
        part_missed=one - together,
        part_missed_2=other - together,
        other_event=100 - none,
        chances_added=one + other,
    )
    sheet.slips(complement=together + none, other_event_2=together, other_event_3=100 - together)
    sheet.between(one - together, 100 - together)
    key = one + other - 2 * together
    return sheet.asking(key, "percent", equation("{only1}% + {only2}% = {key}%"), high=99)


INDEPENDENT = worksheet(
    "probability", "independent", (both,), (both, neither, at_least_one), (at_least_one, exactly_one)
)
