"""Which of two or three has changed most, when the figures that strike the eye mislead."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from itertools import combinations, product

from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.sheet import Sheet, need, whole, worksheet
from tutor.questions.kit.sketches import bars
from tutor.questions.kit.task import Answer
from tutor.questions.puzzles.percentages.changes import at_change, direction, net_change, values_after

Series = tuple[Fraction, ...]
_RIVALS = ("cinemas", "bikes", "funds", "papers", "farms", "ports")
_PRICED = {"cinemas", "bikes"}
_DEEPEST_CUT = Fraction(-3, 10)  # in a price
# Each with its sign and the step of its usual sizes.
_COMPARED = {
    "campers": (-1, 6000),
    "pianos": (-1, 1200),
    "libraries": (1, 1200),
    "dairies": (1, 600),
    "campsites": (1, 120),
    "reservoirs": (-1, 600),
}
_MULTIPLES = [Fraction(one) for one in ("1/2", "2/3", "3/4", "5/6", "4/3", "5/4", "3/2", "5/3", "7/6")]
_COMPARISON_SHARE = 0.3


@cache
def _series_by_end() -> dict[Fraction, list[Series]]:
    rates = [Fraction(sign * rate, 100) for rate in (5, 10, 15, 20, 25, 30, 40, 50, 60) for sign in (1, -1)]
    found = defaultdict(list)
    for series in product(rates, repeat=2):
        if whole(end := values_after(100, series)[-1]):
            found[end].append(series)
    return found


def _winners(sheet: Sheet) -> list[int]:
    """Ties are the key often enough for their options to be worth a look."""
    count = sheet.rng.choices((1, 2, 3), (72, 18, 10))[0]
    return sorted(sheet.rng.sample(range(3), count))


def _gather(sheet: Sheet, each: Sequence[Sheet]) -> None:
    clauses = [one.phrase("in_brief") for one in each]
    is_a_list = sheet.has("all_three") and not sheet.spec.plain
    sheet.know(
        worked="|".join(one("works") for one in each),
        briefly=sheet.phrase("all_three", clause=clauses) if is_a_list else sheet.words.in_turn(clauses),
        opening=each[0].phrase("opens"),
    )


def _podium(
    sheet: Sheet, scores: Sequence[Fraction], winners: Sequence[int], each: Sequence[Sheet]
) -> Puzzle:
    names = sheet.several("names")

    def text(group: Sequence[int]) -> str:
        members = sheet.words.listed([names[at] for at in group])
        return sheet.phrase("tie", members=members) if group[1:] else members

    def against(group: Sequence[int]) -> str:
        """Works out a loser where the option has one, so that the winner is not shown."""
        shown = next((at for at in group if at not in winners), group[0])
        if unlike := [at for at in group if scores[at] != scores[shown]]:
            return each[shown]("unequal", another=names[unlike[0]])
        rest = sheet.words.listed([names[at] for at in range(3) if at not in group])
        return each[shown]("not_alone" if shown in winners else "beaten", others=rest)

    pair = winners if len(winners) == 2 else sheet.rng.choice(list(combinations(range(3), 2)))
    groups = [group for group in ([0], [1], [2], list(pair), [0, 1, 2]) if group != winners]
    sheet.rng.shuffle(groups)
    _gather(sheet, each)
    sheet.know(standing=sheet.phrase("all_level" if winners[2:] else "ahead", answer=text(winners)))
    wrong = [Answer(text(group), against(group)) for group in groups]
    return sheet.choosing(text(winners), wrong, bars(*([score] for score in scores)))


def _following(sheet: Sheet, chosen: Sequence[Series]) -> list[Sheet]:
    def rival(name: str, series: Series) -> Sheet:
        steps = [at_change(sheet, by) for by in series]
        return sheet.knowing(
            rival=name,
            value=values_after(100, series),
            does=[step.phrase("changes") for step in steps],
            by=[step.phrase("adding") for step in steps],
            signed=" ".join(step.phrase("term") for step in steps),
        )

    sheet.know(series=list(chosen))
    each = [rival(*one) for one in zip(sheet.several("names"), chosen, strict=False)]
    sheet.know(told=" ".join(one("tells") for one in each))
    for name, at in (("early", 0), ("late", 1)):
        steps = [at_change(sheet, series[at]) for series in chosen]
        sheet.know(**{name: [step.phrase("changes") for step in steps]})
        sheet.know(**{f"{name}_shift": [step.phrase("a_shift") for step in steps]})
    return each


def _close_series(sheet: Sheet, count: int, winners: Sequence[int], sign: int) -> list[Series]:
    """Those of the winners end level, and the others a little behind."""
    table, is_priced = _series_by_end(), not _PRICED.isdisjoint(sheet.scopes)

    def suits(series: Series) -> bool:
        if is_priced and min(series) < _DEEPEST_CUT:
            return False
        return sheet.level == 3 or series[0] * series[1] > 0 or len(winners) == 3

    best = sheet.rng.choice(list(table))
    tied = list(filter(suits, table[best]))
    near = [one for end in table if 0 < sign * (best - end) <= 8 for one in table[end] if suits(one)]
    need(len(tied) >= len(winners) and len(near) >= count - len(winners) and best != 100)
    pools = {True: sheet.rng.sample(tied, len(winners)), False: sheet.rng.sample(near, count - len(winners))}
    return [pools[at in winners].pop() for at in range(count)]


def ranking(sheet: Sheet) -> Puzzle:
    sheet.set_in(_RIVALS)
    winners = _winners(sheet)
    chosen = _close_series(sheet, 3, winners, 1 if sheet.either("highest", "lowest") == "highest" else -1)
    need(sheet.level > 1 or all(by * 10 % 1 == 0 for series in chosen for by in series))
    ends = [values_after(100, series)[-1] for series in chosen]
    return _podium(sheet, ends, winners, _following(sheet, chosen))


def statement(sheet: Sheet) -> Puzzle:
    sheet.set_in(_RIVALS)
    chosen = _close_series(sheet, 2, sheet.rng.choice(([0], [1], [0, 1])), 1)
    need(all(abs(one) != abs(other) for one, other in zip(*chosen, strict=True)))  # told side by side
    each, ends = _following(sheet, chosen), [values_after(100, series)[-1] for series in chosen]
    order = (ends[0] > ends[1]) - (ends[0] < ends[1])
    comparisons = dict(zip((1, 0, -1), sheet.several("comparisons"), strict=True))
    true_comparison = comparisons.pop(order)

    def claim(at: int, end: Fraction) -> str:
        return each[at].phrase("claim", outcome=net_change(sheet, end))

    false: dict[str, Answer] = {}
    for at, series in enumerate(chosen):
        for end, slip in (
            (100 + 100 * (series[0] + series[1]), "changes-added"),
            (100 - ends[at], "result-for-change"),
            (ends[1 - at], None),
            (ends[at] + sheet.rng.choice((-4, -2, 2, 4)), None),
        ):
            if end > 0 and end != ends[at]:
                reason = each[at](
                    "against.added" if slip == "changes-added" else "against.other",
                    x=end,
                    given=net_change(sheet, 100 * (1 + series[1])),
                )
                false.setdefault(claim(at, end), Answer(claim(at, end), reason, slip=slip))
    wrong = [Answer(text, each[0]("against.comparison")) for text in comparisons.values()]
    sheet.rng.shuffle(wrong)
    at = sheet.rng.randrange(2)
    if sheet.rng.random() < _COMPARISON_SHARE:
        key, wrong = true_comparison, wrong[:1]
    else:
        key = claim(at, ends[at])
    wrong += sheet.rng.sample(list(false.values()), min(len(false), 4 - len(wrong)))
    sheet.rng.shuffle(wrong)
    _gather(sheet, each)
    return sheet.choosing(key, wrong, bars(*([end] for end in ends)))


def relative(sheet: Sheet) -> Puzzle:
    sheet.case(*["indirect"] * (sheet.level > 1))
    sign, size = _COMPARED[sheet.set_in(_COMPARED)]
    winners, is_most = _winners(sheet), sheet.either("most", "least") == "most"
    multiples = [Fraction(1), *sheet.rng.sample(_MULTIPLES, 2)]
    first = size * sheet.rng.randint(2, 6)
    starts, best = [first * one for one in multiples], sheet.rng.choice((15, 20, 25, 30, 35, 40))
    behind = sheet.rng.sample((5, 10, 15), 3)
    rates = [Fraction(best - (at not in winners) * behind[at] * (1 if is_most else -1)) for at in range(3)]
    gaps = [start * rate / 100 for start, rate in zip(starts, rates, strict=True)]
    need(whole(*starts, *gaps) and min(rates) > 0)
    sheet.case(direction(sign))
    sheet.know(start=starts, multiple=multiples)
    sheet.know(end=[start + sign * gap for start, gap in zip(starts, gaps, strict=True)])
    each = [
        sheet.knowing(rival=name, before=start, after=start + sign * gap, change=gap, rate=rate)
        for name, start, gap, rate in zip(sheet.several("names"), starts, gaps, rates, strict=True)
    ]
    for at, one in enumerate(each):
        is_derived = at and sheet.level > 1
        one.know(origin=one.phrase("derived" if is_derived else "told_start", by=multiples[at]))
        one.know(high=starts[at] + max(sign, 0) * gaps[at], low=starts[at] + min(sign, 0) * gaps[at])
    return _podium(sheet, rates, winners, each)


RIVALS = worksheet("percentages", "rivals", (ranking,), (ranking, statement), (ranking, statement))
RATIOS = worksheet("percentages", "ratios", (relative,), (relative,), (relative,))
