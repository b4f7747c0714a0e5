"""Two-pan balances: an unknown weight, an exchange, three weights two at a time."""

from fractions import Fraction
from functools import partial
from typing import Literal

from tutor.model.question import Line, Passage
from tutor.model.value_pictures import Balance, Balances
from tutor.questions.kit.describing import balance_in_words
from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.options import drawn
from tutor.questions.kit.problems import problem, retraced
from tutor.questions.kit.reckoning import Amount, Reached
from tutor.questions.kit.register import varied
from tutor.questions.kit.words import Words
from tutor.questions.kit.worked import number, times
from tutor.questions.puzzles.arithmetic.trial import in_units, tried
from tutor.questions.source import QuestionSpec, Redraw

# Each thing, with its unit and the step of its weights.
_THINGS = {"crate": ("kg", 1), "sack": ("kg", 1), "parcel": ("kg", 1), "jar": ("g", 10), "soap": ("g", 10)}
_TRIOS = (("melon", "apple", "plum"), ("cube", "sphere", "cone"), ("book", "notebook", "pencil"))
_HEAVY_TRIOS = (("crate", "sack", "parcel"), ("cube", "sphere", "cone"), ("suitcase", "rucksack", "parcel"))


def balances(spec: QuestionSpec) -> Puzzle:
    kinds = {1: (_unknown_weight,), 2: (_unknown_weight, _exchange), 3: (_exchange, _two_at_a_time)}
    words = Words(spec, "arithmetic", ("balances",))
    return spec.rng.choice(kinds[spec.level])(words)


def _shown(words: Words, lead: str, *shown: Balance) -> tuple[Passage, ...]:
    lines = tuple(Line("", balance_in_words(balance, words)) for balance in shown)
    return (Passage(lead, lines, Balances(shown)),)


def _lower(left: Amount, right: Amount) -> Literal["left", "right", "neither"]:
    return "left" if left > right else "right" if right > left else "neither"


