"""Numbers and codes from given digits, with or without repeats."""

from functools import partial
from itertools import permutations, product
from math import factorial

from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.problems import problem, retraced
from tutor.questions.kit.register import asking
from tutor.questions.kit.words import Words
from tutor.questions.kit.worked import Worked, falling, groups, power, times, total
from tutor.questions.puzzles.counting.census import product_of, with_the_cases
from tutor.questions.puzzles.counting.checks import checks
from tutor.questions.source import QuestionSpec, Redraw

_SETTINGS = ("numbers", "padlock", "badge", "locker", "safe", "raffle")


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

    size = len(digits)

    def count(first: int, with_repeats: bool) -> Worked:
        return times(first, power(size, length - 1) if with_repeats else falling(size - 1, length - 1))

    words = Words(spec, "counting", ("codes",))
    titles, key = words.several("places"), count(len(fitting), repeats)
    others = [(size if repeats else size - at, titles[at + place]) for at in range(1, length)]
    strings = product(digits, repeat=length) if repeats else permutations(digits, length)
    written = ["".join(map(str, string)) for string in strings]
    cases = [case for case in written if int(case[place]) in fitting]
    words = words.knowing(digits=words.listed(digits), length=length, size=size, sum=key.text)
    words = words.knowing(
        things=words(f"{setting}.things"), fitting=words.listed(fitting), first=len(fitting)
    )
    words = words.knowing(then=words("then.repeats" if repeats else "then.no_repeats"), digit=fitting[0])
    words = words.knowing(
        others=words.listed([words("choices", number=n, place=title) for n, title in others])
    )
    words = words.knowing(doubled=str(fitting[0]) * length, parity=words(f"{kind}.name") if place else "")
    slip = partial(retraced, words)
    slips = [
        slip("repeats-barred" if repeats else "repeats-allowed", count(len(fitting), not repeats)),
        slip("added", total([len(fitting), *(choices for choices, _ in others)])),
        slip("one-digit-fixed", len(cases) // len(fitting), "same_end" if place else "same_start"),
    ]
    if kind == "free":
        slips += [
            slip("things-by-places", times(size, length)),
            slip("all-ten-digits", power(10, length) if repeats else falling(10, length)),
        ]
        # Unless the last factor would look like the choices for one more place.
        if (orders := factorial(length)) != (size if repeats else size - length):
            slips.append(slip("reordered-again", count(size, repeats) * orders, orders=orders))
        if repeats:
            slips.append(slip("power-reversed", power(length, size)))
        else:
            slips.append(slip("order-ignored", groups(size, length), one=cases[0], other=cases[0][::-1]))
            slips.append(slip("everyone-placed", falling(size)))
    else:
        slip = partial(retraced, words.at("last" if place else kind))
        stray = next(case for case in written if case not in cases)
        slips += [
            slip("condition-ignored", count(size, repeats), stray=stray),
            slip("condition-everywhere", (power if repeats else falling)(len(fitting), length)),
        ]
        if place:
            slips.append(slip("opposite-counted", count(size - len(fitting), repeats), stray=stray))
    rule = words("repeats" if repeats else "no_repeats")
    puzzle = problem(
        words.at("last" if place else kind),
        facts=(setting, kind, digits, length, repeats),
        story=words.story(
            words(f"{setting}.story"),
            rule,
            *[words("zero.condition")] * (kind == "zero"),
        ),
        stem=asking(words, f"{kind if place else setting}.stem"),
        key=len(cases),
        picture=product_of([(len(fitting), titles[place]), *others]),
        slips=slips,
        **checks(words.at("last" if place else kind), len(cases)),
    )
    return with_the_cases(words, puzzle, words("all"), cases)
