"""Direct and compound proportion, shares in a ratio, and the price before a change."""

from fractions import Fraction
from functools import partial

from tutor.model.value_pictures import Bars, Chain, Term
from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.problems import problem, retraced
from tutor.questions.kit.reckoning import Reached, Scale
from tutor.questions.kit.register import asking
from tutor.questions.kit.words import Words
from tutor.questions.kit.worked import Worked, number, times
from tutor.questions.puzzles.arithmetic.trial import against_the_text, bar, in_units
from tutor.questions.source import QuestionSpec, Redraw

# Each setting, with what one unit may be worth.
_DIRECT = {
    "recipe": (40, 50, 60, 70, 80, 90),
    "notebooks": (2, 3, 4, 5),
    "printer": (6, 8, 12, 15, 20),
    "scooter": (20, 25, 30),
    "fabric": (7, 9, 12, 15),
    "paint": (6, 7, 8, 9, 12),
}
_SHARES = ("prize", "stickers", "pages")
_COMPOUND = ("machines", "bakers", "horses")
_GOODS = 6


def proportions(spec: QuestionSpec) -> Puzzle:
    kinds = {1: (_direct,), 2: (_shares, _shares, _price_before), 3: (_compound, _compound, _price_before)}
    words = Words(spec, "arithmetic", ("proportions",))
    return spec.rng.choice(kinds[spec.level])(words)


def _direct(words: Words) -> Puzzle:
    rng = words.spec.rng
    setting = rng.choice(list(_DIRECT))
    unit, (known, asked) = rng.choice(_DIRECT[setting]), rng.sample(range(2, 11), 2)
    amount, key = known * unit, asked * unit
    per, measure = words.several(f"{setting}.nouns")
    words = words.knowing(known=known, asked=asked, given=amount, unit=unit, rate=words(f"{setting}.rate"))
    words = words.knowing(per=per, measure=measure)
    slip, change = partial(retraced, words.at("direct")), abs(asked - known)
    terms = Term(str(amount), "", f"{known} {per}"), Term(str(unit), f"÷{known}", words(f"{setting}.rate"))
    return problem(
        words.at("direct"),
        facts=(setting, unit, known, asked),
        per=asked,
        story=words.story(words(f"{setting}.story", amount=amount)),
        stem=asking(words, f"{setting}.stem"),
        key=key,
        picture=Chain(words("direct.title"), (*terms, Term(str(key), f"×{asked}", f"{asked} {per}"))),
        slips=[
            slip("added-not-scaled", number(amount) + change if asked > known else number(amount) - change),
            slip("direct-as-inverse", times(amount, known) / asked),
            slip("not-divided", times(amount, asked)),
            slip("unit-only", number(amount) / known),
            slip("change-only", times(unit, change) if change > 1 else unit),
        ],
        scale=Scale(lambda value: f"{value} {measure}", 2, 10 * key),
    )


def _shares(words: Words) -> Puzzle:
    rng = words.spec.rng
    setting, unit = rng.choice(_SHARES), rng.choice((4, 6, 8, 10, 12, 15, 20, 30))
    mine, theirs = rng.sample(rng.choice(((2, 3), (2, 5), (3, 4), (3, 5), (4, 5), (3, 7), (2, 7))), 2)
    one, other = (person.name for person in words.spec.people(2))
    total, measure = unit * (mine + theirs), words(f"{setting}.measure")
    words = words.knowing(one=one, other=other, mine=mine, theirs=theirs, total=total, unit=unit)
    words = words.knowing(parts=mine + theirs, measure=measure)
    slip = partial(retraced, words.at("shares"))
    shares = (bar(words, name, f"{n} × {unit}", *[unit] * n) for name, n in ((one, mine), (other, theirs)))
    return problem(
        words.at("shares"),
        facts=(setting, unit, mine, theirs),
        per=mine,
        story=words.story(words(f"{setting}.story"), words(f"{setting}.ratio")),
        stem=asking(words, f"{setting}.stem"),
        key=unit * mine,
        picture=Bars(tuple(shares), words.verdict(True)),
        slips=[
            slip("other-quantity", unit * theirs),
            slip("split-evenly", number(total) / 2),
            slip("unit-only", number(total) / (mine + theirs)),
            slip("parts-miscounted", number(total) / mine),
            slip("parts-miscounted", number(total) / theirs * mine),
        ],
        scale=Scale(lambda value: f"{value} {measure}", 2, total - 2),
    )


