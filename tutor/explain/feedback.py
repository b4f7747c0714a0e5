"""The feedback for each option: a scenario where one makes the point, else the premises that do."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from tutor.errors import FaultyInput
from tutor.explain.exercise import Exercise, Worded
from tutor.explain.notes import note_on
from tutor.explain.pictures import illustrate
from tutor.explain.scene import Scene
from tutor.logic.forms import existential_imports, is_ground
from tutor.logic.formula import Formula, Iff, atoms
from tutor.logic.printer import show
from tutor.logic.reasoner import Reasoner
from tutor.messages import Messages
from tutor.model.feedback import Check, Feedback, ScenarioRecord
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

    def on_claim(self, claim: Worded, correct: bool) -> Feedback:
        task = self._exercise.task
        if task in ("negation", "equivalent"):
            return self._on_comparison(claim, correct)
        if task == "missing-premise":
            return self._on_added_premise(claim, correct)
        if task in ("possible", "impossible") or claim.possibly:
            return self._on_possibility(
                claim, correct, possible=correct != (task in ("impossible", "not-follows"))
            )
        return self._on_certainty(claim, correct, certain=correct == (task == "follows"))

    def on_none(self, correct: bool) -> Feedback:
        name = "none_right" if correct else "none_wrong"
        return Feedback(self._say(f"feedback.{name}"), conclusion=self._say(f"feedback.{name}_so"))

    def on_count(self, count: int, certain: Sequence[bool]) -> Feedback:
        """A count that is too low is shown a certain statement, and one too high an uncertain one."""
        claims, truth = self._exercise.claims, sum(certain)
        if count == truth:
            checks = (
                Check(
                    claim.label,
                    claim.text,
                    true,
                    self._say("feedback.certain" if true else "feedback.not_certain"),
                )
                for claim, true in zip(claims, certain, strict=True)
            )
            return Feedback(self._say("feedback.count_right"), checks=tuple(checks))
        too_few = count < truth
        alike = [claim for claim, true in zip(claims, certain, strict=True) if true == too_few]
        settled = self._on_certainty(alike[(abs(count - truth) - 1) % len(alike)], False, certain=too_few)
        advice = self._say("feedback.count_it" if too_few else "feedback.do_not_count_it")
        return replace(
            settled,
            headline=self._say("feedback.count_wrong", headline=settled.headline),
            conclusion=f"{settled.conclusion} {advice}",
        )

    def _on_certainty(self, claim: Worded, correct: bool, *, certain: bool) -> Feedback:
        if certain:
            return self._cite("forced", claim, correct, false=[claim.formula])
        if (
            self._one_scenario
            and not self._reasoner.check([*self._exercise.given, claim.formula]).satisfiable
        ):
            return self._cite("refuted", claim, correct, true=[claim.formula])
        return self._draw("counterexample", claim, correct, false=[claim.formula])

    def _on_possibility(self, claim: Worded, correct: bool, *, possible: bool) -> Feedback:
        if not possible:
            return self._cite(
                "excluded" if claim.possibly else "ruled_out", claim, correct, true=[claim.formula]
            )
        if self._one_scenario and not self._reasoner.check(self._exercise.given, [claim.formula]).satisfiable:
            return self._cite("forced", claim, correct, false=[claim.formula])
        return self._draw("example", claim, correct, true=[claim.formula])

    def _on_comparison(self, claim: Worded, correct: bool) -> Feedback:
        statement, negation = self._statement, self._exercise.task == "negation"
        if correct:
            name = "is_negation" if negation else "is_equivalent"
            checks = (Check("", self._introduced(statement)), Check(claim.label, claim.text, focus=True))
            return Feedback(
                self._headline(name, claim, True), checks=checks, conclusion=self._so(name, claim)
            )
        agree = [Iff(statement.formula, claim.formula)]
        if negation:
            return self._draw("not_negation", claim, False, true=agree)
        return self._draw("not_equivalent", claim, False, false=agree)

    def _on_added_premise(self, claim: Worded, correct: bool) -> Feedback:
        added, goal = [claim.formula], [self._statement.formula]
        if correct:
            return self._cite("enough", claim, True, true=added, false=goal)
        if not self._reasoner.check([*self._exercise.given, *added]).satisfiable:
            return self._cite("clashes", claim, False, true=added)
        return self._draw("not_enough", claim, False, true=added, false=goal)

    def _cite(
        self,
        name: str,
        claim: Worded,
        correct: bool,
        true: Sequence[Formula] = (),
        false: Sequence[Formula] = (),
    ) -> Feedback:
        premises = self._exercise.premises
        needed = self._reasoner.needed([p.formula for p in premises], [*self._exercise.laws, *true], false)
        cited = [Check(premises[at].label, premises[at].text) for at in needed]
        return Feedback(
            self._headline(name, claim, correct),
            checks_title=self._say("feedback.premises_that_matter", count=len(cited)),
            checks=(*cited, Check(claim.label, claim.text, focus=True)),
            conclusion=self._say(
                f"feedback.{name}_so",
                label=claim.label,
                count=len(cited),
                numbers=listed([check.label for check in cited], self._say("feedback.and")),
            ),
        )

    def _draw(
        self,
        name: str,
        claim: Worded,
        correct: bool,
        true: Sequence[Formula] = (),
        false: Sequence[Formula] = (),
    ) -> Feedback:
        exercise = self._exercise
        judged = [exercise.statement, claim] if exercise.statement else [claim]
        given = list(exercise.premises)
        if exercise.task == "missing-premise":
            given, judged = [*given, claim], [self._statement]
        wishes = existential_imports(*(sentence.formula for sentence in (*given, *judged)))
        scenario = self._reasoner.scenario([*exercise.given, *true], false, prefer=wishes)
        if scenario is None:
            raise AssertionError(f"no scenario for {claim.text}")
        if len(scenario.things) > len(exercise.cast.extras):
            raise Crowded(len(exercise.cast.extras))
        scene = Scene.of(scenario, exercise.cast, self._grammar, self._say)
        illustrations = illustrate(scene, given, judged)
        if name == "not_negation":
            name = "both_true" if scene.holds(claim.formula) else "both_false"
        return Feedback(
            self._headline(name, claim, correct),
            lead=self._lead(scene, [sentence.formula for sentence in (*given, *judged)]),
            pictures=tuple(illustration.picture for illustration in illustrations),
            description=tuple(dict.fromkeys(line for each in illustrations for line in each.description)),
            checks_title=self._say("feedback.in_this_case"),
            checks=(
                *(self._check(sentence, scene, in_full=False, focus=sentence is claim) for sentence in given),
                *(self._check(sentence, scene, in_full=True, focus=True) for sentence in judged),
            ),
            conclusion=self._so(name, claim),
            scenario=ScenarioRecord(
                tuple(map(exercise.cast.public_name, scenario.things)),
                tuple(sorted(show(exercise.cast.public(fact)) for fact in scenario.facts)),
            ),
        )

    def _check(self, sentence: Worded, scene: Scene, *, in_full: bool, focus: bool) -> Check:
        true = scene.holds(sentence.formula)
        # Marking a liar's words "true" would confuse: it is the report of them that holds.
        verdict = self._say("feedback.respected") if sentence.speech else scene.verdict(true)
        note = note_on(sentence, scene, in_full=in_full)
        text = (
            self._introduced(sentence)
            if sentence is self._exercise.statement
            else sentence.bare or sentence.text
        )
        return Check(sentence.label, text, true, verdict, note, focus)

    def _introduced(self, statement: Worded) -> str:
        """The statement has no number or letter, so it is called what it is."""
        key = "feedback.conclusion" if self._exercise.task == "missing-premise" else "feedback.original"
        return self._say(key, text=statement.text)

    def _lead(self, scene: Scene, formulas: Sequence[Formula]) -> str:
        if all(map(is_ground, formulas)):
            return self._say("feedback.imagine")
        people = scene.cast.people
        named = [people[thing] for thing in scene.scenario.things if thing not in scene.invented]
        invented = [people[thing] for thing in scene.invented]
        if not invented:
            return self._say("feedback.imagine_named", count=len(named), named=self._grammar.names(named))
        lead = self._say(
            "feedback.imagine_both" if named else "feedback.imagine_invented",
            count=len(invented),
            number=self._grammar.number(len(invented)),
            named=self._grammar.names(named) if named else "",
            invented=self._grammar.names(invented),
        )
        return self._grammar.polished(lead)

    def _headline(self, name: str, claim: Worded, correct: bool) -> str:
        headline = self._say(f"feedback.{name}", label=claim.label)
        if correct:
            return self._say("feedback.right", headline=headline)
        # Where the question asks for the odd one out, "certainly true" alone would sound like praise.
        dual = self._exercise.task in ("not-follows", "impossible")
        return self._say("feedback.not_the_one", headline=headline) if dual else headline

    def _so(self, name: str, claim: Worded) -> str:
        return self._say(f"feedback.{name}_so", label=claim.label)

    @property
    def _statement(self) -> Worded:
        if self._exercise.statement is None:
            raise ValueError(f"{self._exercise.task} needs a statement")
        return self._exercise.statement

    @cached_property
    def _one_scenario(self) -> bool:
        """Whether the premises settle every fact, so that drawing a scenario would give the solution away."""
        exercise = self._exercise
        told = [sentence.formula for sentence in (*exercise.premises, *exercise.claims)]
        if not all(map(is_ground, told)):
            return False
        check = self._reasoner.check
        return not any(
            check([*exercise.given, atom]).satisfiable and check(exercise.given, [atom]).satisfiable
            for atom in atoms(*told)
        )
