"""Symbols that stand for numbers, in two or three small equalities."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction

from tutor.model.brevity import fitting_reason
from tutor.model.question import Line, Passage
from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.reckoning import Reached, Scale, reckoned
from tutor.questions.kit.showing import in_groups, nth
from tutor.questions.kit.task import Task
from tutor.questions.kit.words import Words
from tutor.questions.source import QuestionSpec, Redraw

_SYMBOLS, _WORDINGS = "▲■●◆★", 3


@dataclass(frozen=True)
class _Equality:
    left: str  # {0}, {1} and {2} are the symbols
    value: Callable[[int, int, int], int]
    solved: str = ""  # the sum that gives its last symbol. {t} is its right side


_OF_ONE = (
    _Equality("{0} + {0}", lambda a, b, c: 2 * a, "{t} ÷ 2"),
    _Equality("{0} + {0} + {0}", lambda a, b, c: 3 * a, "{t} ÷ 3"),
    _Equality("{0} + {0} + 5", lambda a, b, c: 2 * a + 5, "({t} − 5) ÷ 2"),
)
_OF_TWO = (
    _Equality("{0} + {1} + {1}", lambda a, b, c: a + 2 * b, "({t} − {0}) ÷ 2"),
    _Equality("{0} × {1}", lambda a, b, c: a * b, "{t} ÷ {0}"),
    _Equality("{1} + {1} − {0}", lambda a, b, c: 2 * b - a, "({t} + {0}) ÷ 2"),
    _Equality("{0} + {0} + {1}", lambda a, b, c: 2 * a + b, "{t} − {0} − {0}"),
)
_OF_THREE = (  # the first is too easy where the sum of two is given
    _Equality("({0} + {1}) × {2}", lambda a, b, c: (a + b) * c, "{t} ÷ ({0} + {1})"),
    _Equality("{0} + {1} × {2}", lambda a, b, c: a + b * c, "({t} − {0}) ÷ {1}"),
    _Equality("{0} × {2} − {1}", lambda a, b, c: a * c - b, "({t} + {1}) ÷ {0}"),
    _Equality("{1} + {2} + {2} − {0}", lambda a, b, c: b + 2 * c - a, "({t} + {0} − {1}) ÷ 2"),
)
_BOTH = _Equality("{0} + {1}", lambda a, b, c: a + b, "{t} − {0}")
# Each gives the first symbol only when it is compared with the sum of both, which is {s}.
_WITH_BOTH = {
    "difference": _Equality("{0} − {1}", lambda a, b, c: a - b, "({t} + {s}) ÷ 2"),
    "one_more": _Equality("{0} + {0} + {1}", lambda a, b, c: 2 * a + b, "{t} − {s}"),
}


def symbols(spec: QuestionSpec) -> Puzzle:
    rng, level = spec.rng, spec.level
    signs, values, wording = rng.sample(_SYMBOLS, 3), rng.sample(range(2, 13), 3), rng.randrange(_WORDINGS)
    pairing = rng.choice(list(_WITH_BOTH))
    system = [_WITH_BOTH[pairing], _BOTH] if level == 3 else [rng.choice(_OF_ONE), rng.choice(_OF_TWO)]
    system += [rng.choice(_OF_THREE[level == 3 :])] * (level > 1)
    totals, asked = [one.value(*values) for one in system], len(system) - 1
    if min(totals) < 1:
        raise Redraw
    words = Words(spec, "rules", ("symbols",), {"asked": signs[asked], "total": totals[-1]})
    known = [words("is", sign=signs[at], value=values[at]) for at in range(asked)]

    def filled(at: int) -> str:
        return system[at].left.format(*values[:at], *signs[at:])

    def solved(at: int) -> str:
        return f"{system[at].solved.format(*values, t=totals[at], s=totals[1])} = {values[at]}"

    def step(at: int) -> str:
        name = "next" if at else pairing if level == 3 else "first"
        return words(
            name, nth=nth(words, at), left=filled(at), total=totals[at], sign=signs[at], sum=solved(at)
        )

    def tried(amount: int | Fraction) -> Reached:
        guess = [*values[:asked], int(amount), 0][:3]
        got = words.number(system[-1].value(*guess))
        return Reached(amount, words("tried", amount=amount, sum=f"{system[-1].left.format(*guess)} = {got}"))

    words = words.knowing(known=words.listed(known), count=asked)
    lines = tuple(Line("", f"{one.left.format(*signs)} = {t}") for one, t in zip(system, totals, strict=True))
    task = Task(
        facts=([one.left for one in system], totals),
        story=(Passage(words(f"lead.{wording}"), lines),),
        stem=words(f"stem.{wording}"),
        hints=(words("look.pair" if level == 3 else "look"), step(0)),
        method=list(map(step, range(len(system)))),
    )
    shown = in_groups(words, ((signs[at], [solved(at)]) for at in range(len(system))))
    worked = [words("is", sign=signs[at], value=solved(at)) for at in range(asked)]
    reason, said = (
        f"reason.{pairing}" if level == 3 else "reason",
        words.knowing(first=signs[0], second=signs[1]),
    )
    reasons = (
        said(reason, known=words.listed(found), left=filled(asked), sum=solved(asked))
        for found in (worked, [worked[0], *known[1:]], known)
    )
    key = Reached(values[asked], fitting_reason(reasons, spec.plain), shown)
    slips = [
        Reached(values[at], said(name, value=values[at], sign=signs[at]), slip="other-symbol")
        for at, name in enumerate(("other_first", "other")[-asked:])
    ]
    return reckoned(words, task, Scale(str, 1, 30), key, slips, tried)
