"""Two ages, linked by a difference or a ratio, now and at another time."""

from fractions import Fraction
from itertools import combinations, product

from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.posing import Problem, Slip, pose
from tutor.questions.kit.words import Words
from tutor.questions.puzzles.arithmetic.trial import Trial, against_the_text, bar, compared, tested
from tutor.questions.source import QuestionSpec, Redraw

_LIFETIME = range(2, 100)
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
    return pose(words, spec.rng.choice(kinds[spec.level])(words))


def _times(words: Words, factor: int) -> str:
    return words.several("multiples")[factor - 2]


def _by_gap(words: Words) -> Problem:
    return _with_a_sum(words, "gap", 1, 2 * words.spec.rng.randint(1, 7))


def _by_ratio(words: Words) -> Problem:
    return _with_a_sum(words, "ratio", words.spec.rng.randint(2, 5), 0)


def _with_a_sum(words: Words, kind: str, factor: int, gap: int) -> Problem:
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

    def asked(younger: Fraction) -> Fraction:
        return factor * younger + gap if asks_elder else younger

    def from_sum(known: int) -> Fraction:
        return asked(Fraction(known - gap, parts))

    def put_back(value: int) -> Trial:
        other = Fraction(value - gap, factor) if asks_elder else Fraction(factor * value + gap)
        working = f"{value} + {words.number(other)}"
        if shift:
            working += f" {'+' if shift > 0 else '−'} 2 × {abs(shift)}"
        trial = against_the_text(
            words, words(f"{moment}.sum"), working, (value + shift, other + shift), total
        )
        partner = words.known["younger" if asks_elder else "elder"]
        found = {**trial.found, "other": other, "partner": partner}
        return Trial(trial.picture, found, "not_whole" if other.denominator > 1 else "fails")

    key = old if asks_elder else young
    slips = [Slip("other-quantity", young if asks_elder else old)]
    if shift:
        slips += [
            Slip("one-ages", from_sum(total - shift)),
            Slip("wrong-moment", key + shift),
            Slip("time-ignored", from_sum(total)),
            Slip("wrong-direction", from_sum(total + 2 * shift)),
        ]
    today = young + old
    slips.append(Slip("split-evenly", Fraction(today, 2)))
    if gap:
        slips += [
            Slip("whole-gap", Fraction(today, 2) + (gap if asks_elder else -gap)),
            Slip("not-divided", today + gap if asks_elder else today - gap),
            Slip("not-divided", today - gap),
            Slip("gap-as-answer", gap),
        ]
    else:
        slips += [
            Slip("parts-miscounted", Fraction(today, factor)),
            Slip("parts-miscounted", today - Fraction(today, factor)),
            Slip("parts-miscounted", asked(Fraction(today, factor - 1))),
            Slip("gap-as-answer", old - young),
            Slip("ratio-as-gap", Fraction(today + (factor if asks_elder else -factor), 2)),
        ]
    relation = words(f"{kind}.story", times="" if gap else _times(words, factor))
    return tested(
        words.at(kind),
        facts=(factor, gap, young, shift, asks_elder),
        story=words.story(relation, words(f"{moment}.story")),
        stem=words("stem"),
        key=key,
        slips=slips,
        put_back=put_back,
        sensible=range(factor * max(2, 1 - shift) + gap if asks_elder else max(2, 1 - shift), 100),
        grain=factor if asks_elder else 1,
    )


def _when(words: Words) -> Problem:
    rng, looks_back = words.spec.rng, words.spec.level == 3
    factor = rng.randint(3, 6) if looks_back else rng.randint(2, 3)
    then = rng.randint(20 // (factor - 1) + 1, 38 // (factor - 1))
    key = rng.randint(3, 14)
    sign = -1 if looks_back else 1
    young, old = then - sign * key, factor * then - sign * key
    if young < 2:
        raise Redraw
    words = words.knowing(young=young, old=old, gap=old - young, then=then, factor=factor)
    words = words.knowing(times=_times(words, factor), worth=words("worth", count=factor - 1))
    said = words.at("ago" if looks_back else "when")

    def put_back(value: int) -> Trial:
        a, b = old + sign * value, young + sign * value
        elder = bar(words, said("elder"), f"{old} {'−' if looks_back else '+'} {value}", a)
        wanted = bar(words, said("younger"), f"{factor} × {b}", *[b] * factor)
        return Trial(compared(words, elder, wanted), {"a": a, "b": b, "wanted": factor * b})

    return tested(
        said,
        facts=(young, old, factor),
        story=words.story(words("both_ages")),
        stem=said.either_way("stem"),
        key=key,
        slips=[
            Slip("age-for-years", then),
            Slip("age-for-years", factor * then),
            Slip("one-ages", sign * (Fraction(old, factor) - young)),
            Slip("not-divided", sign * (old - factor * young)),
            Slip("gap-as-answer", old - young),
            Slip("parts-miscounted", sign * (Fraction(old - young, factor) - young)),
            Slip("parts-miscounted", sign * Fraction(old - factor * young, factor + 1)),
        ],
        put_back=put_back,
        sensible=range(2, young if looks_back else 60),
        grain=1,
    )


def _two_ratios(words: Words) -> Problem:
    rng = words.spec.rng
    now, later, young, shift = rng.choice(_TWO_RATIOS)
    words = words.knowing(now=now, later=later, years=shift, asked=words.known["younger"])
    words = words.knowing(times=_times(words, now), then=_times(words, later), product=later * shift)
    said = words.at("two_ratios")

    def put_back(value: int) -> Trial:
        a, b = now * value + shift, value + shift
        elder = bar(words, said("elder"), f"{now} × {value} + {shift}", a)
        wanted = bar(words, said("younger"), f"{later} × ({value} + {shift})", *[b] * later)
        return Trial(compared(words, elder, wanted), {"a": a, "b": b, "wanted": later * b})

    return tested(
        said,
        facts=(now, later, young),
        story=words.story(said("story")),
        stem=words("stem"),
        key=young,
        slips=[
            Slip("other-quantity", now * young),
            Slip("wrong-moment", young + shift),
            Slip("one-ages", Fraction(later * shift, now - later)),
            Slip("not-divided", (later - 1) * shift),
            Slip("parts-miscounted", Fraction((later - 1) * shift, now)),
        ],
        put_back=put_back,
        sensible=_LIFETIME,
        grain=1,
    )
