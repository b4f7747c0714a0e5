"""The sizes of two sets, their union and their intersection, in the notation of sets."""

from collections.abc import Callable
from fractions import Fraction

from tutor.model.clue_pictures import CountDiagram, Region
from tutor.model.feedback import Pictures
from tutor.questions.kit.blending import blended
from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.problems import retraced
from tutor.questions.kit.reckoning import Reached, Scale
from tutor.questions.kit.register import varied
from tutor.questions.kit.task import Task
from tutor.questions.kit.words import Words
from tutor.questions.kit.worked import Worked, number
from tutor.questions.puzzles.sets.checked import checked
from tutor.questions.source import QuestionSpec, Redraw

_NAMES = "KLPQRSVWXY"  # none is the letter of an option
_ELEMENTS = "bcfghkmnpqrstvz"
_KINDS = {1: ("union", "common"), 2: ("union", "second", "equal", "only"), 3: ("equal", "double", "just_one")}
_TERMS = {
    "first": "L + M",
    "second": "M + R",
    "common": "M",
    "union": "L + M + R",
    "only": "L",
    "just_one": "L + R",
}
# What is given, and what is asked.
_PLANS = {
    "union": (("first", "second", "common"), "union"),
    "common": (("first", "second", "union"), "common"),
    "second": (("first", "common", "union"), "second"),
    "only": (("first", "second", "union"), "only"),
    "just_one": (("first", "second", "union"), "just_one"),
    "equal": (("common", "union"), "second"),
    "double": (("common", "union"), "second"),
}
_TIMES = {"equal": 1, "double": 2}  # the first set is this many times the second
_Slips = Callable[[Worked, Worked, Worked, Worked], dict[str, Worked]]  # of the sets, their overlap and union
_SLIPS: dict[str, _Slips] = {
    "union": lambda a, b, m, u: {
        "common-twice": a + b,
        "common-dropped": a + b - m - m,
        "common-added": a + b + m,
    },
    "common": lambda a, b, m, u: {"sizes-subtracted": a - b, "other-region": u - b},
    "second": lambda a, b, m, u: {"overlap-left-out": u - a, "overlap-removed-again": u - a - m},
    "only": lambda a, b, m, u: {"whole-set-removed": a - b, "middle-counted": a + b - u},
    "just_one": lambda a, b, m, u: {
        "middle-counted": a + b - u,
        "other-region": u - b,
        "common-left-in": a + b,
    },
    "equal": lambda a, b, m, u: {
        "union-shared": u / 2,
        "overlap-left-out": (u - m) / 2,
        "not-divided": u + m,
    },
    "double": lambda a, b, m, u: {"union-shared": u / 3, "other-set": (u + m) / 3 * 2, "not-divided": u + m},
}


