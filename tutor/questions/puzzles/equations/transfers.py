"""Riddles in which the unknown is on both sides: things moved, brothers and sisters, a brick and a half."""

from fractions import Fraction

from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.sheet import Sheet, need, whole, worksheet
from tutor.questions.kit.sketches import bars

_PLACES = ("shelves", "coaches", "pens", "parking", "halls", "tanks")
_KIN = ("family", "drama", "office")
_WEIGHED = ("cheese", "melon", "salmon", "suitcase")


def levelled(sheet: Sheet) -> Puzzle:
    sheet.set_in(_PLACES)
    half, moved = sheet.rng.randint(14, 48), sheet.rng.randint(3, 11)
    sheet.know(total=2 * half, half=half, moved=moved)
    sheet.slips(moved_once=half + Fraction(moved, 2), moved_twice=half + 2 * moved)
    sheet.unnamed(other_unknown=half - moved, stopped_early=half)
    sheet.check(lambda x: {"rest": 2 * half - x, "one": x - moved, "two": 2 * half - x + moved})
    return sheet.asking(half + moved, "number", bars((half, moved), (half - moved,)), high=2 * half - 2)


def multiple(sheet: Sheet) -> Puzzle:
    sheet.set_in(_PLACES)
    times, key = sheet.rng.randint(3, 5), sheet.rng.randint(6, 30)
    moved = Fraction((times - 1) * key, 2)
    need(whole(moved) and times * key <= 100)
    sheet.know(times=times, moved=moved, gap=2 * moved, spare=times - 1)
    sheet.slips(wrong_divisor=2 * moved / times, other_unknown=times * key)
    sheet.unnamed(moved_once=Fraction(key, 2), other_unknown_2=key + moved)
    sheet.check(lambda x: {"first": times * x, "one": times * x - moved, "two": x + moved})
    return sheet.asking(key, "number", bars([key] * times, (key,)))


def both_ways(sheet: Sheet) -> Puzzle:
    sheet.set_in(_PLACES)
    (moved, back), times = sheet.rng.sample(range(2, 13), 2), sheet.rng.choice((2, 3))
    smaller = Fraction(2 * moved + 2 * back, times - 1)
    key = smaller + back
    sheet.know(times=times, moved=moved, back=back, first_gap=2 * moved, raised=2 * moved + back)
    sheet.know(product=times * back, collected=(times - 1) * key)
    sheet.slips(moved_once=smaller / 2 + back, other_unknown=key + 2 * moved, stopped_early=smaller)
    sheet.unnamed(other_unknown_2=key + moved)
    sheet.check(lambda x: {"first": x + 2 * moved, "one": x + 2 * moved + back, "two": x - back})
    return sheet.asking(key, "number", bars((key, 2 * moved), (key,)))


def siblings(sheet: Sheet) -> Puzzle:
    """One of the larger sex counts the others, and so does one of the smaller."""
    setting = sheet.set_in(_KIN)
    times, fewer = sheet.rng.choice((2, 2, 3)), sheet.rng.randint(3, 9 if setting == "office" else 5)
    larger = times * (fewer - 1)
    ahead = larger - 1 - fewer
    need(ahead in (0, *range(2, 7)) and (setting != "family" or larger <= 6))
    sheet.case("ahead" if ahead else "level")
    sheet.reorder(sheet.rng.sample(range(2), 2), "speaker", "kin", "sex", "bare")
    sheet.know(times=times, ahead=ahead, lead=ahead + 1, larger=larger, spare=times - 1)
    sheet.know(fewer=fewer, others=fewer - 1, seen=ahead + 2)
    key = larger + fewer
    sheet.slips(self_forgotten=key - 1, other_unknown=larger, other_unknown_2=fewer, self_forgotten_2=key + 1)
    sheet.check(lambda x: {"few": (few := (x - ahead - 1) / 2), "many": x - few, "rest": few - 1}, 1)
    spare = sheet.rng.sample(range(key - 8, key + 9), 17)
    return sheet.asking(key, "number", bars([1] * larger, [1] * fewer), spare=spare)


def brick(sheet: Sheet) -> Puzzle:
    sheet.set_in(_WEIGHED)
    share = Fraction(
        sheet.rng.choice(sheet.by_level(("1/2", "1/3", "1/4"), ("1/3", "2/3", "3/4", "2/5", "3/5"), ()))
    )
    key = Fraction(sheet.rng.randint(6, 32), 2)
    known = key * (1 - share)
    need(whole(2 * known) and known > 1)
    left, pieces = (1 - share).as_integer_ratio()
    sheet.case("one_piece" if left == 1 else "several_pieces")
    sheet.know(share=share, known=known, rest=1 - share, left=left, pieces=pieces, piece=known / left)
    sheet.slips(
        share_of_the_known=known * (1 + share),
        wrong_divisor=known / share if share != Fraction(1, 2) else None,
    )
    sheet.unnamed(other_unknown=key - known)
    sheet.check(lambda x: {"got": known + x * share})
    return sheet.asking(key, "kg", bars((key,), (known, key - known)), step=Fraction(1, 2))


TRANSFERS = worksheet(
    "equations",
    "transfers",
    (levelled, levelled, brick),
    (multiple, multiple, brick),
    (both_ways, both_ways, siblings),
)