def _price_before(words: Words) -> Puzzle:
    rng, rises = words.spec.rng, words.spec.level == 3
    goods, percent = rng.randrange(_GOODS), rng.choice((10, 20, 25, 30, 40, 50))
    before = rng.randrange(40, 201, 20 if percent == 25 else 10)
    sign = 1 if rises else -1
    after = before * (100 + sign * percent) // 100
    words = words.knowing(goods=words.several("goods")[goods], percent=percent, after=after)
    said = words.at("rise" if rises else "discount").knowing(left=100 + sign * percent)
    words = words.knowing(change=said("name"))

    def moved(price: int, way: int, by: Worked | int) -> Worked:
        return number(price) + by if way > 0 else number(price) - by

    def refute(value: int) -> Reached:
        if sign * (value - after) >= 0:
            return Reached(value, said("absurd", value=value))
        change = Fraction(value * percent, 100)
        return Reached(value, said("fails", value=value, by=change, got=value + sign * change))

    slip, share = partial(retraced, words), Worked(Fraction(after * percent, 100), f"{after} × {percent}%")
    working = moved(before, sign, abs(after - before)).text
    return problem(
        said,
        facts=(goods, percent, before),
        story=words.story(said("story")),
        stem=asking(said, "stem"),
        key=before,
        picture=against_the_text(words, said("price"), working, (after,), after),
        slips=[
            slip("percent-of-the-result", moved(after, -sign, share)),
            slip("wrong-direction", moved(after, sign, share)),
            slip("percent-as-euros", moved(after, -sign, percent)),
            slip("percent-as-what-is-left", number(after) / percent * 100),
        ],
        scale=in_units(words, "euros", 10, 6 * before),
        refute=refute,
        spare=[one for one in range(max(20, before - 60), before + 61) if one * percent % 100 == 0],
    )


def _compound(words: Words) -> Puzzle:
    rng = words.spec.rng
    setting, unit = rng.choice(_COMPOUND), rng.choice((2, 3, 4, 5, 10))
    (crew, new_crew), (time, new_time) = rng.sample(range(2, 9), 2), rng.sample(range(2, 7), 2)
    amount, key = unit * crew * time, unit * new_crew * new_time
    if amount == key:
        raise Redraw
    crews, spans, measure = words.several(f"{setting}.nouns")
    words = words.knowing(crew=crew, time=time, given=amount, new_crew=new_crew, new_time=new_time, unit=unit)
    words = words.knowing(rate=words(f"{setting}.rate"), crews=crews, spans=spans, measure=measure)
    slip, given = partial(retraced, words.at("compound")), number(amount)
    terms = (
        Term(str(amount), "", f"{crew} {crews}, {time} {spans}"),
        Term(str(unit), f"÷{crew} ÷{time}", words(f"{setting}.rate")),
        Term(str(key), f"×{new_crew} ×{new_time}", f"{new_crew} {crews}, {new_time} {spans}"),
    )
    return problem(
        words.at("compound"),
        facts=(setting, unit, crew, time, new_crew, new_time),
        per=new_crew * new_time,
        story=words.story(words(f"{setting}.story", amount=amount)),
        stem=asking(words, f"{setting}.stem"),
        key=key,
        picture=Chain(words("direct.title"), terms),
        slips=[
            slip("one-change-only", given / crew * new_crew, noun=spans, old=time, new=new_time),
            slip("one-change-only", given / time * new_time, noun=crews, old=crew, new=new_crew),
            slip("direct-as-inverse", given / crew * new_crew * time / new_time, noun=spans),
            slip("direct-as-inverse", given / time * new_time * crew / new_crew, noun=crews),
            slip("not-divided", given / crew * new_crew * new_time),
            slip("unit-only", given / crew / time),
        ],
        scale=Scale(lambda value: f"{value} {measure}", 2, 8 * key),
    )