def notation(spec: QuestionSpec) -> Puzzle:
    rng, kind = spec.rng, spec.rng.choice(_KINDS[spec.level])
    middle, right = rng.randint(3, 9), rng.randint(3, 8 + 3 * spec.level)
    left = _TIMES[kind] * (middle + right) - middle if kind in _TIMES else rng.randint(4, 10 + 3 * spec.level)
    sizes = {
        "first": left + middle,
        "second": middle + right,
        "common": middle,
        "union": left + middle + right,
    }
    sizes |= {"only": left, "just_one": left + right}
    (given, asked), (p, q) = _PLANS[kind], sorted(rng.sample(_NAMES, 2))
    key = sizes[asked]
    if key in (sizes[name] for name in given):
        raise Redraw
    words = Words(spec, "sets", ("notation",)).knowing(
        p=p, q=q, key=key, rest=right, both=left + 2 * middle + right, **sizes
    )
    elements = ", ".join(sorted(rng.sample(_ELEMENTS, middle)))
    wording = "words" if rng.random() < 0.4 or spec.plain else "symbols"
    is_listed = spec.level > 1 and middle < 7 and rng.random() < 0.4
    clauses = [words(f"given.{kind}")] if kind in _TIMES else []
    clauses += [
        words(
            f"{wording}.listed" if is_listed and name == "common" else f"{wording}.{name}", elements=elements
        )
        if name in ("common", "union")
        else words(f"given.{name}")
        for name in given
    ]
    said = words.at(kind).knowing(
        asked=words(f"{wording}.name.{asked}") if asked in ("common", "union") else ""
    )
    told = varied(words.knowing(clauses=words.listed(clauses)), "story")
    task = Task(
        facts=(kind, left, middle, right),
        story=words.story(words("plain_lead"), *map(words.sentence, clauses))
        if spec.plain
        else words.story(told),
        stem=varied(said, "stem"),
        hints=(words("look"), said("next")),
        method=said.several("steps"),
    )

    def put_back(value: int) -> Worked:
        """What the value makes of a given: most often the union."""
        first, second, common, union = (
            number(sizes[name]) for name in ("first", "second", "common", "union")
        )
        return {
            "second": first + value - common,
            "equal": number(value) + value - common,
            "double": number(2) * value + value - common,
            "only": second + value,
            "just_one": number(value) + number(2) * (union - value),
        }.get(kind, first + second - value)

    def against_a_union(amount: int) -> str:
        """What lies beyond the larger set must complete the smaller."""
        (stated, smaller), (size, larger) = sorted([(sizes["first"], p), (sizes["second"], q)])
        told = said.knowing(amount=amount, size=size, larger=larger, smaller=smaller, stated=stated)
        if amount <= size:
            return told("too_few")
        rest = amount - size
        return told(
            "check", beyond=f"{amount} − {size} = {rest}", working=f"{rest} + {middle} = {rest + middle}"
        )

    def refute(amount: Fraction) -> Reached:
        if kind == "union":
            return Reached(amount, against_a_union(int(amount)))
        got = put_back(int(amount))
        return Reached(amount, said("check", amount=amount, working=f"{got.text} = {got.value}"))

    most_sensible = {"common": min(sizes["first"], sizes["second"]), "just_one": sizes["union"] - 1}
    spare = [
        one
        for one in range(max(2, key - 8), min(key + 8, most_sensible.get(kind, key + 8)) + 1)
        if put_back(one).value > 0
    ]
    ways = _SLIPS[kind](*(number(sizes[name]) for name in ("first", "second", "common", "union")))
    wanted = said("wanted") if "other-region" in ways else ""
    slips = [retraced(words, name, how, wanted=wanted) for name, how in ways.items()]
    names, marked = words.several("regions"), _TERMS[asked]
    regions = (
        Region(name, str(count), letter in marked)
        for name, count, letter in zip(names, (0, left, right, middle), "OLRM", strict=True)
    )
    picture = CountDiagram((p, q), tuple(regions), words("caption"))
    shown = Pictures((picture,), (words("described", left=left, right=right),))
    puzzle = blended(
        words,
        task,
        Scale(str, 2, 3 * sizes["union"]),
        Reached(key, said("reason"), shown),
        slips,
        refute,
        spare=spare,
    )
    conditions = [f"{_TERMS[name]} = {sizes[name]}" for name in given]
    if kind in _TIMES:
        conditions.append(f"L + M = {_TIMES[kind]} * (M + R)")
    most = sum(sizes[name] for name in given)
    rest = f"{sizes['union']} - L - M" if "union" in given else f"{sizes['second']} - M"
    rules = [
        f"% L, M and R count what is only in {p}, in both sets, and only in {q}.",
        f"way(L, M, R) :- L = 0..{most}, M = 0..{most}, R = {rest}, R >= 0, {', '.join(conditions)}.",
        "1 { regions(L, M, R) : way(L, M, R) } 1.",
        f"answer({marked}) :- regions(L, M, R).",
        "#show regions/3.",
    ]
    return checked(spec, puzzle, rules)
