"""Numbers in figures: the same sum gives the last number of each, and in one that number is missing."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import reduce
from itertools import combinations, permutations
from operator import add, mul, sub
from typing import Literal

from tutor.model.brevity import fitting_reason
from tutor.model.feedback import Pictures
from tutor.model.question import Line, Passage
from tutor.model.value_pictures import NumberFigures
from tutor.questions.kit.blending import blended
from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.reckoning import Reached, Scale
from tutor.questions.kit.register import varied
from tutor.questions.kit.task import Task
from tutor.questions.kit.words import Words
from tutor.questions.kit.worked import Worked, number
from tutor.questions.puzzles.codes.induction import near
from tutor.questions.puzzles.figures.number_rules import RULES, Rule, predictions
from tutor.questions.source import QuestionSpec, Redraw
from tutor.wording.text import capitalised

# Each outline, with how many numbers lead to the last.
_LAYOUTS: tuple[tuple[Literal["triangle", "circle", "table"], int], ...] = (
    ("triangle", 3),
    ("triangle", 3),
    ("circle", 2),
    ("circle", 3),
    ("table", 2),
    ("table", 3),
)
_FIGURES, _LARGEST, _SMALL = 4, 99, 3
_PLAINEST = ("sum", "product", "sum_of_three")
# Where to begin the search for each rule, which stops short of telling it.
_FOOTHOLDS = {
    "one_operation": ("product", "sum_of_three"),
    "under_the_sum": ("sum_less",),
    "over_the_sum": ("twice_one",),
    "by_the_sum": ("twice_the_sum", "twice_three"),
    "product": ("product_and_one", "product_and", "product_less"),
    "multiple": ("sum_times", "difference_times"),
    "square": ("square_and", "square_less", "squares", "square_and_product"),
}


def numbers(spec: QuestionSpec) -> Puzzle:
    rng, (outline, count) = spec.rng, spec.rng.choice(_LAYOUTS)
    name, rule = rng.choice(
        [(name, rule) for name, (level, rule) in RULES[count].items() if level == spec.level]
    )
    order: Sequence[int] = rng.sample(range(count), count) if spec.level > 1 else range(count)

    drawn = [rng.sample(range(2, 10), count) for _ in range(5 * _FIGURES)]
    # Of the orders that give the same sum, the most natural.
    order = min(
        one
        for one in permutations(range(count))
        if all(_worked(rule, each, one).value == _worked(rule, each, order).value for each in drawn)
    )
    results = {int(_worked(rule, one, order).value): one for one in drawn}
    # A result that is also one of its numbers could not be told from it in an explanation.
    figures = [(*one, made) for made, one in results.items() if 4 < made <= _LARGEST and made not in one][
        :_FIGURES
    ]
    if len(figures) < _FIGURES:
        raise Redraw
    *whole, (*last, key) = figures
    if predictions(whole, last) - {key}:
        raise Redraw
    words = Words(spec, "figures", ("numbers",))
    ordinals, places = words.several(f"{outline}.figures"), words.several(f"{outline}.places.{count}")
    sums = [f"{_worked(rule, one, order).text} = {one[-1]}" for one in figures]
    words = words.knowing(
        first=ordinals[0], last=ordinals[-1], result=whole[0][-1], given=words.listed(whole[0][:-1])
    )
    words = words.knowing(sum_1=sums[0], sum_2=sums[1], sum_3=sums[2], sum_4=sums[3], place=places[-1])
    words = words.knowing(
        rule=words(f"rule.{name}", **dict(zip("abc", (places[at] for at in order), strict=False)))
    )

    a, b, c, *_ = (*(whole[0][at] for at in order), 0)
    parts = {"sum": a + b, "product": a * b, "square": a * a, "difference": a - b, "total": a + b + c}
    words = words.knowing(where=places[order[-1]])
    words = words.knowing(notice=words(f"notice.{name}", a=a, b=b, c=c, rest=whole[0][-1] - a * a, **parts))

    def picture(ending: str) -> NumberFigures:
        return NumberFigures(outline, (*(tuple(map(str, one)) for one in whole), (*map(str, last), ending)))

    def described(ordinal: str, figure: Sequence[str]) -> str:
        cells = (f"{text} {place}" for text, place in zip(figure, places, strict=True))
        return words.sentence(f"{ordinal}: {', '.join(cells)}")

    spare = [one for one in near(key) if one not in (whole[0][-1], whole[1][-1])]  # or it would seem copied
    foothold = next(kind for kind, rules in _FOOTHOLDS.items() if name in rules)
    lead = capitalised(words(f"foothold.{foothold}", a=a, b=b, c=c))

    def refute(amount: Fraction) -> Reached:
        if amount not in spare:
            raise Redraw
        return Reached(amount, words("try_it", lead=lead, second=ordinals[1], amount=amount))

    slips = [*_slips(words, whole, last, ordinals, _worked(rule, last, order).text)]
    for one, other in combinations(range(count), 2):
        swapped = [{one: other, other: one}.get(at, at) for at in order]
        amount, got = (_worked(rule, figure, swapped).value for figure in (last, whole[0]))
        if got > 0 and got != whole[0][-1] and amount not in (key, *(slip.amount for slip in slips)):
            slips.append(Reached(amount, words("swapped", one=places[one], other=places[other], got=got)))
    lines = tuple(Line("", described(*each)) for each in zip(ordinals, picture("?").figures, strict=True))
    task = Task(
        facts=(outline, whole, last),
        story=(Passage(words(f"{outline}.lead"), lines, picture("?")),),
        stem=varied(words, "stem"),
        hints=(words("look"), words("next")),
        method=words.several("steps"),
    )
    shown = Pictures((picture(str(key)),), (described(ordinals[-1], picture(str(key)).figures[-1]),))
    right = Reached(
        key, fitting_reason([capitalised(words("reason")), words("reason.briefly")], words.plain), shown
    )
    return blended(words, task, Scale(str, 2, 2 * _LARGEST), right, slips, refute, spare=spare)


def _worked(by: Rule, figure: Sequence[int], places: Sequence[int]) -> Worked:
    return by(*(number(figure[place]) for place in places))


def _slips(
    words: Words, whole: Sequence[Sequence[int]], last: Sequence[int], ordinals: Sequence[str], right: str
) -> Iterator[Reached]:
    """Sums that tempt: those that fit one figure, the plainest, and a part of the `right` one."""
    rules = RULES[len(last)]
    # A rule of the hardest level that fits one figure does so by chance, and nobody would hit on it.
    candidates = [(name, rule, len(last)) for name, (level, rule) in rules.items() if level < 3]
    candidates += [("part", operation, 2) for operation in (add, sub, mul)]
    candidates += [("guess", guess, len(last)) for figure in whole for guess in _guessed_from(figure)]
    seen = set()
    for name, rule, size in candidates:
        for places in permutations(range(len(last)), size):
            tried, made = _worked(rule, last, places), [_worked(rule, one, places) for one in whole]
            at = next((at for at, one in enumerate(whole) if made[at].value != one[-1]), None)
            fits = [at for at, one in enumerate(whole) if made[at].value == one[-1]]
            tempts = fits or name in _PLAINEST or (name == "part" and _is_a_step(tried.text, right))
            if at is not None and tempts and made[at].value > 0 and tried.value not in seen:
                seen.add(tried.value)
                reason = words(
                    "fits_one" if fits else "fails",
                    fitted=capitalised(ordinals[fits[0]]) if fits else "",
                    fit=f"{made[fits[0]].text} = {made[fits[0]].value}" if fits else "",
                    tried=f"{tried.text} = {words.number(tried.value)}",
                    check=f"{made[at].text} = {made[at].value}",
                    where=ordinals[at],
                    result=whole[at][-1],
                )
                yield Reached(tried.value, reason)


def _guessed_from(figure: Sequence[int]) -> Iterator[Rule]:
    """What one figure alone suggests: the sum, or the product of two, put right by a small constant."""
    *given, result = figure

    def corrected(base: Rule, by: Rule, constant: int) -> Rule:
        return lambda *own: by(base(*own), constant)

    def summed(*own: Worked) -> Worked:
        return reduce(add, own)

    bases: list[Rule] = [summed, mul] if len(given) == 2 else [summed]
    for base in bases:
        made = int(base(*map(number, given)).value)
        if 0 < abs(result - made) <= _SMALL:
            yield corrected(base, add if result > made else sub, abs(result - made))
        if result > made and result % made == 0:
            yield corrected(base, mul, result // made)


def _is_a_step(part: str, whole: str) -> bool:
    return whole.startswith(part) if "(" not in whole else f"({part}" in whole
