"""The feedback for each option: a scenario where one makes the point, else the premises that do."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from tutor.errors import FaultyInput
from tutor.explain.depiction import depict, introduced
from tutor.explain.exercise import Exercise, Worded
from tutor.explain.goal import goal_for
from tutor.explain.mistakes import Diagnosis
from tutor.explain.scene import Scene
from tutor.logic.forms import is_ground
from tutor.logic.formula import Formula, Not, atoms
from tutor.logic.reasoner import Reasoner
from tutor.logic.scenario import Scenario
from tutor.messages import Messages
from tutor.model.feedback import Check, Feedback
from tutor.wording.grammar import Grammar
from tutor.wording.text import listed


class Crowded(FaultyInput):
    """A scenario with more people than a picture can show."""

    def __init__(self, limit: int) -> None:
        super().__init__("templates.crowded", limit=limit)


class Explainer:
    """Feedback on a wrong option never names the key."""

    def __init__(self, exercise: Exercise, reasoner: Reasoner, grammar: Grammar, messages: Messages) -> None:
        self._exercise, self._reasoner = exercise, reasoner
        self._grammar, self._say = grammar, messages
        self._diagnosis = Diagnosis(exercise, reasoner, grammar, messages)
        self._scenarios: dict[str, Scenario] = {}

    def on_claim(self, claim: Worded, correct: bool) -> tuple[Feedback, str | None]:
        """The feedback, and the id of the mistake that leads to the option."""
        feedback = self._on_claim(claim, correct)
        if correct:
            return replace(feedback, headline=self._say("feedback.right", headline=feedback.headline)), None
        # Where the question asks for the odd one out, "certainly true" alone would sound like praise.
        if self._exercise.task in ("not-follows", "impossible"):
            feedback = replace(
                feedback, headline=self._say("feedback.not_the_one", headline=feedback.headline)
            )
        mistake = self._diagnosis.of(claim, self._scenarios.get(claim.label))
        return (replace(feedback, mistake=mistake.sentence), mistake.id) if mistake else (feedback, None)

    def on_none(self, correct: bool) -> Feedback:
        name = "none_right" if correct else "none_wrong"
        return Feedback(self._say(f"feedback.{name}"), conclusion=self._say(f"feedback.{name}_so"))

    def on_count(self, count: int, certain: Sequence[bool]) -> Feedback:
        """A count that is too low is shown a certain statement, and one too high an uncertain one."""
        judged, truth = list(zip(self._exercise.claims, certain, strict=True)), sum(certain)
        if count == truth:
            words = {True: self._say("feedback.certain"), False: self._say("feedback.not_certain")}
            checks = tuple(Check(claim.label, claim.text, true, words[true]) for claim, true in judged)
            return Feedback(self._say("feedback.count_right"), checks=checks)
        too_few = count < truth
        alike = [claim for claim, true in judged if true == too_few]
        settled = self._on_certainty(alike[abs(count - truth) - 1], certain=too_few)
        advice = self._say("feedback.count_it" if too_few else "feedback.do_not_count_it")
        return replace(
            settled,
            headline=self._say("feedback.count_wrong", headline=settled.headline),
            conclusion=f"{settled.conclusion} {advice}",
        )

    def _on_claim(self, claim: Worded, correct: bool) -> Feedback:
        task, statement = self._exercise.task, self._exercise.statement
        if statement and task == "missing-premise":
            if correct:
                return self._cite("enough", claim, true=[claim.formula], false=[statement.formula])
            return (
                self._draw(claim)
                if self._can(claim.formula)
                else self._cite("clashes", claim, true=[claim.formula])
            )
        if statement:
            return self._on_matching(claim, statement) if correct else self._draw(claim)
        if task in ("possible", "impossible") or claim.possibly:
            return self._on_possibility(claim, possible=correct != (task in ("impossible", "not-follows")))
        return self._on_certainty(claim, certain=correct == (task == "follows"))

    def _on_certainty(self, claim: Worded, *, certain: bool) -> Feedback:
        if certain:
            return self._cite("forced", claim, false=[claim.formula])
        return self._cite("refuted", claim, true=[claim.formula]) if self._one_scenario else self._draw(claim)

    def _on_possibility(self, claim: Worded, *, possible: bool) -> Feedback:
        if not possible:
            return self._cite("excluded" if claim.possibly else "ruled_out", claim, true=[claim.formula])
        return self._cite("forced", claim, false=[claim.formula]) if self._one_scenario else self._draw(claim)

    def _on_matching(self, claim: Worded, statement: Worded) -> Feedback:
        name = "is_negation" if self._exercise.task == "negation" else "is_equivalent"
        original = Check("", introduced(statement, self._say, as_conclusion=False))
        return Feedback(
            self._say(f"feedback.{name}", label=claim.label),
            checks=(original, Check(claim.label, claim.text, focus=True)),
            conclusion=self._say(f"feedback.{name}_so", label=claim.label),
        )

    def _cite(
        self, name: str, claim: Worded, true: Sequence[Formula] = (), false: Sequence[Formula] = ()
    ) -> Feedback:
        premises = self._exercise.premises
        needed = self._reasoner.needed([p.formula for p in premises], [*self._exercise.laws, *true], false)
        cited = [Check(premises[at].label, premises[at].text) for at in needed]
        numbers = listed([check.label for check in cited], self._say("feedback.and"))
        return Feedback(
            self._say(f"feedback.{name}", label=claim.label),
            checks_title=self._say("feedback.premises_that_matter", count=len(cited)),
            checks=(*cited, Check(claim.label, claim.text, focus=True)),
            conclusion=self._say(f"feedback.{name}_so", label=claim.label, count=len(cited), numbers=numbers),
        )

    def _draw(self, claim: Worded) -> Feedback:
        cast, goal = self._exercise.cast, goal_for(self._exercise, claim)
        scenario = self._reasoner.scenario(goal.required, prefer=goal.preferred)
        if scenario is None:
            raise AssertionError(f"no scenario for {claim.text}")
        if len(scenario.things) > len(cast.extras):
            raise Crowded(len(cast.extras))
        self._scenarios[claim.label] = scenario
        scene = Scene.of(scenario, cast, self._grammar, self._say)
        shown, name = depict(scene, goal), goal.name
        if name == "not_negation":
            name = "both_true" if scene.holds(claim.formula) else "both_false"
        return Feedback(
            self._say(f"feedback.{name}", label=claim.label),
            lead=shown.lead,
            pictures=shown.pictures,
            description=shown.description,
            checks_title=self._say("feedback.in_this_case"),
            checks=shown.checks,
            conclusion=self._say(f"feedback.{name}_so", label=claim.label),
            scenario=shown.record,
        )

    def _can(self, formula: Formula) -> bool:
        return self._reasoner.check([*self._exercise.given, formula]).satisfiable

    @cached_property
    def _one_scenario(self) -> bool:
        """Whether the premises settle every fact, so that drawing a scenario would give the solution away."""
        told = [sentence.formula for sentence in (*self._exercise.premises, *self._exercise.claims)]
        return all(map(is_ground, told)) and not any(self._can(a) and self._can(Not(a)) for a in atoms(*told))
