"""One draw from a bag: from the counts to the chance, and back."""

from fractions import Fraction

from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.sheet import Sheet, need, whole, worksheet
from tutor.questions.kit.sketches import bars
from tutor.questions.puzzles.probability.chances import bag, by_half, chance


def _ask(sheet: Sheet, before: list[int], now: list[int]) -> Puzzle:
    event = sheet.either(*sheet.by_level(["is"], ["is", "either", "not"], ["either", "not"]))
    wanted = {"is": [0], "either": [0, 1], "not": [1, 2]}[event]
    good, total = sum(now[at] for at in wanted), sum(now)
    sheet.know(now=now)
    sheet.slips(
        odds=Fraction(good, total - good),
        sorts_counted=Fraction(len(wanted), 3),
        part_missed=Fraction(now[wanted[0]], total) if wanted[1:] else None,
        one_case=None if wanted[1:] else Fraction(1, total),
    )
    sheet.slips(complement=Fraction(total - good, total))
    if wanted[1:]:
        sheet.slips(part_missed_2=Fraction(now[wanted[1]], total))
    else:
        sheet.slips(other_event=Fraction(now[1], total), wrong_total=Fraction(good, total - now[2]))
        sheet.slips(other_event_2=Fraction(now[2], total), wrong_total_2=Fraction(good, total - now[1]))
    if event == "either":
        sheet.slips(other_event=Fraction(now[0] * now[1], total * total))
    by_half(sheet, good, total)
    if now != before:
        sheet.slips(
            change_ignored=Fraction(sum(before[at] for at in wanted), sum(before)),
            change_ignored_2=Fraction(good, sum(before)),
        )
    return chance(sheet, good, total, bars(*([one] for one in now)))


def as_told(sheet: Sheet) -> Puzzle:
    counts = bag(sheet, sheet.by_level(range(2, 13), range(4, 25), range(4, 25)))
    return _ask(sheet, counts, counts)


def removed(sheet: Sheet) -> Puzzle:
    counts = bag(sheet, range(7, sheet.by_level(20, 25, 45)))
    gone, names = [0, 0, 0], sheet.known["sorts"]
    assert isinstance(names, list)
    for at in sheet.rng.sample(range(3), sheet.level - 1):
        gone[at] = sheet.rng.randint(2, 5)
    taken = [f"{count} {name}" for count, name in zip(gone, names, strict=True) if count]
    sheet.know(taken=sheet.words.listed(taken), before=sum(counts))
    return _ask(sheet, counts, [count - less for count, less in zip(counts, gone, strict=True)])


def _two_sorts(sheet: Sheet) -> tuple[int, int, Fraction]:
    own, other, _ = bag(sheet, range(4, 41))
    odds = Fraction(own, own + other)
    need(2 < odds.denominator <= 12 and odds.denominator < own + other)
    sheet.know(chance=odds, against=1 - odds, total=own + other)
    return own, other, odds


def from_total(sheet: Sheet) -> Puzzle:
    own, other, odds = _two_sorts(sheet)
    sheet.know(under=odds.denominator)
    sheet.slips(one_case=odds.denominator - odds.numerator)
    sheet.check(lambda x: {"rest": own + other - x})
    return sheet.asking(other, "number", bars((own,), (other,)), high=own + other - 1)


def from_part(sheet: Sheet) -> Puzzle:
    own, other, odds = _two_sorts(sheet)
    sheet.slips(odds=other * odds, complement=other * (1 - odds) / odds, one_case=odds.numerator)
    sheet.slips(stopped_early=own + other)
    sheet.check(lambda x: {"all": x + other})
    return sheet.asking(own, "number", bars((own,), (other,)))


def added(sheet: Sheet) -> Puzzle:
    own, other, _ = bag(sheet, range(3, 25))
    target = Fraction(sheet.rng.choice(("1/2", "2/3", "3/4", "3/5", "4/5", "2/5", "5/8")))
    final = other / (1 - target)
    key = final - own - other
    need(whole(final) and 2 <= key <= 40)
    sheet.know(chance=target, against=1 - target, total=own + other, final=final)
    sheet.slips(change_ignored=target * (own + other) - own)
    sheet.slips(stopped_early=final, stopped_early_2=own + key)
    sheet.check(lambda x: {"mine": own + x, "all": own + other + x})
    return sheet.asking(key, "number", bars((own, key), (other,)))


DRAW = worksheet("probability", "draw", (as_told,), (as_told, removed, removed, removed), (removed,))
COUNT = worksheet("probability", "count", (from_total,), (from_total, from_part), (from_part, added, added))
