"""Follows the sentences one at a time, as a person would, from what is known to a goal or a contradiction."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from typing import Literal

from tutor.explain.exercise import Worded
from tutor.explain.methods.worlds import Worlds
from tutor.logic.formula import And, Atom, Formula, Iff, Implies, Xor
from tutor.logic.idioms import both, conjuncts, negated, peel
from tutor.wording.lexicon import TRUTHFUL

# The earlier is taken first: so a chain runs forwards, and meets the fact that ends it last.
Kind = Literal[
    "forward",  # a rule whose condition holds
    "trusted",  # the words of someone whose nature is known
    "judged",  # the nature of someone whose words are settled
    "fact",
    "forced",  # by an "or", a count or the like
    "turned",  # a rule whose consequence fails
    "self",  # words that settle their own speaker
    "either",  # words that tell the same, whoever says them
    "paired",  # words that make two people alike, or opposite
    "opposed",  # two people who contradict each other
    "tried",  # its opposite leads to a contradiction
]
_ORDER: dict[Kind, int] = {"forward": 0, "trusted": 0, "judged": 0, "fact": 1, "forced": 2, "turned": 3}
_LEAP = 5  # steps that are as easy to follow as one that hides cases


@dataclass(frozen=True)
class Given:
    """A sentence, as it applies to the one who is being reasoned about."""

    source: Worded
    formula: Formula

    @property
    def speech(self) -> Iff | None:
        return self.formula if self.source.speech and isinstance(self.formula, Iff) else None

    @property
    def link(self) -> Iff | Xor | None:
        """Whoever vouches for another is like them, and whoever accuses another is their opposite."""
        if speech := self.speech:
            nots, about = peel(speech.right)
            if isinstance(about, Atom) and about.predicate == TRUTHFUL and about != speech.left:
                return (Xor if nots % 2 else Iff)(speech.left, about)
        return None


@dataclass(frozen=True)
class Step:
    kind: Kind
    given: tuple[Given, ...]
    found: Formula | None  # None is a contradiction
    true: bool | None = None  # for a speech: what the words have to be, or turn out to be
    inner: tuple["Step", ...] = ()  # of "tried"
    also: tuple[Formula, ...] = ()  # what the finding settles along with an earlier "or" or count
    branches: tuple[Formula, ...] = ()  # of "either": what follows if the words are true, and if false
    is_aside: bool = False  # it does not rest on the step just before it
    leans: bool = False  # it rests on an earlier "or", count or pairing, and not on plain facts alone
    after: Kind | None = None  # the kind of the step before

    @property
    def is_by_cases(self) -> bool:
        """It goes straight to a compound goal, by way of the speaker's two natures."""
        is_compound = self.found is not None and not isinstance(peel(self.found)[1], Atom)
        return self.kind == "either" and is_compound and not self.given[0].link

    @property
    def is_a_plain_clash(self) -> bool:
        """Not one that takes both of a speaker's natures to see."""
        return self.found is None and (self.kind != "either" or self.given[0].link is not None)

    @property
    def is_a_leap(self) -> bool:
        """Telling it would take cases that it does not show."""
        return (
            self.is_by_cases
            or (self.leans and not self._leans_plainly)
            or any(one.is_a_leap for one in self.inner)
        )

    @property
    def _leans_plainly(self) -> bool:
        return self.found is not None and (self.kind == "judged" or self.after == "opposed")

    @property
    def source(self) -> Worded:
        return self.given[0].source


Steps = tuple[Step, ...]


def weight(steps: Steps) -> float:
    costs = {"turned": 1.3, "either": 1.5, "paired": 1.2, "tried": 1.5}
    by_cases = sum(step.found is None and not step.is_a_plain_clash for step in steps)
    return by_cases + sum(
        costs.get(step.kind, 1) + _LEAP * step.is_a_leap + weight(step.inner) for step in steps
    )


def sources(steps: Steps) -> list[Worded]:
    each = (one for step in steps for one in (*(its.source for its in step.given), *sources(step.inner)))
    return list(dict.fromkeys(each))


