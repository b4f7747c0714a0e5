"""Direct and compound proportion, shares in a ratio, and the price before a change."""

from fractions import Fraction

from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.posing import Problem, Slip, pose
from tutor.questions.kit.words import Words
from tutor.questions.puzzles.arithmetic.trial import Trial, against_the_text, bar, compared, tested
from tutor.questions.source import QuestionSpec, Redraw

# Each setting, with what one unit may be worth.
_DIRECT = {
    "recipe": (40, 50, 60, 70, 80, 90),
    "notebooks": (2, 3, 4, 5),
    "printer": (6, 8, 12, 15, 20),
    "scooter": (20, 25, 30),
    "paint": (6, 7, 8, 9, 12),
}
_SHARES = ("prize", "stickers", "pages")
_COMPOUND = ("machines", "bakers", "horses")
_GOODS = 5


def proportions(spec: QuestionSpec) -> Puzzle:
    kinds = {1: (_direct,), 2: (_shares, _shares, _price_before), 3: (_compound, _compound, _price_before)}
    words = Words(spec, "arithmetic", ("proportions",))
    return pose(words, spec.rng.choice(kinds[spec.level])(words))


def _direct(words: Words) -> Problem:
    rng = words.spec.rng
    setting = rng.choice(list(_DIRECT))
    unit, (known, asked) = rng.choice(_DIRECT[setting]), rng.sample(range(2, 11), 2)
    amount = known * unit
    words = words.knowing(known=known, asked=asked, amount=amount, unit=unit, rate=words(f"{setting}.rate"))

    def put_back(value: int) -> Trial:
        got = Fraction(value, asked)
        tried = bar(words, words.shared("with_this_answer"), f"{value} ÷ {asked}", got)
        told = bar(words, words.shared("in_the_text"), f"{amount} ÷ {known}", unit)
        return Trial(compared(words, tried, told), {"got": got})

    return tested(
        words.at("direct"),
        facts=(setting, unit, known, asked),
        story=words.story(words(f"{setting}.story")),
        stem=words(f"{setting}.stem"),
        key=asked * unit,
        slips=[
            Slip("added-not-scaled", amount + asked - known),
            Slip("direct-as-inverse", Fraction(amount * known, asked)),
            Slip("not-divided", amount * asked),
            Slip("unit-only", unit),
            Slip("change-only", unit * abs(asked - known)),
            Slip("start-added", amount + unit * asked),
            Slip("more-for-fewer", amount - unit * (asked - known)),
        ],
        put_back=put_back,
        grain=unit if unit < 10 else None,
    )


def _shares(words: Words) -> Problem:
    rng = words.spec.rng
    setting, unit = rng.choice(_SHARES), rng.choice((4, 6, 8, 10, 12, 15, 20, 30))
    mine, theirs = rng.sample(rng.choice(((2, 3), (2, 5), (3, 4), (3, 5), (4, 5), (3, 7), (2, 7))), 2)
    one, other = (person.name for person in words.spec.people(2))
    total = unit * (mine + theirs)
    words = words.knowing(
        one=one, other=other, mine=mine, theirs=theirs, total=total, unit=unit, parts=mine + theirs
    )

    def put_back(value: int) -> Trial:
        rest = total - value
        a, b = Fraction(value, mine), Fraction(rest, theirs)
        first = bar(words, words("shares.part", name=one), f"{value} ÷ {mine}", a)
        second = bar(words, words("shares.part", name=other), f"{rest} ÷ {theirs}", b)
        return Trial(compared(words, first, second), {"rest": rest, "a": a, "b": b})

    return tested(
        words.at("shares"),
        facts=(setting, unit, mine, theirs),
        story=words.story(words(f"{setting}.story"), words.either_way(f"{setting}.ratio")),
        stem=words(f"{setting}.stem"),
        key=unit * mine,
        slips=[
            Slip("other-quantity", unit * theirs),
            Slip("split-evenly", Fraction(total, 2)),
            Slip("unit-only", unit),
            Slip("parts-miscounted", Fraction(total, mine)),
            Slip("parts-miscounted", Fraction(total * mine, theirs)),
            Slip("parts-miscounted", total - Fraction(total, theirs)),
            Slip("ratio-as-gap", Fraction(total + mine - theirs, 2)),
        ],
        put_back=put_back,
        sensible=range(2, total - 1),
    )


def _price_before(words: Words) -> Problem:
    rng, rises = words.spec.rng, words.spec.level == 3
    goods, percent = rng.randrange(_GOODS), rng.choice((10, 20, 25, 30, 40, 50))
    before = rng.randrange(40, 201, 20 if percent == 25 else 10)
    change = Fraction(percent if rises else -percent, 100)
    after = int(before * (1 + change))
    words = words.knowing(goods=words.several("goods")[goods], percent=percent, after=after)
    said = words.at("rise" if rises else "discount").knowing(left=int(100 * (1 + change)))

    def put_back(value: int) -> Trial:
        working = f"{value} {'+' if rises else '−'} {words.number(value * abs(change))}"
        return against_the_text(words, said("price"), working, (value * (1 + change),), after)

    return tested(
        said,
        facts=(goods, percent, before),
        story=words.story(said("story")),
        stem=said("stem"),
        key=before,
        slips=[
            Slip("percent-of-the-result", after * (1 - change)),
            Slip("wrong-direction", after * (1 + change)),
            Slip("percent-as-euros", after - 100 * change),
            Slip("change-only", abs(after - before)),
            Slip("percent-as-what-is-left", after / abs(change)),
            Slip("wrong-direction", after / (1 - change)),
        ],
        put_back=put_back,
    )


def _compound(words: Words) -> Problem:
    rng = words.spec.rng
    setting, unit = rng.choice(_COMPOUND), rng.choice((2, 3, 4, 5, 10))
    (crew, new_crew), (time, new_time) = rng.sample(range(2, 9), 2), rng.sample(range(2, 7), 2)
    amount, key = unit * crew * time, unit * new_crew * new_time
    if amount == key:
        raise Redraw
    words = words.knowing(
        crew=crew, time=time, amount=amount, new_crew=new_crew, new_time=new_time, unit=unit
    )
    words = words.knowing(rate=words(f"{setting}.rate"))

    def put_back(value: int) -> Trial:
        got = Fraction(value, new_crew * new_time)
        tried = bar(words, words.shared("with_this_answer"), f"{value} ÷ ({new_crew} × {new_time})", got)
        told = bar(words, words.shared("in_the_text"), f"{amount} ÷ ({crew} × {time})", unit)
        return Trial(compared(words, tried, told), {"got": got})

    return tested(
        words.at("compound"),
        facts=(setting, unit, crew, time, new_crew, new_time),
        story=words.story(words(f"{setting}.story")),
        stem=words(f"{setting}.stem"),
        key=key,
        slips=[
            Slip("one-change-only", unit * new_crew * time),
            Slip("one-change-only", unit * crew * new_time),
            Slip("direct-as-inverse", Fraction(amount * new_crew * time, crew * new_time)),
            Slip("direct-as-inverse", Fraction(amount * crew * new_time, new_crew * time)),
            Slip("not-divided", key * time),
            Slip("not-divided", key * crew),
            Slip("unit-only", unit),
        ],
        put_back=put_back,
    )
