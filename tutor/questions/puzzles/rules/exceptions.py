"""A rule for all, its exceptions, and an exception to those: to which case does it apply?"""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import product

from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.showing import in_groups
from tutor.questions.kit.task import Answer, Task, among
from tutor.questions.kit.words import Words
from tutor.questions.source import QuestionSpec

_SETTINGS = ("parcels", "tickets", "books", "vehicles", "courses", "flats")
_TRAITS, _DRAWS = 4, 40
_Case = tuple[bool, ...]  # for each trait, whether the case has the value that the rule names


@dataclass(frozen=True)
class _Rule:
    exceptions: tuple[tuple[int, ...], ...]  # each needs all of its traits
    regardless: int | None = None  # with this trait the rule applies whatever the exceptions

    def exception_for(self, case: _Case) -> tuple[int, ...] | None:
        return next((one for one in self.exceptions if all(case[trait] for trait in one)), None)

    def overrides(self, case: _Case) -> bool:
        return self.regardless is not None and case[self.regardless]

    def binds(self, case: _Case) -> bool:
        return self.overrides(case) or not self.exception_for(case)


_RULES = {
    1: (_Rule(((0,), (1,))), _Rule(((0, 1),))),
    2: (_Rule(((0,), (1, 2))), _Rule(((0,), (1,)), 2), _Rule(((0, 1),), 2)),
    3: (_Rule(((0,), (1, 2)), 3), _Rule(((0, 1), (0, 2)), 3), _Rule(((0, 1), (2, 3)))),
}


def exceptions(spec: QuestionSpec) -> Puzzle:
    rng = spec.rng
    setting, rule = rng.choice(_SETTINGS), rng.choice(_RULES[spec.level])
    slots, named = rng.sample(range(_TRAITS), _TRAITS), [rng.randrange(2) for _ in range(_TRAITS)]
    cases = list(product((False, True), repeat=_TRAITS))
    bound, free = ([case for case in cases if rule.binds(case) == wanted] for wanted in (True, False))
    ask = "bound" if len(bound) < len(free) else "free"
    key, wrong = _camouflaged(spec, *sorted((bound, free), key=len))
    words = Words(spec, "rules", ("exceptions",))
    words = words.knowing(**{part: words(f"{setting}.{part}") for part in ("one", "bound", "free", "rule")})

    def having(traits: Iterable[int], case: _Case = (True,) * _TRAITS, between: str = " ") -> str:
        ordered = sorted(traits, key=slots.__getitem__)
        return between.join(words.several(f"{setting}.{slots[at]}")[named[at] ^ case[at]] for at in ordered)

    def why(case: _Case) -> tuple[str, str | None]:
        """The reason, and the slip of someone who decides the case the other way."""
        met = rule.exception_for(case)
        if rule.regardless is not None and rule.overrides(case):
            return words("overridden", traits=having([rule.regardless])), "rule-skipped" if met else None
        if met:
            more = "" if rule.regardless is None else words("not_overridden", last=having([rule.regardless]))
            return f"{words('excepted', traits=having(met))} {more}".strip(), None
        lacking = {next(at for at in one if not case[at]) for one in rule.exceptions}
        unmet = words("unmet", traits=having(lacking, case, ", "), count=len(rule.exceptions))
        half = next((one for one in rule.exceptions if any(case[at] for at in one)), None)
        if not half:
            return unmet, None
        return f"{unmet} {words('half', traits=having(at for at in half if case[at]))}", "exception-misread"

    def answer(case: _Case) -> Answer:
        reason, slip = why(case)
        return Answer(words("option", traits=having(range(_TRAITS), case, ", ")), reason, slip=slip)

    excepted = [having(one) for one in rule.exceptions]
    last = [] if rule.regardless is None else [having([rule.regardless])]
    words = words.knowing(a=excepted[0], b=excepted[-1], last="".join(last), count=len(excepted))
    groups = [(words("title.exceptions"), excepted), *[(words("title.regardless"), last)] * len(last)]
    right = answer(key)
    task = Task(
        facts=(setting, rule, slots, named, ask, key),
        story=words.story(words(f"{setting}.story"), words("excepting"), *[words("regardless")] * len(last)),
        stem=words(f"stem.{ask}"),
        hints=(words("look"), words("first.regardless" if last else "first")),
        method=[
            *[words("first.regardless")] * len(last),
            words("then" if last else "first"),
            words("take", option=right.text),
            right.reason,
        ],
    )
    return among(
        words, task, Answer(right.text, right.reason, in_groups(words, groups)), [*map(answer, wrong)]
    )


def _camouflaged(spec: QuestionSpec, keys: list[_Case], others: list[_Case]) -> tuple[_Case, list[_Case]]:
    """The key is as often the most ordinary of the options as the oddest."""
    count = len(spec.letters) - 1

    def ordinariness(drawn: tuple[_Case, list[_Case]]) -> float:
        cases = [drawn[0], *drawn[1]]
        own, *rest = (
            sum(a == b for other in cases for a, b in zip(one, other, strict=True)) for one in cases
        )
        return sum((own > one) + (own == one) / 2 for one in rest)

    wanted = spec.rng.randint(0, count)
    draws = [(spec.rng.choice(keys), spec.rng.sample(others, count)) for _ in range(_DRAWS)]
    return min(draws, key=lambda drawn: abs(ordinariness(drawn) - wanted))
