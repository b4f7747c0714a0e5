"""A scenario with a name for everyone in it, and the words to speak of it."""

from dataclasses import dataclass, replace
from random import Random

from tutor.base.messages import Messages
from tutor.logic.formula import Atom, Formula, Not
from tutor.logic.scenario import Scenario, holds
from tutor.model.picture import Individual
from tutor.wording.cast import Cast
from tutor.wording.grammar import Grammar
from tutor.wording.plan import Plan
from tutor.wording.reshape import reshape


@dataclass(frozen=True)
class Scene:
    scenario: Scenario
    cast: Cast
    public_cast: Cast  # without the invented people, who stay p1, p2… in a published scenario
    invented: tuple[str, ...]
    grammar: Grammar
    messages: Messages

    @classmethod
    def of(cls, scenario: Scenario, cast: Cast, grammar: Grammar, messages: Messages) -> "Scene":
        invented = tuple(thing for thing in scenario.things if thing not in cast.people)
        # By number, so that removing one invented person does not rename the others.
        extras = {thing: cast.extras[(int(thing[1:]) - 1) % len(cast.extras)] for thing in invented}
        return cls(
            scenario, replace(cast, people={**cast.people, **extras}), cast, invented, grammar, messages
        )

    def holds(self, formula: Formula) -> bool:
        return holds(formula, self.scenario)

    def as_it_is(self, formula: Formula) -> Formula:
        return formula if self.holds(formula) else Not(formula)

    def has(self, predicate: str, *things: str) -> bool:
        return Atom(predicate, things) in self.scenario.facts

    def individual(self, thing: str) -> Individual:
        return Individual(self.cast.people[thing].name, invented=thing in self.invented)

    def plan(self, formula: Formula) -> Plan:
        return reshape(formula, self.cast, Random(0))

    def sentence(self, formula: Formula) -> str:
        return self.grammar.sentence(self.plan(formula))

    def verdict(self, true: bool) -> str:
        return self.messages("feedback.true" if true else "feedback.false")
