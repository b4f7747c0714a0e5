"""Numbers and codes from given digits, with or without repeats."""

from itertools import permutations, product
from math import factorial

from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.posing import Slip, pose
from tutor.questions.kit.words import Words
from tutor.questions.kit.worked import Worked, falling, groups, power, times, total
from tutor.questions.puzzles.counting.census import Census, witness
from tutor.questions.source import QuestionSpec, Redraw

_SETTINGS = ("numbers", "padlock", "badge", "locker")


def codes(spec: QuestionSpec) -> Puzzle:
    rng, level = spec.rng, spec.level
    kind = rng.choice(("zero", "even", "odd")) if level == 3 else "free"
    setting = rng.choice(_SETTINGS) if kind == "free" else "numbers"
    length, repeats = 2 if level == 1 else 3, rng.random() < 0.5
    digits = sorted(rng.sample(range(1, 10), rng.randint(4, 7 if level == 1 else 6)))
    if kind == "zero":
        digits[0] = 0
    # The digit with a condition on it is chosen first.
    place = -1 if kind in ("even", "odd") else 0
    fitting = [digit for digit in digits if (digit % 2 == (kind == "odd") if place else digit)]
    if len(fitting) < 2 or (place and len(fitting) == len(digits)):
        raise Redraw

    words = Words(spec, "counting", ("codes",))
    words = words.knowing(digits=words.listed(digits), length=length, cases=words.of_topic("cases"))
    words = words.knowing(then=words("then.repeats" if repeats else "then.no_repeats"))
    size, titles = len(digits), words.several("places")
    others = [(size if repeats else size - at, titles[at + place]) for at in range(1, length)]
    strings = product(digits, repeat=length) if repeats else permutations(digits, length)
    cases = ["".join(map(str, string)) for string in strings]
    census = Census(
        words=words.at("last" if place else kind),
        factors=[(len(fitting), titles[place]), *others],
        groups=[
            (
                words("ending" if place else "starting", digit=digit),
                [c for c in cases if c[place] == str(digit)],
            )
            for digit in fitting
        ],
    )

    def count(first: int, with_repeats: bool) -> Worked:
        return times(first, power(size, length - 1) if with_repeats else falling(size - 1, length - 1))

    doubled = witness(words, "missed" if repeats else "barred", str(fitting[0]) * length)
    slips = [
        Slip("repeats-barred" if repeats else "repeats-allowed", count(len(fitting), not repeats), doubled),
        Slip("added", total(choices for choices, _ in census.factors)),
        Slip("one-digit-fixed", count(1, repeats).value),
    ]
    if kind == "free":
        slips += [
            *([] if repeats else [Slip("order-ignored", groups(size, length))]),
            Slip("things-by-places", times(size, length)),
            Slip("reordered-again", count(size, repeats) * factorial(length)),
            Slip("all-ten-digits", power(10, length) if repeats else falling(10, length)),
            Slip("power-reversed", power(length, size))
            if repeats
            else Slip("everyone-placed", falling(size)),
        ]
    else:
        stray = next(case for case in cases if int(case[place]) not in fitting)
        slips += [
            Slip("condition-ignored", count(size, repeats), witness(words, "barred", stray)),
            Slip("opposite-counted", count(size - len(fitting), repeats), witness(words, "barred", stray)),
            Slip("condition-everywhere", (power if repeats else falling)(len(fitting), length)),
        ]
    rule = words.either_way("repeats" if repeats else "no_repeats")
    story = words.story(
        words(f"{setting}.story"), rule, *([words("zero.condition")] if kind == "zero" else [])
    )
    stem = words(f"{kind if place else setting}.stem")
    return pose(words, census.problem((setting, kind, digits, length, repeats), story, stem, slips))
