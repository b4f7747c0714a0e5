"""Numbers in figures: the same sum gives the last number of each, and in one that number is missing."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import permutations
from typing import Literal

from tutor.model.feedback import Pictures
from tutor.model.question import Line, Passage
from tutor.model.value_pictures import NumberFigures
from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.reckoning import Reached, Scale
from tutor.questions.kit.register import varied
from tutor.questions.kit.slips_only import from_slips
from tutor.questions.kit.task import Task
from tutor.questions.kit.words import Words
from tutor.questions.kit.worked import Worked, number
from tutor.questions.puzzles.figures.number_rules import RULES, Rule, predictions
from tutor.questions.source import QuestionSpec, Redraw

# Each outline, with how many numbers lead to the last.
_LAYOUTS: tuple[tuple[Literal["triangle", "circle", "table"], int], ...] = (
    ("triangle", 3),
    ("triangle", 3),
    ("circle", 2),
    ("circle", 3),
    ("table", 2),
    ("table", 3),
)
_FIGURES, _LARGEST, _EACH_SIDE = 4, 99, 5


def numbers(spec: QuestionSpec) -> Puzzle:
    rng, (outline, count) = spec.rng, spec.rng.choice(_LAYOUTS)
    name, rule = rng.choice(
        [(name, rule) for name, (level, rule) in RULES[count].items() if level == spec.level]
    )
    order: Sequence[int] = rng.sample(range(count), count) if spec.level > 1 else range(count)

    def worked(by: Rule, figure: Sequence[int], places: Sequence[int]) -> Worked:
        return by(*(number(figure[place]) for place in places))

    drawn = [rng.sample(range(2, 10), count) for _ in range(5 * _FIGURES)]
    # Of the orders that give the same sum, the most natural.
    order = min(
        one
        for one in permutations(range(count))
        if all(worked(rule, each, one).value == worked(rule, each, order).value for each in drawn)
    )
    results = {int(worked(rule, one, order).value): one for one in drawn}
    figures = [(*one, result) for result, one in results.items() if 4 < result <= _LARGEST][:_FIGURES]
    if len(figures) < _FIGURES:
        raise Redraw
    *whole, (*last, key) = figures
    if key in last or predictions(whole, last) - {key}:
        raise Redraw
    words = Words(spec, "figures", ("numbers",))
    ordinals, places = words.several(f"{outline}.figures"), words.several(f"{outline}.places.{count}")
    sums = [f"{worked(rule, one, order).text} = {one[-1]}" for one in figures]
    words = words.knowing(
        first=ordinals[0], last=ordinals[-1], result=whole[0][-1], given=words.listed(whole[0][:-1])
    )
    words = words.knowing(sum_1=sums[0], sum_2=sums[1], sum_3=sums[2], sum_4=sums[3], place=places[-1])
    words = words.knowing(
        rule=words(f"rule.{name}", **dict(zip("abc", (places[at] for at in order), strict=False)))
    )

    def picture(ending: str) -> NumberFigures:
        return NumberFigures(outline, (*(tuple(map(str, one)) for one in whole), (*map(str, last), ending)))

    def described(ordinal: str, figure: Sequence[str]) -> str:
        cells = (f"{text} {place}" for text, place in zip(figure, places, strict=True))
        return words.sentence(f"{ordinal}: {', '.join(cells)}")

    rivals: dict[
        Fraction, Reached
    ] = {}  # the simplest sum that gives each, and how it fails on a whole figure
    for level, other in RULES[count].values():
        for arranged in permutations(range(count)):
            tried, first = worked(other, last, arranged), worked(other, whole[0], arranged)
            if 0 < first.value != whole[0][-1]:
                # A sum that nobody would try is not put in the student's mouth.
                is_likely = (
                    level < 2
                    or other is rule
                    or any(worked(other, one, arranged).value == one[-1] for one in whole)
                )
                reason = words(
                    "fails" if is_likely else "untried",
                    tried=f"{tried.text} = {tried.value}",
                    check=f"{first.text} = {first.value}",
                )
                rivals.setdefault(tried.value, Reached(tried.value, reason))
    nearest = sorted(rivals.values(), key=lambda one: abs(Fraction(one.amount) - key))
    slips = [
        one for side in (-1, 1) for one in [x for x in nearest if side * (x.amount - key) > 0][:_EACH_SIDE]
    ]
    lines = tuple(Line("", described(*each)) for each in zip(ordinals, picture("?").figures, strict=True))
    task = Task(
        facts=(outline, whole, last),
        story=(Passage(words(f"{outline}.lead"), lines, picture("?")),),
        stem=varied(words, "stem"),
        hints=(words("look"), words("next")),
        method=words.several("steps"),
    )
    shown = Pictures((picture(str(key)),), (described(ordinals[-1], picture(str(key)).figures[-1]),))
    return from_slips(words, task, Scale(str, 2, 2 * _LARGEST), Reached(key, words("reason"), shown), slips)
