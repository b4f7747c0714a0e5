"""Things linked by differences, and the words for them in each setting."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise

from tutor.model.question import Passage
from tutor.model.value_pictures import Chain, Term
from tutor.questions.kit.reckoning import Scale
from tutor.questions.kit.words import Words
from tutor.questions.puzzles.arithmetic.clocks import clock_time
from tutor.questions.source import QuestionSpec
from tutor.wording.text import capitalised


@dataclass(frozen=True)
class _Setting:
    measure: str
    step: Fraction  # every value is a multiple of it
    starts: range  # in steps, as are the gaps
    gaps: Sequence[int]
    has_people: bool = False


_SETTINGS = {
    "cousins": _Setting("age", Fraction(1), range(22, 38), range(2, 8), has_people=True),
    "band": _Setting("age", Fraction(1), range(35, 55), range(2, 12), has_people=True),
    "quiz": _Setting("score", Fraction(1), range(45, 80), range(3, 16), has_people=True),
    "ferries": _Setting("time", Fraction(5), range(120, 200, 3), (2, 3, 4, 5, 6, 8, 9, 10, 12, 18)),
    "festival": _Setting("time", Fraction(5), range(190, 220, 3), (2, 3, 4, 6, 8, 9, 10, 12, 18)),
    "shop": _Setting("price", Fraction(1), range(35, 70), range(3, 15)),
    "menu": _Setting("price", Fraction(1, 2), range(28, 40), range(3, 9)),
    "luggage": _Setting("weight", Fraction(1), range(18, 28), range(2, 7)),
}
_LOWEST = 8  # above the numbers of the clues, which a reason could not then be told from
_IN_WORDS = {30: "half_an_hour", 60: "an_hour", 90: "an_hour_and_a_half"}
_ITEMS = 6


@dataclass(frozen=True)
class Link:
    base: int
    to: int
    is_turned: bool  # it is told of `base`
    is_vague: bool = False  # only the direction is told
    like: tuple[int, int] | None = None  # told as the same gap as between these


class Ladder:
    """Thing 0 has a value to start from, and each later one hangs from an earlier by its link."""

    def __init__(self, spec: QuestionSpec, size: int) -> None:
        rng, self.name = spec.rng, spec.rng.choice(list(_SETTINGS))
        self._setting = setting = _SETTINGS[self.name]
        self.words = Words(spec, "arithmetic", ("offsets",))
        self.is_a_time, self.step = setting.measure == "time", setting.step
        self._measure, own = self.words.at(setting.measure), self.words.at(self.name)
        self._verb, self.figure = own("verb"), self._measure("figure")
        if setting.has_people:
            self.labels = self.subjects = [person.name for person in spec.people(size)]
            self._ofs = [self.words("of", name=name) for name in self.labels]
        else:
            picks = rng.sample(range(_ITEMS), size)
            self.labels, self.subjects, self._ofs = (
                [own.several(kind)[at] for at in picks] for kind in ("labels", "subjects", "ofs")
            )
        # A gap in time lies between two departures or two starts, which each setting words for itself.
        self._like = own if self.is_a_time else self.words
        self._compared = {"ferries": self.labels, "festival": self._ofs}.get(self.name, self.subjects)
        order = rng.sample(range(size), size)
        self._lead = own(
            "lead",
            names=self.words.listed([self.labels[at] for at in order]),
            things=self.words.listed([self.subjects[at] for at in order]),
        )
        self.values = [self.step * rng.choice(setting.starts)]
        self.links: list[Link] = []

    @property
    def scale(self) -> Scale:
        return Scale(self.option, _LOWEST, 23 * 60 if self.is_a_time else 3 * self.values[0], self.step)

    @property
    def facts(self) -> tuple[object, ...]:
        return self.name, self.values, self.links

    def any_gap(self) -> Fraction:
        return self.step * self.words.spec.rng.choice(self._setting.gaps)

    def hang(
        self, base: int, by: Fraction, *, is_vague: bool = False, like: tuple[int, int] | None = None
    ) -> None:
        spec = self.words.spec
        self.links.append(
            Link(base, len(self.values), spec.rng.random() < 0.2 * (spec.level - 0.5), is_vague, like)
        )
        self.values.append(self.values[base] + by)

    def route(self, start: int, end: int) -> list[int]:
        if start == end:
            return [start]
        if start > end:
            return [start, *self.route(self.links[start - 1].base, end)]
        return [*self.route(start, self.links[end - 1].base), end]

    def value(self, amount: Fraction) -> str:
        if self.is_a_time:
            return self._measure("value", amount=clock_time(int(amount)))
        # In English someone is "22", and "3 years" older.
        return self._measure("value", amount=amount) if self._setting.measure == "age" else self.gap(amount)

    def option(self, amount: Fraction) -> str:
        """The value standing alone, where an age needs its unit."""
        is_an_age = self._setting.measure == "age"
        return self.words.of_topic("unit.age", amount=amount) if is_an_age else self.value(amount)

    def gap(self, amount: Fraction) -> str:
        if self.is_a_time and amount in _IN_WORDS:
            return self._measure(_IN_WORDS[int(amount)])
        return (
            self.words.money(amount)
            if self._setting.measure == "price"
            else self._measure("gap", amount=amount)
        )

    def offset(self, by: Fraction, other: int) -> str:
        """As in "3 years older than Ada"."""
        name = "more" if by > 0 else "less" if by else "same"
        return self._about(name, other, gap=self.gap(abs(by)))

    def opening(self, thing: int) -> str:
        return f"{self.subjects[thing]} {self._verb}"

    def fact(self, thing: int) -> str:
        return f"{self.opening(thing)} {self.value(self.values[thing])}"

    def stem(self, name: str, thing: int = 0) -> str:
        return self.words.at(self.name)(name, subject=self.subjects[thing])

    def clause(self, link: Link) -> str:
        if link.like:
            one, two, subject, base = (self._compared[at] for at in (*link.like, link.to, link.base))
            return self._like(
                "like",
                base=base,
                subject=subject,
                verb=self._verb,
                upward=self._measure("upward"),
                one=one,
                two=two,
            )
        thing, other = (link.base, link.to) if link.is_turned else (link.to, link.base)
        by = self.values[thing] - self.values[other]
        if link.is_vague:
            return f"{self.opening(thing)} {self._about('above' if by > 0 else 'below', other)}"
        return f"{self.opening(thing)} {self.offset(by, other)}"

    def story(self, *, anchored: bool = True) -> tuple[Passage, ...]:
        spec, clauses = self.words.spec, [*[self.fact(0)] * anchored, *map(self.clause, self.links)]
        if spec.level > 1 or not anchored:  # in order, the first and the last named would be the equal ones
            spec.rng.shuffle(clauses)
        return (self.words.telling(self._lead, clauses, numerals=spec.rng.random() < 0.25, run_on=True),)

    def hops(self, route: Sequence[int]) -> str:
        """Each thing after the first, with the sum that gives it."""
        return self.words.in_turn(
            f"{self.labels[to]} {self._reached(base, to)}" for base, to in pairwise(route)
        )

    def spoken(self, route: Sequence[int]) -> str:
        """The same as a sentence, which takes more words."""
        clauses = []
        for at, (base, to) in enumerate(pairwise(route)):
            opening = self.subjects[to] if at and not self.words.plain else self.opening(to)
            reached = self._reached(base, to)
            if not self.is_a_time:
                reached = f"{reached.partition(' = ')[0]} = {self.value(self.values[to])}"
            clauses.append(f"{opening} {reached}")
        return self.words.one_by_one(clauses)

    def stride(self, base: int, to: int) -> str:
        """One of those, as a step of the solution."""
        link, by = self.links[max(base, to) - 1], self.values[to] - self.values[base]
        said = {"clause": f"{self.opening(to)} {self.offset(by, base)}", "gap": self.gap(abs(by))}
        reached = self.value(self.values[to]) if self.is_a_time else self._reached(base, to)
        if link.like:
            one, two = (self._compared[at] for at in link.like)
            return self._like("stride.like", one=one, two=two, reached=reached, **said)
        return capitalised(self.words("stride", reached=reached, **said))

    def picture(self, route: Sequence[int]) -> Chain:
        def written(amount: Fraction) -> str:
            return clock_time(int(amount)) if self.is_a_time else self.words.number(amount)

        moves = (self.values[to] - self.values[base] for base, to in pairwise(route))
        steps = ["", *(f"{'+' * (by > 0)}{self.words.number(by)}{' min' * self.is_a_time}" for by in moves)]
        terms = (
            Term(written(self.values[at]), step, self.labels[at])
            for at, step in zip(route, steps, strict=True)
        )
        return Chain(self.words("title"), tuple(terms))

    def _reached(self, base: int, to: int) -> str:
        by, number = self.values[to] - self.values[base], self.words.number
        if self.is_a_time:
            return self._measure(
                "later" if by > 0 else "earlier", minutes=abs(by), value=self.value(self.values[to])
            )
        start, end = number(self.values[base]), number(self.values[to])
        return f"{start} {'+' if by > 0 else '−'} {number(abs(by))} = {end}"

    def _about(self, name: str, other: int, **values: object) -> str:
        return self._measure(name, other=self.subjects[other], of=self._ofs[other], **values)
