"""Two ages, linked by a difference or a ratio, now and at another time."""

from fractions import Fraction
from functools import partial
from itertools import combinations, product

from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.problems import problem, retraced
from tutor.questions.kit.reckoning import Amount, Reached
from tutor.questions.kit.register import varied
from tutor.questions.kit.words import Words
from tutor.questions.kit.worked import number
from tutor.questions.puzzles.arithmetic.trial import against_the_text, bar, compared, in_units, tried
from tutor.questions.source import QuestionSpec, Redraw

_SETTINGS = ("family", "neighbours", "birthday", "dinner", "surgery", "agency")
# The ratio now and later, the younger age, and the years between, which must not be that age too.
_TWO_RATIOS = [
    (now, later, young, years)
    for later, now in combinations(range(2, 7), 2)
    for young, years in product(range(5, 66 // now + 1), range(3, 25))
    if now * young + years == later * (young + years) and young != years
]


def ages(spec: QuestionSpec) -> Puzzle:
    kinds = {1: (_by_gap, _by_ratio), 2: (_by_gap, _by_ratio, _when), 3: (_two_ratios, _two_ratios, _when)}
    elder, younger = (person.name for person in spec.people(2))
    words = Words(spec, "arithmetic", ("ages",)).knowing(elder=elder, younger=younger)
    words = words.knowing(opening=words(f"{spec.rng.choice(_SETTINGS)}.opening"))
    return spec.rng.choice(kinds[spec.level])(words)


def _times(words: Words, factor: int) -> str:
    return words.several("multiples")[factor - 2]


def _by_gap(words: Words) -> Puzzle:
    return _with_a_sum(words, "gap", 1, 2 * words.spec.rng.randint(1, 7))


def _by_ratio(words: Words) -> Puzzle:
    return _with_a_sum(words, "ratio", words.spec.rng.randint(2, 5), 0)


def _with_a_sum(words: Words, kind: str, factor: int, gap: int) -> Puzzle:
    """The elder is `factor` times as old plus `gap`, and the sum is known `shift` years from now."""
    rng = words.spec.rng
    young, asks_elder = rng.randint(6, 24 if gap else 15), rng.random() < 0.5
    shift = 0 if words.spec.level == 1 else rng.choice((-1, 1)) * rng.randint(2, 5)
    old, parts = factor * young + gap, factor + 1
    total = young + old + 2 * shift
    moment = "future" if shift > 0 else "past" if shift else "now"
    words = words.knowing(
        gap=gap, factor=factor, parts=parts, total=total, years=abs(shift), young=young, old=old
    )
    words = words.knowing(today=young + old, rest=young + old - gap, both=2 * abs(shift))
    words = words.knowing(asked=words.known["elder" if asks_elder else "younger"])
    words = words.knowing(would_be=words(f"{moment}.would_be"), first=words(f"{moment}.first"))

    key, today, slip = old if asks_elder else young, young + old, partial(retraced, words)
    partner = words.known["younger" if asks_elder else "elder"]
    lowest = max(2, 1 - shift)
    scale = in_units(
        words, "years", factor * lowest + gap if asks_elder else lowest, 99, factor if asks_elder else 1
    )

    def from_sum(known: int) -> Fraction:
        younger = Fraction(known - gap, parts)
        return factor * younger + gap if asks_elder else younger

    def refute(value: int) -> Reached:
        other = (value - gap) // factor if asks_elder else factor * value + gap
        then = number(value + shift) + (other + shift)
        return Reached(
            value, words("fails", value=value, other=other, partner=partner, sum=then.text, got=then.value)
        )

    slips = [slip("other-quantity", young + old - key, partner=partner)]
    by_the_check = [("split-evenly", Fraction(today, 2))]
    if shift:
        slips += [
            slip("one-ages", from_sum(total - shift), wrong=total - shift),
            slip("time-ignored", from_sum(total), when=words(f"{moment}.when")),
        ]
        by_the_check += [
            ("wrong-moment", Fraction(key + shift)),
            ("wrong-direction", from_sum(total + 2 * shift)),
        ]
    half = number(today) / 2
    from_today = (
        {"whole-gap": half + gap if asks_elder else half - gap, "not-divided": number(today) - gap}
        if gap
        else {"parts-miscounted": number(today) / factor}
    )
    if shift:  # today's sum is not on screen, so no working may start from it
        by_the_check += [(name, how.value) for name, how in from_today.items()]
    else:
        slips += [slip(name, how, twice=2 * gap) for name, how in from_today.items()]
    relation = words(f"{kind}.story", times="" if gap else _times(words, factor))
    working = f"{young + shift} + {old + shift}"
    return problem(
        words.at(kind).knowing(last=words(f"{kind}.elder") if asks_elder else ""),
        facts=(factor, gap, young, shift, asks_elder),
        story=words.story(words("opening"), relation, words(f"{moment}.story")),
        stem=varied(words, "stem"),
        key=key,
        picture=against_the_text(words, words(f"{moment}.sum"), working, (young + shift, old + shift), total),
        slips=[*slips, *tried(refute, scale, by_the_check)],
        scale=scale,
        refute=refute,
    )


def _when(words: Words) -> Puzzle:
    rng, looks_back = words.spec.rng, words.spec.level == 3
    factor = rng.randint(3, 6) if looks_back else rng.randint(2, 3)
    then = rng.randint(20 // (factor - 1) + 1, 38 // (factor - 1))
    key = rng.randint(5, 16)
    sign = -1 if looks_back else 1
    young, old = then - sign * key, factor * then - sign * key
    if young < 2:
        raise Redraw
    words = words.knowing(young=young, old=old, gap=old - young, then=then, factor=factor, spans=factor - 1)
    words = words.knowing(times=_times(words, factor), worth=words("worth", count=factor - 1))
    said = words.at("ago" if looks_back else "when")
    scale = in_units(words, "years", 2, young - 1 if looks_back else 60)

    def refute(value: int) -> Reached:
        a, b = old + sign * value, young + sign * value
        return Reached(value, said("fails", value=value, a=a, b=b, wanted=factor * b))

    elder = bar(words, said("elder"), f"{old} {'−' if looks_back else '+'} {key}", factor * then)
    slips: list[tuple[str, Amount]] = [
        ("age-for-years", then),
        ("one-ages", sign * (Fraction(old, factor) - young)),
        ("not-divided", sign * (old - factor * young)),
        ("gap-as-answer", old - young),
        ("parts-miscounted", sign * (Fraction(old - young, factor) - young)),
    ]
    return problem(
        said,
        facts=(young, old, factor),
        story=words.story(words("opening"), words("both_ages")),
        stem=said("stem"),
        key=key,
        picture=compared(words, elder, bar(words, said("younger"), f"{factor} × {then}", *[then] * factor)),
        slips=tried(refute, scale, slips),
        scale=scale,
        refute=refute,
    )


def _two_ratios(words: Words) -> Puzzle:
    now, later, young, shift = words.spec.rng.choice(_TWO_RATIOS)
    words = words.knowing(now=now, later=later, years=shift, asked=words.known["younger"])
    words = words.knowing(times=_times(words, now), then=_times(words, later), product=later * shift)
    said = words.at("two_ratios").knowing(old=now * young, a=now * young + shift, b=young + shift)
    scale = in_units(words, "years", 2, 99 // now)

    def refute(value: int) -> Reached:
        a, b = now * value + shift, value + shift
        return Reached(value, said("fails", value=value, old=now * value, a=a, b=b, wanted=later * b))

    elder = bar(words, said("elder"), f"{now} × {young} + {shift}", now * young + shift)
    wanted = bar(words, said("younger"), f"{later} × ({young} + {shift})", *[young + shift] * later)
    slips: list[tuple[str, Amount]] = [
        ("wrong-moment", young + shift),
        ("one-ages", Fraction(later * shift, now - later)),
        ("not-divided", (later - 1) * shift),
        ("parts-miscounted", Fraction((later - 1) * shift, now)),
    ]
    return problem(
        said,
        facts=(now, later, young),
        story=words.story(words("opening"), said("story")),
        stem=varied(words, "stem"),
        key=young,
        picture=compared(words, elder, wanted),
        slips=tried(refute, scale, slips),
        scale=scale,
        refute=refute,
    )
