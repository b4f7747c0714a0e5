"""Finds the shortest way to a conclusion that a student could say aloud."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import permutations, takewhile
from typing import Literal

from tutor.explain.exercise import Exercise, Worded
from tutor.explain.methods.following import Follower, Given, Step, Steps, sources, weight
from tutor.explain.methods.worlds import TooManyFacts, Worlds
from tutor.logic.formula import (
    And,
    Atom,
    Exists,
    ForAll,
    Formula,
    Implies,
    Not,
    Or,
    all_of,
    atoms,
    constants,
    rename,
)
from tutor.logic.idioms import affirmed, both, conjuncts, has_relations, is_ground, negated, peel, some
from tutor.logic.reasoner import Reasoner
from tutor.wording.lexicon import TRUTHFUL

SOMEONE = "_someone"
# From the facts; from a supposition about the named, or about anyone; from the person that a "some" gives.
Opening = Literal["known", "if", "anyone", "someone"]


@dataclass(frozen=True)
class Argument:
    opening: Opening
    start: Formula | None
    steps: Steps
    witness: Worded | None = None  # the sentence that says that there is such a person
    contraposed: bool = False  # it goes from the failure of the conclusion's second half to that of its first
    by_example: bool = False  # what is found of one person makes the conclusion true
    finding: Formula | None = None  # of that person, where it takes a last stride

    @property
    def ends_in_a_clash(self) -> bool:
        return bool(self.steps) and self.steps[-1].found is None

    @property
    def sources(self) -> list[Worded]:
        return list(dict.fromkeys([*filter(None, [self.witness]), *sources(self.steps)]))

    def states(self, facts: Sequence[Formula]) -> bool:
        """Whether its steps say one of them, at once or a part at a time."""
        found = {part for step in self.steps if step.found for part in conjuncts(step.found)}
        return any(found.issuperset(conjuncts(one)) for one in facts)

    @property
    def cost(self) -> float:
        detours = 1.05 * self.contraposed + 1.4 * self.ends_in_a_clash + 2 * self._ends_in_a_recast
        return weight(self.steps) + detours + self._tangles

    @property
    def _ends_in_a_recast(self) -> bool:
        """As where "A if and only if B" is said to give "not A, or B": true, but it shows nothing."""
        if self.opening != "known" or not self.steps or self.steps[-1].kind != "forced":
            return False
        return isinstance(self.steps[-1].found, Or | Implies)

    @property
    def is_plain(self) -> bool:
        """It supposes nothing but facts, and no step hides cases."""
        return not self._tangles and not any(step.is_a_leap for step in self.steps)

    @property
    def length(self) -> int:
        return sum(1 + 2 * len(step.inner) for step in self.steps)

    @property
    def tries_both_natures(self) -> bool:
        return any(step.kind == "either" and step.found and not step.given[0].link for step in self.steps)

    @property
    def _tangles(self) -> int:
        return sum(not isinstance(peel(part)[1], Atom) for part in conjuncts(self.start)) if self.start else 0


@dataclass(frozen=True)
class Split:
    """Whether a fact holds or not, two of the named make the conclusion true."""

    fact: Formula
    if_so: Formula
    if_not: Formula


class Arguer:
    def __init__(self, exercise: Exercise, premises: Sequence[Worded]) -> None:
        self._exercise, self._premises = exercise, premises
        self._mutual = [name for name, word in exercise.cast.words.items() if "symmetric" in word.laws]
        self.has_speakers = any(one.speech for one in premises)

    def prove(self, conclusion: Formula, hiding: Sequence[Formula] = ()) -> Argument | None:
        """If it can, it states none of `hiding` as a fact."""
        goal = affirmed(conclusion)
        ways = list(self._ways(goal, conclusion)) or list(self._by_example(goal))

        def tells(way: Argument) -> bool:
            # Any step about the speakers is part of the solution.
            return way.opening == "known" and bool(hiding) and (self.has_speakers or way.states(hiding))

        return min(
            ways, key=lambda way: (tells(way), self.has_speakers and not way.is_plain, way.cost), default=None
        )

    def exploring(self, start: Formula) -> Argument | None:
        """Whatever follows plainly from a supposition that leads to no contradiction."""
        opening: Opening = "if"
        about = constants(*self._exercise.formulas)
        if isinstance(start, Exists) and not self.has_speakers:
            opening, start, about = "anyone", _of(start, SOMEONE), (SOMEONE,)
        with suppress(TooManyFacts):
            follower = self._follower(about, start)
            known = follower.worlds.mask(start)
            way = Argument(opening, start, follower.spelt_out(follower.onwards(known), known))
            if is_ground(start) and way.is_plain and any(step.kind != "fact" for step in way.steps):
                return way
        return None

    def leading_to(self, facts: Sequence[Formula]) -> list[Argument]:
        """Suppositions among the facts of a case, each with the simple steps that give more of them."""
        follower = self._follower((), *facts)
        worlds, legs = follower.worlds, list[Argument]()

        def leg(start: Formula, known: int) -> Argument:
            steps = takewhile(_is_simple, follower.onwards(known & worlds.mask(start)))
            return Argument("if", start, tuple(steps))

        known = worlds.all
        while unknown := [one for one in facts if not worlds.truth(one, known)]:
            legs.append(min((leg(one, known) for one in unknown), key=_effort))
            for found in filter(None, (legs[-1].start, *(step.found for step in legs[-1].steps))):
                known &= worlds.mask(found)
        return legs

    def split(self, conclusion: Formula) -> Split | None:
        """For "someone who … is linked to someone who …", where the facts do not say who."""
        match affirmed(conclusion):
            case Exists(x, And((first, Exists(y, rest)))) if is_ground(first) and is_ground(rest):
                pairs = list(permutations(constants(*(one.formula for one in self._premises)), 2))
                cases = {
                    pair: rename(both(first, rest), dict(zip((x, y), pair, strict=True))) for pair in pairs
                }
            case _:
                return None
        facts = {part for one in self._premises for part in conjuncts(one.formula)}
        lacking = {pair: set(conjuncts(case)) - facts for pair, case in cases.items()}
        for one, other in permutations(pairs, 2):
            for fact in lacking[one] if len(lacking[one]) == 1 else ():
                if isinstance(fact, Atom) and lacking[other] == {negated(fact)}:
                    return Split(fact, cases[one], cases[other])
        return None

    def _ways(self, goal: Formula, as_asked: Formula) -> Iterator[Argument]:
        named = constants(*self._exercise.formulas)
        if is_ground(goal) or self.has_speakers or constants(goal):
            against = affirmed(as_asked.body) if isinstance(as_asked, Not) else negated(goal)
            yield from self._supposing("if", goal, against, constants(goal) or named)
        if self.has_speakers:
            return
        if isinstance(goal, ForAll):
            of_anyone = _of(goal, SOMEONE)
            yield from self._supposing("anyone", of_anyone, negated(of_anyone), (SOMEONE,))
        elif isinstance(goal, Exists):
            for name in named:
                for steps in self._follow((name,), None, _of(goal, name)):
                    yield Argument("known", None, steps, by_example=True)
            for premise, start in self._witnesses():
                for steps in self._follow((SOMEONE,), start, _of(goal, SOMEONE)):
                    yield Argument("someone", start, steps, premise, by_example=True)

    def _supposing(
        self, opening: Opening, goal: Formula, against: Formula, about: Sequence[str]
    ) -> Iterator[Argument]:
        if opening == "if":
            yield from (Argument("known", None, steps) for steps in self._follow(about, None, goal) if steps)
        if isinstance(goal, Implies):
            first, second = affirmed(goal.condition), affirmed(goal.consequence)
            for start, end in ((first, second), (negated(second), negated(first))):
                for steps in filter(None, self._follow(about, start, end)):
                    yield Argument(opening, start, steps, contraposed=start is not first)
        if not isinstance(against, Implies):  # "if if…" cannot be followed
            yield from (Argument(opening, against, one) for one in self._follow(about, against, None) if one)
        if self.has_speakers or isinstance(goal, Implies):
            return
        if isinstance(against, And) and len(against.parts) == 2:
            for start, other in permutations(against.parts):
                for steps in filter(None, self._follow(about, start, negated(other))):
                    yield Argument(opening, start, steps, contraposed=start is not against.parts[0])

    def _by_example(self, goal: Formula) -> Iterator[Argument]:
        """The last stride, from one person to a sentence about others, is the solver's."""
        named = constants(*self._exercise.formulas)
        starts: list[tuple[Worded | None, Formula | None]] = [*self._witnesses(), (None, None)]
        for premise, start in starts if not self.has_speakers else ():
            with suppress(TooManyFacts):
                follower = self._follower((SOMEONE, *named) if start else named, start)
                steps = follower.onwards(follower.worlds.mask(start) if start else follower.worlds.all)
                found = [step.found for step in steps if step.found]
                fixed = [*self._exercise.laws, *filter(None, [start])]
                reasoner = Reasoner([*fixed, *found, goal])
                finding = reasoner.check([*fixed, *found], [goal])
                if len(found) == len(steps) and finding.certain and not finding.satisfiable:
                    wanted = [part for one in found for part in conjuncts(one)]
                    needed = [wanted[at] for at in reasoner.needed(wanted, fixed, [goal])]
                    known = follower.worlds.mask(start) if start else follower.worlds.all
                    steps = follower.to(known, all_of(*needed)) or () if needed else ()
                    own = _of(goal, SOMEONE) if start and isinstance(goal, Exists) else None
                    if own and reasoner.check([*fixed, *needed], [own]).satisfiable:
                        own = None
                    new = (
                        [one for one in conjuncts(own) if one not in conjuncts(start)]
                        if own and start
                        else []
                    )
                    if start or steps:
                        opening: Opening = "someone" if start else "known"
                        yield Argument(
                            opening, start, steps, premise, False, True, both(*new) if new else None
                        )
                        return

    def _witnesses(self) -> Iterator[tuple[Worded, Formula]]:
        for premise in self._premises:
            if isinstance(formula := affirmed(premise.formula), Exists):
                yield premise, _of(formula, SOMEONE)
                match formula:
                    case Exists(x, And((group, Exists(y, And((others, link)))))):  # the other of the two
                        yield premise, _of(Exists(y, both(others, some(group, link, x))), SOMEONE)

    def _follow(self, about: Sequence[str], start: Formula | None, goal: Formula | None) -> Iterator[Steps]:
        with suppress(TooManyFacts):
            plain = self._follower(about, start, goal)
            known, givens = plain.worlds.mask(start) if start else plain.worlds.all, plain.givens
            styles = [(False, True), (True, False)] if self.has_speakers else [(False, False)]
            for last_resort in (False, True)[: 1 + self.has_speakers]:
                found = [
                    steps
                    for pairs, tries in ([(True, True)] if last_resort else styles)
                    for order in (givens, givens[::-1])
                    for only_links in (False, True)[: 1 + pairs]
                    for way in [replace(plain, givens=order, pairs=pairs, tries=tries, only_links=only_links)]
                    if (steps := way.to(known, goal)) is not None
                ]
                if found:
                    yield min(found, key=weight)
                    return

    def _follower(self, about: Sequence[str], *others: Formula | None) -> Follower:
        givens = []
        for premise in self._premises:
            formula = affirmed(premise.formula)
            if isinstance(formula, ForAll) and not self.has_speakers:
                givens += [Given(premise, _of(formula, name)) for name in about]
            if is_ground(formula) or constants(formula) or self.has_speakers:
                givens.append(Given(premise, formula))
        # A fact about somebody else only makes more worlds.
        if about and not self.has_speakers and any(isinstance(one.formula, ForAll) for one in self._premises):
            givens = [one for one in givens if _speaks_of(one.formula, about)]
        formulas = [*(one.formula for one in givens), *filter(None, others)]
        return Follower(Worlds(formulas, self._mutual), givens)


def _is_simple(step: Step) -> bool:
    is_facts = step.found and all(isinstance(peel(one)[1], Atom) for one in conjuncts(step.found))
    return bool(is_facts) and step.kind not in ("either", "self")


def _effort(leg: Argument) -> tuple[int, bool]:
    """The more it finds the better, and a supposition about a speaker is the natural one."""
    found = sum(len(conjuncts(step.found)) for step in leg.steps if step.found)
    return -found, not (leg.start and atoms(leg.start)[0].predicate == TRUTHFUL)


def _speaks_of(formula: Formula, about: Sequence[str]) -> bool:
    names = constants(formula)
    return not names or has_relations(formula) or not set(names).isdisjoint(about)


def _of(formula: ForAll | Exists, name: str) -> Formula:
    return rename(formula.body, {formula.variable: name})
