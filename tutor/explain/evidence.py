"""What the solver finds on each option, in full: a scenario with each sentence checked, or a proof."""

from collections.abc import Sequence
from functools import cached_property

from tutor.base.errors import FaultyInput
from tutor.explain.depiction import depict, introduced
from tutor.explain.exercise import Exercise, Worded
from tutor.explain.goal import Goal, goal_for
from tutor.explain.reasons import Reason, Reasons
from tutor.explain.scene import Scene
from tutor.explain.spelling import Speller
from tutor.logic.formula import Atom, Formula, Not, atoms
from tutor.logic.idioms import has_relations, is_ground
from tutor.logic.proof.rules import is_reversible
from tutor.logic.reasoner import Reasoner
from tutor.logic.scenario import Scenario, holds
from tutor.model.feedback import Check, Checks, Conclusion, Feedback, Pictures, Remark
from tutor.wording.text import listed

_FEW = 3  # people in a case that can be taken in at a glance


class Crowded(FaultyInput):
    """A scenario with more people than a picture can show."""

    def __init__(self, limit: int) -> None:
        super().__init__("templates.crowded", limit=limit)


class Evidence:
    def __init__(
        self, exercise: Exercise, fitting: Sequence[Worded], reasoner: Reasoner, speller: Speller
    ) -> None:
        self._exercise, self._reasoner, self._fitting = exercise, reasoner, fitting
        self._grammar, self._say = speller.grammar, speller.say
        self._reasons = Reasons(exercise, reasoner, speller)
        self._scenes: dict[str, Scene] = {}
        self._kinds: dict[str, frozenset[str]] = {}
        self._arguments: dict[str, Reason | None] = {}

    def scene(self, claim: Worded) -> Scene:
        """In which the claim fails to be what the question asks for, or is shown to be possible."""
        if claim.label not in self._scenes:
            cast, goal = self._exercise.cast, goal_for(self._exercise, claim)
            scenario = self._reasoner.scenario(goal.required, prefer=goal.preferred)
            if scenario and not self._fitting and self._exercise.task == "follows" and not claim.possibly:
                scenario = self._against_the_most(goal, scenario)
            if scenario is None:
                raise AssertionError(f"no scenario for {claim.text}")
            if len(scenario.things) > len(cast.extras):
                raise Crowded(len(cast.extras))
            if not self._fitting or self._exercise.task == "how-many":
                scenario = self._recast(scenario)
            self._scenes[claim.label] = Scene.of(scenario, cast, self._grammar, self._say)
        return self._scenes[claim.label]

    def _recast(self, scenario: Scenario) -> Scenario:
        """Where cases are read side by side, a name stands for one kind of person, as long as names last."""
        cast, names = self._exercise.cast, dict[str, str]()
        for thing in (one for one in scenario.things if one not in cast.people):
            kind = frozenset(fact.predicate for fact in scenario.facts if fact.terms == (thing,))
            free = [name for at in range(len(cast.extras)) if (name := f"p{at + 1}") not in names.values()]
            had = self._kinds
            names[thing] = min(
                free, key=lambda one: (had.get(one) != kind, one in had, len(had.get(one, kind) ^ kind))
            )
            self._kinds[names[thing]] = kind
        facts = (
            Atom(one.predicate, tuple(names.get(its, its) for its in one.terms)) for one in scenario.facts
        )
        return Scenario(tuple(names.get(one, one) for one in scenario.things), frozenset(facts))

    def _against_the_most(self, goal: Goal, least: Scenario) -> Scenario:
        """Where no option follows, one small case that refutes several is easier than a case for each."""
        if not (goal.names_everyone or has_relations(*goal.told)):
            return least
        refuted = [Not(claim.formula) for claim in self._exercise.claims]
        kept = [one for one in goal.preferred if holds(one, least)]  # or a group might be left empty
        found = self._reasoner.scenario([*goal.required, *kept], prefer=refuted)
        return found if found and len(found.things) <= max(_FEW, len(least.things)) else least

    def steps(self) -> int:
        """Of the longest argument that finding the key calls for; 0 where scenarios alone settle it."""
        return max((reason.steps for reason in self._called_for()), default=0)

    def _called_for(self) -> list[Reason]:
        """The key's arguments; where it rests on a scenario, those that eliminate the other options."""
        own = list(filter(None, map(self.argument, self._fitting)))
        return (
            own if own or not self._fitting else list(filter(None, map(self.argument, self._exercise.claims)))
        )

    def argument(self, claim: Worded) -> Reason | None:
        """None for a claim that the premises leave open."""
        if claim.label not in self._arguments:
            self._arguments[claim.label] = self._argue(claim)
        return self._arguments[claim.label]

    def _argue(self, claim: Worded) -> Reason | None:
        task, statement, fits = self._exercise.task, self._exercise.statement, claim in self._fitting
        if statement and task != "missing-premise":
            return self._reasons.matching(claim, statement) if fits else None
        if statement and fits:
            return self._reasons.completing(claim, statement)
        is_key = fits and task != "how-many"
        if not self.can(claim.formula):
            reason = self._reasons.excluding(claim, is_key=is_key)
            shows_the_key = task == "follows" and any(
                reading in reason.formulas[:-1]
                for key in self._fitting
                for reading in self._exercise.readings(key.formula)
            )
            return Reason(reason.needed) if shows_the_key else reason
        if statement or (self._asks_what_can_be(claim) and not self._one_scenario):
            return None
        certain = not self._reasoner.check(self._exercise.given, [claim.formula]).satisfiable
        return self._reasons.forcing(claim, is_key=is_key) if certain else None

    def _asks_what_can_be(self, claim: Worded) -> bool:
        return self._exercise.task in ("possible", "impossible") or claim.possibly

    def on(self, claim: Worded) -> Feedback:
        statement, reason = self._exercise.statement, self.argument(claim)
        if reason is None:
            return self._draw(claim)
        if self._exercise.task == "missing-premise":
            return self._argued("enough" if claim in self._fitting else "clashes", claim, reason)
        if statement:
            return self._on_matching(claim, statement, reason)
        if self.can(claim.formula):
            return self._argued("forced", claim, reason)
        if self._asks_what_can_be(claim):
            return self._argued("excluded" if claim.possibly else "ruled_out", claim, reason)
        if self._one_scenario:
            return self._argued("refuted", claim, reason)
        argued = self._argued("contradicted", claim, reason)
        # The argument is kept back where it would give the key away.
        argument, drawn = reason.derivation or reason.cases, self._draw(claim)
        return Feedback.of(
            self._say("feedback.ruled_out", label=claim.label),
            *(block for block in drawn.blocks if not isinstance(block, Conclusion)),
            argument,
            argued.find(Conclusion),
            scenario=drawn.scenario,
        )

    def _on_matching(self, claim: Worded, statement: Worded, reason: Reason) -> Feedback:
        name = "is_negation" if self._exercise.task == "negation" else "is_equivalent"
        lines = reason.derivation.lines if reason.derivation else ()
        conclusion = self._say(f"feedback.{name}_so", label=claim.label)
        checks: tuple[Check, ...]
        if lines and all(is_reversible(line.rule) for line in lines[1:]):
            conclusion, checks = f"{self._say('feedback.reversible')} {conclusion}", ()
        else:
            original = Check("", introduced(statement, self._say, as_conclusion=False))
            checks = (original, Check(claim.label, claim.text, focus=True))
        return Feedback.of(
            self._say(f"feedback.{name}", label=claim.label),
            Checks("", checks),
            reason.derivation,
            reason.cases,
            Conclusion(conclusion),
        )

    def _argued(self, name: str, claim: Worded, reason: Reason) -> Feedback:
        cited = [Check(premise.label, premise.text) for premise in reason.needed]
        numbers = listed([check.label for check in cited], self._say("feedback.and"))
        title = self._say("feedback.premises_that_matter", count=len(cited))
        return Feedback.of(
            self._say(f"feedback.{name}", label=claim.label),
            # A derivation starts with the premises.
            reason.derivation or Checks(title, (*cited, Check(claim.label, claim.text, focus=True))),
            reason.cases,
            Conclusion(
                self._say(f"feedback.{name}_so", label=claim.label, count=len(cited), numbers=numbers)
            ),
        )

    def _draw(self, claim: Worded) -> Feedback:
        scene, goal = self.scene(claim), goal_for(self._exercise, claim)
        shown, name = depict(scene, goal), goal.name
        if name == "not_negation":
            name = "both_true" if scene.holds(claim.formula) else "both_false"
        conclusion = self._say(f"feedback.{name}_so", label=claim.label)
        if name == "example" and not self.can(Not(claim.formula)):
            conclusion = f"{conclusion} {self._say('feedback.example_is_certain')}"
        return Feedback.of(
            self._say(f"feedback.{name}", label=claim.label),
            Remark(shown.lead),
            Pictures(shown.pictures, shown.description),
            Checks(self._say("feedback.in_this_case"), shown.checks),
            Conclusion(conclusion),
            scenario=shown.record,
        )

    def can(self, formula: Formula) -> bool:
        return self._reasoner.check([*self._exercise.given, formula]).satisfiable

    def needed_for(self, claim: Worded) -> tuple[Worded, ...]:
        return self._reasons.needed(false=[claim.formula])

    def needs_the_laws(self, formula: Formula) -> bool:
        return self._reasoner.check([one.formula for one in self._exercise.premises], [formula]).satisfiable

    def entails(self, *formulas: Formula) -> bool:
        """Whether the last follows from the others alone."""
        return not self._reasoner.check([*formulas[:-1], *self._exercise.laws], formulas[-1:]).satisfiable

    @cached_property
    def _one_scenario(self) -> bool:
        """Whether the premises settle every fact, so that drawing a scenario would give the solution away."""
        told = [sentence.formula for sentence in (*self._exercise.premises, *self._exercise.claims)]
        return all(map(is_ground, told)) and not any(self.can(a) and self.can(Not(a)) for a in atoms(*told))
