"""The solver's evidence as the tutor's usual feedback, in the question's language."""

from tutor.assistant.derivation import derivation_of
from tutor.assistant.memory import CONCLUSION
from tutor.assistant.pictures import Portrayal
from tutor.assistant.reading import Reader
from tutor.assistant.reasons import Reasons
from tutor.assistant.solver import Evidence, Solver
from tutor.logic.formula import constants
from tutor.logic.scenario import Scenario, holds
from tutor.model.feedback import Block, Check, Checks, Conclusion, Feedback, Pictures, Remark
from tutor.wording.text import listed


class Explanation:
    def __init__(self, solver: Solver) -> None:
        self._solver, self._reader = solver, Reader(solver.memory)
        self._say = self._reader.say

    def of_verdict(self) -> tuple[Feedback, ...]:
        """A proof; or a case in which the conclusion holds, and one in which it fails."""
        sides = {"true": [False], "false": [True], "uncertain": [True, False]}
        return tuple(self.of_conclusion(true=side) for side in sides.get(self._solver.decision.answer, ()))

    def of_conclusion(self, *, true: bool) -> Feedback:
        return self._told(self._solver.on_conclusion(true=true))

    def of_option(self, label: str) -> Feedback:
        if evidence := self._solver.on_option(label):
            return self._told(evidence)
        fits = label in self._solver.decision.answer.split("+")
        return Feedback(self._say("assistant.case.none_fits" if fits else "feedback.none_wrong"))

    def text_of(self, label: str) -> str:
        statement = self._solver.memory.statements[label]
        return statement.text or self._reader.written(statement.formula)

    def _told(self, evidence: Evidence) -> Feedback:
        say, label, needed = self._say, evidence.about[-1], evidence.needed
        key = f"assistant.case.{evidence.name}" if label == CONCLUSION else f"feedback.{evidence.name}"
        headline = say(key, label=label)
        numbers = listed(needed, say("feedback.and")) if needed else ""
        conclusion = say(f"{key}_so", label=label, count=len(needed), numbers=numbers)
        if evidence.scenario:
            return self._case(headline, conclusion, evidence, evidence.scenario)
        if evidence.is_a_case:
            return Feedback.of(headline, Remark(say("assistant.case.not_drawn")))
        conclusion = conclusion if needed or evidence.name.startswith("is_") else ""
        if evidence.reversible:
            conclusion = f"{say('feedback.reversible')} {conclusion}"
        reasons, blocks = Reasons(self._solver, self._reader), self._proof(evidence, conclusion)
        is_matching = evidence.name.startswith("is_")
        reason, picture = (
            (reasons.of_matching(evidence), None) if is_matching else reasons.of_argument(evidence)
        )
        if not reason:
            return Feedback.of(headline, *blocks)
        return Feedback.of(headline, picture, reason=reason, details=blocks)

    def _proof(self, evidence: Evidence, conclusion: str) -> tuple[Block, ...]:
        say, label, needed = self._say, evidence.about[-1], evidence.needed
        if evidence.proof:
            sources = {one: self._solver.formulas[one] for one in (*needed, label) if one != CONCLUSION}
            derivation = derivation_of(evidence.proof, sources, self._solver, self._reader)
            return derivation, Conclusion(conclusion)
        return (
            Remark(say("assistant.case.no_proof")),
            Checks(
                say("feedback.premises_that_matter", count=len(needed)),
                tuple(Check(one, self.text_of(one)) for one in needed),
            ),
            Conclusion(conclusion),
        )

    def _case(self, headline: str, conclusion: str, evidence: Evidence, scenario: Scenario) -> Feedback:
        solver, say = self._solver, self._say
        named = constants(*solver.formulas.values())
        invented = [thing for thing in scenario.things if thing not in named]
        names = {thing: say("assistant.case.thing", number=at) for at, thing in enumerate(invented, 1)}
        judged = [solver.formulas[label] for label in evidence.about]
        portrayal = Portrayal(scenario, self._reader.naming(names), invented, solver.given, judged)
        checks = []
        for label in (*solver.premises, *evidence.about):
            true, text = holds(solver.formulas[label], scenario), self.text_of(label)
            if label == CONCLUSION:
                concludes = not solver.options or solver.memory.ask == "missing-premise"
                text = say("feedback.conclusion" if concludes else "feedback.original", text=text)
            verdict = say("feedback.true" if true else "feedback.false")
            checks.append(
                Check(label * (label != CONCLUSION), text, true, verdict, focus=label in evidence.about)
            )
        return Feedback.of(
            headline,
            Pictures(portrayal.pictures(), portrayal.description()),
            reason=Reasons(solver, portrayal.reader).of_case(evidence, scenario) or conclusion,
            details=[Checks(say("feedback.in_this_case"), tuple(checks)), Conclusion(conclusion)],
        )