@dataclass(frozen=True)
class Follower:
    worlds: Worlds
    givens: Sequence[Given]
    pairs: bool = False  # whether to note that two speakers are alike or opposite
    tries: bool = False  # whether to suppose, when nothing else moves
    only_links: bool = False  # whether to pair only those who back or accuse each other

    def to(self, known: int, goal: Formula | None) -> Steps | None:
        """No step and no finding in it is spare. The goal None is a contradiction."""
        steps = self.onwards(known, goal)
        if not self._holds(steps, known, goal):
            return None
        return self.spelt_out(self._pruned(steps, known, goal), known)

    def spelt_out(self, steps: Steps, known: int) -> Steps:
        spelt, before = list[Step](), known
        for step in steps:
            facts = self._mask(And(tuple(self.worlds.news(self.worlds.all, known))))
            # An "or" that is a rule's whole condition takes no cases.
            rule = step.given[0].formula if step.kind == "forward" else None
            is_its_condition = isinstance(rule, Implies) and known == self._mask(rule.condition)
            leans = not (is_its_condition or self._holds((step,), facts, step.found))
            step = replace(step, leans=leans, after=spelt[-1].kind if spelt else None)
            if step.found:
                step = replace(step, is_aside=bool(spelt) and self._holds((step,), before, step.found))
                before = known
                stated = self.worlds.news(self.worlds.all, self._mask(step.found))
                also = (one for one in self.worlds.news(known, self._mask(step.found)) if one not in stated)
                step, known = replace(step, also=tuple(also)), known & self._mask(step.found)
            spelt.append(step)
        return tuple(spelt)

    def onwards(self, known: int, goal: Formula | None = None) -> Steps:
        """As far as the sentences lead, or until the goal."""
        steps: list[Step] = []
        while not self._is_reached(known, goal) and (step := self._next(known, goal)):
            steps.append(step)
            known &= self._mask(step.found)
        return tuple(steps)

    def _next(self, known: int, goal: Formula | None) -> Step | None:
        direct = [step for given in self.givens if (step := self._step(given, known, goal))]
        if direct:
            return min(direct, key=lambda step: (not step.is_a_plain_clash, _ORDER.get(step.kind, 4)))
        if self.pairs and (step := next(self._pairings(known), None)):
            return step
        return min(self._trials(known), key=lambda step: weight(step.inner), default=None)

    def _kind(self, given: Given, known: int) -> tuple[Kind, bool | None] | None:
        truth, formula = self.worlds.truth, given.formula
        if speech := given.speech:
            if (nature := truth(speech.left, known)) is not None:
                return "trusted", nature
            if (words := truth(speech.right, known)) is not None:
                return "judged", words
            nature = truth(speech.left, known & self._mask(formula))
            return ("either", None) if nature is None or not known & self._mask(formula) else ("self", nature)
        if isinstance(formula, Implies):
            if truth(formula.condition, known):
                return "forward", None
            return ("turned", None) if truth(formula.consequence, known) is False else None
        return "fact" if self._is_plain(formula, self.worlds.all) else "forced", None

    def _step(self, given: Given, known: int, goal: Formula | None) -> Step | None:
        mask, formula = self._mask(given.formula), given.formula
        if known & mask == known or (how := self._kind(given, known)) is None:
            return None
        kind, true = how
        if not known & mask:
            return Step(kind, (given,), None, true)
        news = self.worlds.news(known, mask)
        if kind in ("self", "judged") and given.speech:
            news = [given.speech.left if true else negated(given.speech.left)]
        elif isinstance(formula, Implies) and not self._is_plain(formula, known):
            news = [formula.consequence if kind == "forward" else negated(formula.condition)]
        elif goal and not news and self._is_reached(known & mask, goal):
            return Step(kind, (given,), goal, true, branches=self._branches(given, known & mask))
        return Step(kind, (given,), both(*news), true) if news else None

    def _branches(self, given: Given, known: int) -> tuple[Formula, ...]:
        if not given.speech:
            return ()
        natures = (given.speech.left, negated(given.speech.left))
        found = [
            [fact for fact in self.worlds.news(known, self._mask(one)) if fact != one] for one in natures
        ]
        return tuple(both(*facts) for facts in found) if all(found) else ()

    def _is_plain(self, formula: Formula, known: int) -> bool:
        """Whether all that it adds is some facts."""
        mask = self._mask(formula)
        news = self.worlds.news(known, mask)
        return bool(news) and known & self._mask(And(tuple(news))) == known & mask

    def _pairings(self, known: int) -> Iterator[Step]:
        speeches = [(given, speech) for given in self.givens if (speech := given.speech)]
        for (one, first), (other, second) in () if self.only_links else combinations(speeches, 2):
            apart, found = Xor(first.right, second.right), Xor(first.left, second.left)
            if (
                first.left != second.left
                and self._is_reached(self.worlds.all, apart)
                and not self._is_reached(known, found)
            ):
                yield Step("opposed", (one, other), found)
        for given in self.givens:
            if (link := given.link) and not self._is_reached(known, link):
                yield Step("paired", (given,), link, isinstance(link, Iff))

    def _trials(self, known: int) -> Iterator[Step]:
        plain = replace(self, pairs=False, tries=False)
        for supposed in self.worlds.open_facts(known) if self.tries else ():
            if inner := plain.to(known & self._mask(supposed), None):
                yield Step("tried", (), negated(supposed), inner=inner)

    def _pruned(self, steps: Steps, known: int, goal: Formula | None) -> Steps:
        for at in reversed(range(len(steps))):
            if self._holds(fewer := (*steps[:at], *steps[at + 1 :]), known, goal):
                steps = fewer
                continue
            parts = conjuncts(found) if (found := steps[at].found) else ()
            for spare in parts:
                if rest := tuple(one for one in parts if one != spare):
                    less = (*steps[:at], replace(steps[at], found=both(*rest)), *steps[at + 1 :])
                    if self._holds(less, known, goal):
                        steps, parts = less, rest
        return steps

    def _holds(self, steps: Steps, known: int, goal: Formula | None) -> bool:
        """Whether each step follows from those before it, in the way that it says, and reaches the goal."""
        for step in steps:
            if step.kind == "tried" and step.found:
                is_sound = self._holds(step.inner, known & ~self._mask(step.found), None)
            else:
                said = known & self._mask(And(tuple(one.formula for one in step.given)))
                is_as_told = step.kind in ("paired", "opposed") or (
                    self._kind(step.given[0], known) == (step.kind, step.true)
                )
                is_sound = is_as_told and self._is_reached(said, step.found)
            if not (known and is_sound):
                return False
            known &= self._mask(step.found)
        return self._is_reached(known, goal) and (goal is None or bool(known))

    def _is_reached(self, known: int, goal: Formula | None) -> bool:
        return not known & ~self._mask(goal)

    def _mask(self, formula: Formula | None) -> int:
        return self.worlds.mask(formula) if formula else 0
