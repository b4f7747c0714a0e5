"""The feedback on each option of a grid, and its hints."""

from collections.abc import Sequence

from tutor.model.feedback import Check, Checks, Conclusion, Feedback, Pictures, Remark, Stages
from tutor.model.question import Hint, Option
from tutor.questions.kit.options import right_option, wrong_option
from tutor.questions.kit.words import labels
from tutor.questions.puzzles.grids.clues import Clue
from tutor.questions.puzzles.grids.deducing import Deduction, Finding, Sheet, clues_used
from tutor.questions.puzzles.grids.distractors import Distractor
from tutor.questions.puzzles.grids.scene import Scene
from tutor.questions.puzzles.grids.telling import Teller


class Explainer:
    def __init__(self, scene: Scene, clues: Sequence[Clue]) -> None:
        self._scene, self._say, self._clues = scene, scene.say, clues

    def key(
        self, claim: Clue, text: str, letter: str, proof: Sequence[Deduction], solution: Sequence[int]
    ) -> Option:
        say, scene, teller = self._say, self._scene, Teller(self._scene, self._clues, claim)
        sheet = Sheet(scene.layout)
        for item in scene.layout.unknown:
            sheet.mark(Finding(item, 1 << solution[item], True))
        asked = [
            Finding(item, 1 << solution[item], True) for item in claim.items if item in scene.layout.unknown
        ]
        met = (
            Check(str(number), scene.sentence(clue), True, say("verdict.met"))
            for number, clue in enumerate(self._clues, 1)
        )
        feedback = Feedback.of(
            say("forced", letter=letter),
            Remark(say("solution")),
            Pictures((teller.picture(sheet, asked),), tuple(teller.described(sheet))),
            Checks(
                say("in_solution"),
                (*met, Check(letter, scene.sentence(claim), True, say("verdict.true"), focus=True)),
            ),
            Stages(tuple(teller.stages(proof))),
            Conclusion(say("forced_so", claim=scene.clause(claim))),
        )
        return right_option(say, text, feedback)

    def wrong(self, distractor: Distractor, text: str, place: int) -> Option:
        say, scene, claim = self._say, self._scene, distractor.claim
        letter = say.spec.letters[place]
        steps, supposed = distractor.refutation.steps, distractor.refutation.supposed
        teller, used = Teller(scene, self._clues, claim), clues_used(steps, self._clues)
        if supposed:
            lead = say("suppose", claim=scene.clause(claim))
            stages = tuple(teller.stages(steps, say("picture.supposed", letter=letter)))
            conclusion = say("refuted_by_clash", letter=letter)
        else:
            lead, stages = say("follow"), tuple(teller.stages(steps[:-1]))
            conclusion = say("refuted_so", known=teller.known(steps[-1]), letter=letter)
        cited = (Check(str(at + 1), scene.sentence(self._clues[at])) for at in used)
        feedback = Feedback.of(
            say("refuted", letter=letter),
            Remark(lead),
            Pictures((stages[-1].picture,), (stages[-1].description,)),
            Checks(
                say("clues_that_matter", count=len(used)),
                (*cited, Check(letter, scene.sentence(claim), False, say("verdict.false"), focus=True)),
            ),
            Stages(stages),
            Conclusion(conclusion),
        )
        name, clue = distractor.slip or (None, 0)
        return wrong_option(say, place, text, feedback, name, why=say.citing("refuted_why", used), clue=clue)

    def hints(self, claim: Clue, proof: Sequence[Deduction]) -> tuple[Hint, Hint]:
        """The second gives the first two deductions, or fewer if they would show the key."""
        say, teller, sheet = self._say, Teller(self._scene, self._clues, claim), Sheet(self._scene.layout)
        shown: list[Deduction] = []
        for step in proof[:2]:
            sheet.mark(step.finding)
            if sheet.shows(claim):
                break
            shown.append(step)
        first = proof[0].clue
        look = Hint(say("hint.look", number=first + 1), labels([first]))
        text = " ".join(map(teller.text, shown)) or say("hint.mark", number=first + 1)
        return look, Hint(text, labels(clues_used(shown or proof[:1], self._clues)))
