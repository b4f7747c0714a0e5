"""Chains of rules, each leading to the next: the structure behind three of the families."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations, pairwise
from random import Random

from tutor.logic.formula import ForAll, Formula, Implies, Or, atoms, opposite, rename
from tutor.logic.idioms import both, conjuncts, negated
from tutor.questions.formulas.families.argument import Argument
from tutor.questions.formulas.families.slips import tempting
from tutor.questions.formulas.sketch import Sentence, Slot


@dataclass(frozen=True)
class Chain:
    """Each of `nodes` implies the next. Where `general`, they speak of x, and the rules of everyone."""

    slots: Mapping[str, Slot]
    nodes: Sequence[Formula]
    general: bool
    write: Callable[[Formula], Sentence]  # turns a rule into a premise

    def rule(self, condition: Formula, consequence: Formula) -> Formula:
        rule = Implies(condition, consequence)
        return ForAll("x", rule) if self.general else rule

    @property
    def links(self) -> list[Formula]:
        return [self.rule(*pair) for pair in pairwise(self.nodes)]

    @property
    def spans(self) -> list[Formula]:
        """Every rule that the chain gives, the longest first."""
        pairs = sorted(combinations(range(len(self.nodes)), 2), key=lambda pair: pair[0] - pair[1])
        return [self.rule(self.nodes[start], self.nodes[end]) for start, end in pairs]

    def about_someone(self, formula: Formula) -> Formula:
        return rename(formula, {"x": "a"})

    @property
    def slots_with_someone(self) -> Mapping[str, Slot]:
        return {**self.slots, "a": "person"} if self.general else self.slots


def rules_alone(chain: Chain, rng: Random, side: Formula | None = None) -> Argument:
    """With a `side`, one more rule shares an end with the chain, and seems to join it."""
    premises, lures = [chain.write(link) for link in chain.links], []
    spans = chain.spans
    if side is not None:
        first, last = chain.nodes[0], chain.nodes[-1]
        into = rng.random() < 0.5
        extra = chain.rule(side, last) if into else chain.rule(first, side)
        other = first if into else last
        premises.append(chain.write(extra))
        spans.append(extra)
        lures = [chain.rule(other, side), chain.rule(side, other), chain.rule(negated(other), negated(side))]
    return Argument(chain.slots, premises, spans, lures, links=chain.links, depth=min(len(chain.links), 3))


def rules_and_a_fact(chain: Chain, rng: Random, side: Formula | None) -> Argument:
    """A fact starts the chain, or denies its end. The rule on `side` runs the wrong way for it."""
    forwards = rng.random() < 0.45
    nodes = list(chain.nodes) if forwards else [negated(node) for node in reversed(chain.nodes)]
    fact, *reached = map(chain.about_someone, nodes)
    if isinstance(fact, Or) and rng.random() < 0.7:
        fact = rng.choice(fact.parts)
    premises = [chain.write(link) for link in chain.links]
    conclusions = [part for node in reversed(reached) for part in conjuncts(node)]
    lures: list[Formula] = []
    open_cases: list[Formula] = []
    if side is not None:
        joint = rng.choice([node for node in chain.nodes if len(atoms(node)) == 1])
        extra = chain.rule(side, joint) if forwards else chain.rule(joint, side)
        premises.append(chain.write(extra))
        unsettled = chain.about_someone(side)
        settled: list[Formula] = [part for part in conclusions if not isinstance(part, Or)] or [fact]
        # Affirming the consequent, or denying the antecedent, and then its opposite.
        open_cases = [unsettled, opposite(unsettled)]
        open_cases += [
            both(part, case) for part in settled[:2] for case in open_cases if not isinstance(part, Or)
        ]
        lures = [*open_cases, *tempting(extra)]
        open_cases += [both(opposite(part), unsettled) for part in settled[:2] if len(atoms(part)) == 1]
    simple = [part for part in conclusions if not isinstance(part, Or)]
    conclusions += [both(*pair) for pair in combinations(simple[:3], 2)]
    lures += [slip for link in chain.links for slip in tempting(link)][:2]
    premises.append(Sentence(fact))
    depth = min(len(chain.links) + 1, 3)
    return Argument(chain.slots_with_someone, premises, conclusions, lures, open_cases, chain.links, depth)


def with_a_compound_end(nodes: Sequence[Formula], extra: Formula, rng: Random) -> list[Formula]:
    joined = rng.choice((both, lambda *parts: Or(parts)))
    if rng.random() < 0.5:
        return [joined(nodes[0], extra), *nodes[1:]]
    return [*nodes[:-1], joined(nodes[-1], extra)]