def _unknown_weight(words: Words) -> Puzzle:
    rng = words.spec.rng
    thing = rng.choice(list(_THINGS))
    unit, step = _THINGS[thing]
    opposite = 0 if words.spec.level == 1 else rng.randint(1, 3)
    spare = rng.randint(2, 4)
    count, key = opposite + spare, step * rng.randint(4, 15)
    light = step * rng.choice((spare * rng.randint(1, 4), rng.randint(2, 12)))
    heavy = light + spare * key
    words = words.knowing(unit=unit, light=light, heavy=heavy, net=heavy - light, one=words(thing, count=1))
    words = words.knowing(left=words(thing, count=spare), taken=words(thing, count=opposite), spare=spare)

    def pans(many: str, few: str) -> tuple[tuple[str, ...], tuple[str, ...]]:
        return (many, f"{light} {unit}"), (*([few] if opposite else []), f"{heavy} {unit}")

    def weighed(value: int) -> Balances:
        left, right = count * value + light, opposite * value + heavy
        loaded = pans(f"{count} × {value} {unit}", f"{opposite} × {value} {unit}")
        return Balances((Balance(*loaded, _lower(left, right)),), words.verdict(left == right))

    def refute(value: int) -> Reached:
        left, right = count * value + light, opposite * value + heavy
        return Reached(value, words("fails", value=value, a=left, b=right), drawn(words, weighed(value)))

    given = Balance(*pans(words(thing, count=count), words(thing, count=opposite)))
    slip, net = partial(retraced, words.knowing(all=words(thing, count=count))), number(heavy) - light
    slips = [
        slip("not-divided", net),
        slip("weights-added", (number(heavy) + light) / spare),
        slip("weight-ignored", number(heavy) / spare),
        slip("order-of-undoing", number(heavy) / spare - light),
    ]
    if opposite:
        slips += [slip("one-pan-only", net / count), slip("things-added", net / (count + opposite))]
    return problem(
        words.at("both_pans" if opposite else "one_pan"),
        facts=(thing, count, opposite, light, key),
        story=_shown(words, words("one_balance"), given),
        stem=varied(words, "stem"),
        key=key,
        picture=weighed(key),
        slips=slips,
        scale=in_units(words, unit, 2 * step, 6 * key, step // 2 or 1),
        refute=refute,
    )


def _exchange(words: Words) -> Puzzle:
    """One large thing weighs `per_large` middling ones, and `middling` of those weigh `small` small ones."""
    rng, hard = words.spec.rng, words.spec.level == 3
    trio = rng.choice(_TRIOS)
    middling, small = rng.choice(((2, 3), (2, 5), (3, 4), (3, 5), (2, 7))) if hard else (1, rng.randint(2, 6))
    per_large, asked = middling * rng.randint(2, 3 if hard else 5), rng.randint(1 + hard, 3)
    key = asked * per_large * small // middling

    def many(size: int, count: int) -> str:
        return words(trio[size], count=count)

    words = words.knowing(asked=many(0, asked), between=many(1, asked * per_large), small=small)
    words = words.knowing(lot=many(1, middling), worth=many(2, small), lots=asked * per_large // middling)
    words = words.knowing(smalls=words(f"{trio[2]}.plural"), how_many=words(f"{trio[2]}.how_many"))

    words = words.knowing(large=many(0, 1), per_large=many(1, per_large), middles=asked * per_large)
    words = words.knowing(middling=middling, stand_in=words("exchange.stand_in", count=asked, each=per_large))
    given = Balance((many(0, 1),), (many(1, per_large),)), Balance((many(1, middling),), (many(2, small),))
    slip = partial(retraced, words.at("exchange"))
    middles = times(asked, per_large) if asked > 1 else number(per_large)
    slips = [
        slip("stopped-halfway", asked * per_large),
        slip("one-only", key // asked),
        slip("added-not-multiplied", middles + small),
        slip("not-divided", middles * small, single=many(1, 1)),
        slip("link-skipped", times(asked, small)),
    ]
    if hard:
        slips.append(slip("direct-as-inverse", middles / small * middling))

    def refute(value: int) -> Reached:
        got = many(1, value // small * middling)
        return Reached(value, words("exchange.fails", tried=many(2, value), got=got))

    exchanges = (
        Balance((many(0, asked),), (many(1, asked * per_large),)),
        Balance((many(0, asked),), (many(2, key),)),
    )
    return problem(
        words.at("exchange").knowing(second=words(f"exchange.{'lots' if hard else 'singly'}", key=key)),
        facts=(trio, per_large, middling, small, asked),
        story=_shown(words, words("two_balances"), *given),
        stem=words("exchange.stem"),
        key=key,
        picture=Balances(exchanges),
        slips=slips,
        refute=refute,
        spare=range(max(small, key - 6 * small), key + 7 * small, small),
    )


def _two_at_a_time(words: Words) -> Puzzle:
    rng = words.spec.rng
    trio, (key, second, third) = rng.choice(_HEAVY_TRIOS), rng.sample(range(4, 20), 3)
    names = [words(thing, count=1) for thing in rng.sample(trio, 3)]
    sums = key + second, key + third, second + third
    total = key + second + third
    if key == sums[2]:
        raise Redraw
    words = words.knowing(one=names[0], second=names[1], third=names[2], apart=sums[2], total=total)
    words = words.knowing(a=sums[0], b=sums[1], double=2 * total)

    def refute(value: int) -> Reached:
        b, c = sums[0] - value, sums[1] - value
        return Reached(value, words("pairs.fails", value=value, x=b, y=c, got=b + c))

    pairs = ((names[0], names[1]), (names[0], names[2]), (names[1], names[2]))
    given = (Balance(pair, (f"{weight} kg",)) for pair, weight in zip(pairs, sums, strict=True))
    scale, slip = in_units(words, "kg", 2, min(sums[:2]) - 1), partial(retraced, words.at("pairs"))
    return problem(
        words.at("pairs"),
        facts=(trio, key, second, third),
        story=_shown(words, words("three_balances"), *given),
        stem=varied(words, "stem"),
        key=key,
        picture=Balances((Balance(tuple(names), (f"{total} kg",)), Balance((names[0],), (f"{key} kg",)))),
        slips=[
            slip("other-quantity", second, other=names[1]),
            slip("other-quantity", third, other=names[2]),
            *tried(
                refute, scale, [("split-evenly", Fraction(sums[0], 2)), ("split-evenly", Fraction(total, 3))]
            ),
        ],
        scale=scale,
        refute=refute,
    )
