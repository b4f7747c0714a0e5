"""The feedback on each option of a grid, and its hints."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain

from tutor.model.brevity import GRID_SOLUTION_WORDS, fitting_reason, fitting_solution
from tutor.model.feedback import Check, Checks, Feedback, Pictures, Remark, Stage, Stages
from tutor.model.question import Hint, Option
from tutor.questions.kit.options import right_option, wrong_option
from tutor.questions.kit.words import labels
from tutor.questions.puzzles.grids.clues import Clue
from tutor.questions.puzzles.grids.deducing import Deduction, Finding, Sheet, clues_used
from tutor.questions.puzzles.grids.distractors import Distractor
from tutor.questions.puzzles.grids.pairing import paired
from tutor.questions.puzzles.grids.reasons import Reasons
from tutor.questions.puzzles.grids.scene import Scene
from tutor.questions.puzzles.grids.telling import Teller


class Explainer:
    def __init__(self, scene: Scene, clues: Sequence[Clue]) -> None:
        self._scene, self._say, self._clues = scene, scene.say, clues

    def in_order(self, claim: Clue, proof: Sequence[Deduction]) -> list[Deduction]:
        """The marks that only copy a clue come first, as they do on paper."""
        teller = Teller(self._scene, self._clues, claim)
        steps = sorted(proof, key=lambda step: not teller.is_copied(step) or step is proof[-1])
        return paired(self._scene.layout, self._clues, claim, steps)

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
        last = list(teller.stages(proof))[-1]
        why = Reasons(scene, self._clues, claim, letter)
        reason = fitting_reason(why.for_it(proof), say.plain)
        feedback = Feedback.of(
            say("forced", letter=letter),
            Pictures((last.picture,) if last.picture else (), (last.description,)),
            reason=reason,
            details=[
                *map(Remark, why.left_out(proof, reason)),
                Remark(say("solution")),
                Pictures((teller.picture(sheet, asked),), tuple(teller.described(sheet))),
                Checks(say("in_solution"), tuple(met)),
            ],
        )
        return right_option(say, text, feedback)

    def solution(self, claim: Clue, letter: str, proof: Sequence[Deduction]) -> tuple[Stage, ...]:
        teller = Teller(self._scene, self._clues, claim)
        stages = list(teller.stages(proof))
        said = self._scene.clause(claim)
        is_said = said == self._scene.finding(proof[-1].finding)
        closing = self._say("answer_is" if is_said else "forced_so", claim=said, letter=letter)

        def wordings() -> Iterator[list[Stage]]:
            for texts in teller.wordings(proof):
                told = [replace(stage, text=text) for stage, text in zip(stages, texts, strict=True) if text]
                yield [*told[:-1], replace(told[-1], text=f"{told[-1].text} {closing}")]

        return fitting_solution(wordings(), GRID_SOLUTION_WORDS)

    def wrong(self, distractor: Distractor, key: Clue, text: str, place: int) -> Option:
        say, scene, claim = self._say, self._scene, distractor.claim
        letter = say.spec.letters[place]
        steps, supposed = distractor.refutation.steps, distractor.refutation.supposed
        teller = Teller(scene, self._clues, claim)
        caption = say("picture.supposed", letter=letter) if supposed else ""
        stages = tuple(teller.stages(steps if supposed else steps[:-1], caption))
        why = Reasons(scene, self._clues, claim, letter)
        reasons = why.if_supposed(steps) if supposed else why.against_it(steps)
        two_clues = () if supposed else why.by_two_clues(steps, key)
        last = stages[-1]
        described = (
            f"{say('in_words.supposed', letter=letter)} {last.description}" if supposed else last.description
        )
        feedback = Feedback.of(
            say("refuted", letter=letter),
            Pictures((last.picture,) if last.picture else (), (described,)),
            reason=fitting_reason(chain(why.outright(steps), two_clues, reasons), scene.say.plain),
            details=[Stages(stages if len(stages) > 1 else ())],
        )
        name, clue = distractor.slip or (None, 0)
        return wrong_option(say, place, text, feedback, name, clue=clue)

    def hints(self, claim: Clue, proof: Sequence[Deduction]) -> tuple[Hint, Hint]:
        """The second gives the first two deductions, or fewer if they would show the key."""
        say, teller, sheet = self._say, Teller(self._scene, self._clues, claim), Sheet(self._scene.layout)
        shown: list[Deduction] = []
        for step in proof[:2]:
            for finding in step.findings:
                sheet.mark(finding)
            if sheet.shows(claim):
                break
            shown.append(step)
        first = proof[0].clue
        look = Hint(say("hint.look", number=first + 1), labels([first]))
        text = " ".join(teller.text(shown[: at + 1]) for at in range(len(shown))) or say(
            "hint.mark", number=first + 1
        )
        return look, Hint(text, labels(clues_used(shown or proof[:1], self._clues)))
