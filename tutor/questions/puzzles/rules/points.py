"""A number scores points for each property that it has."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import compress, product
from math import isqrt
from random import Random

from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.reckoning import Reached, Scale
from tutor.questions.kit.showing import added, in_groups
from tutor.questions.kit.slips_only import from_slips
from tutor.questions.kit.task import Answer, Task, among
from tutor.questions.kit.words import Words
from tutor.questions.source import QuestionSpec

_SETTINGS = ("game", "bingo", "cards", "raffle", "wheel", "bibs")
_NUMBERS = range(12, 100)
_MOST_FAULTS = 2  # rules that a wrong option misjudges


@dataclass(frozen=True)
class _Rule:
    kind: str
    k: int
    points: int

    def fits(self, number: int) -> bool:
        return {
            "divisible": number % self.k == 0,
            "above": number > self.k,
            "below": number < self.k,
            "odd": number % 2 == 1,
            "square": isqrt(number) ** 2 == number,
        }[self.kind]

    def named(self, words: Words) -> str:
        return words(f"is.{self.kind}", k=self.k)


def _rules(rng: Random, level: int) -> list[_Rule]:
    kinds = [("divisible", k) for k in rng.sample((3, 4, 5, 7) if level > 1 else (2, 3, 5), 3)]
    other = rng.choice((("above", rng.choice((40, 50, 60))), ("below", 50), ("odd", 2), ("square", 2)))
    kinds = {1: kinds, 2: [*kinds[:2], other], 3: [*kinds, other]}[level]
    points = rng.sample(range(4, 16), len(kinds))
    if level == 3:
        points[-1] = -rng.randint(2, 3)
    return [_Rule(*kind, worth) for kind, worth in zip(kinds, points, strict=True)]


def points(spec: QuestionSpec) -> Puzzle:
    rng, words = spec.rng, Words(spec, "rules", ("points",))
    setting, rules = rng.choice(_SETTINGS), _rules(rng, spec.level)
    by_profile: dict[tuple[_Rule, ...], list[int]] = {}
    for number in _NUMBERS:
        by_profile.setdefault(tuple(rule for rule in rules if rule.fits(number)), []).append(number)
    numbers = {own: rng.choice(found) for own, found in by_profile.items() if _score(own) >= 0}
    # From level 2 there is something to add up.
    own = rng.choice([one for one in numbers if len(one) > 1 or spec.level == 1])
    backwards = spec.level > 1 and rng.random() < 0.4
    number = numbers[own]

    def worth(amount: object) -> str:
        return words("worth", count=amount)

    def scored(number: int) -> str:
        fitting = [rule for rule in rules if rule.fits(number)]
        names = [words("being", name=rule.named(words)) for rule in fitting]
        total = added(words, [one.points for one in fitting])
        return (
            words("scored", n=number, names=words.listed(names), total=total)
            if names
            else words("nothing", n=number)
        )

    def verdict(rule: _Rule) -> str:
        return words("yes" if rule.fits(number) else "no", n=number, name=rule.named(words))

    gains, losses = (
        [
            words(name, name=one.named(words), worth=worth(abs(one.points)))
            for one in rules
            if sign * one.points > 0
        ]
        for name, sign in (("gains", 1), ("loses", -1))
    )
    terms = words.several("terms" + "_plainly" * spec.plain, gains=words.one_by_one(gains))
    clauses = [terms[_SETTINGS.index(setting) % len(terms)], *losses]
    words = words.knowing(n=number, worth=worth(_score(own)), name=rules[0].named(words))
    way = "which" if backwards else "value"
    total = added(words, [one.points for one in own]) if own else 0
    if backwards:
        needs = words.listed([words("being", name=one.named(words)) for one in own])
        unmet = [one.named(words) for one in rules if one not in own]
        if len(unmet) == 2:  # the most there can be
            unmet = [words("which.nor", one=unmet[0], other=unmet[1])]
        besides = "".join(f" {words('which.besides', name=name)}" for name in unmet)
        method = words.several("which.method", total=total, names=needs, besides=besides)
    else:
        verdicts = words.in_turn(map(verdict, rules))
        method = [words("value.method", verdicts=verdicts), words("value.adding", total=total)]
    task = Task(
        facts=(setting, rules, number, backwards),
        story=words.story(words(f"{setting}.story"), *clauses),
        stem=words(f"{setting}.{way}"),
        hints=(words(f"{way}.look"), words(f"{way}.first", verdict=verdict(rules[0]))),
        method=method,
    )
    shown = in_groups(
        words, ((verdict(one), [worth(words.number(one.points * one.fits(number)))]) for one in rules)
    )
    if backwards:
        others = [n for profile, n in numbers.items() if _score(profile) not in (_score(own), number)]
        wrong = [
            Answer(str(n), f"{scored(n)} {words('not_it')}", value=n) for n in rng.sample(others, len(others))
        ]
        return among(words, task, Answer(str(number), scored(number), shown, value=number), wrong)
    slips = []
    # Of two ways to one wrong score the first is told, so the one with fewer faults comes first.
    markings = sorted(
        product((False, True), repeat=len(rules)),
        key=lambda marks: sum(mark != (one in own) for mark, one in zip(marks, rules, strict=True)),
    )
    for marks in markings:
        counted = list(compress(rules, marks))
        faulty = [one for one in rules if (one in counted) != (one in own)]
        faulty.sort(key=lambda one: one not in counted)
        if 0 < len(faulty) <= _MOST_FAULTS:
            names = [spec.grammar.quotation(one.named(words)) for one in counted] or [""]
            fault = faulty[0]  # every fault together would spell out the key
            missed = words(
                "gains_too" if fault.points > 0 else "loses_too", n=number, name=fault.named(words)
            )
            reason = words(
                "counted" if counted else "none",
                count=len(counted),
                amount=worth(_score(counted)),
                names=words.listed(names),
                verdict=missed if counted and fault not in counted else verdict(fault),
            )
            slips.append(
                Reached(
                    _score(counted),
                    reason,
                    slip="rule-misapplied" if fault in counted else "rule-skipped",
                )
            )
    return from_slips(words, task, Scale(worth, 0), Reached(_score(own), scored(number), shown), slips)


def _score(rules: Sequence[_Rule]) -> int:
    return sum(rule.points for rule in rules)
