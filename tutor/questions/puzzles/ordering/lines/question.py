"""What the questions about a sequence of things have in common."""

from collections.abc import Sequence
from dataclasses import replace

from tutor.model.feedback import Checks
from tutor.questions.kit.form import Puzzle
from tutor.questions.puzzles.clue_prose import Asking
from tutor.questions.puzzles.ordering.choices import Choice, posed, resting_on
from tutor.questions.puzzles.ordering.facts import Fact, Turn
from tutor.questions.puzzles.ordering.lines.growing import Grown
from tutor.questions.puzzles.ordering.lines.telling import hints_on, solution_of
from tutor.questions.puzzles.ordering.lines.things import ThingScene
from tutor.questions.puzzles.ordering.program import program_for
from tutor.questions.puzzles.ordering.slips import Slip


class SequenceQuestion:
    def __init__(self, scene: ThingScene, line: Grown, turn: Turn) -> None:
        self._scene, self._line, self._turn, self._board = scene, line, turn, line.board
        self._say, self._spec, self._asking = (
            scene.say.at("line"),
            scene.say.spec,
            Asking.drawn(scene.say.spec),
        )
        self._direction = scene.phrase("direction_reversed") if turn == "reversed" else scene.direction

    def _posed(self, stem: str, facts: Sequence[Fact], choices: Sequence[Choice], closing: str) -> Puzzle:
        scene, key = self._scene, facts[self._spec.key_at]
        return posed(
            self._say,
            [scene.story(self._board.clues)],
            stem,
            choices,
            identity=(sorted(map(repr, self._board.clues)), key, self._turn),
            program=program_for(self._board, facts, scene.ids),
            hints=hints_on(scene, self._line),
            solution=solution_of(scene, self._line, [closing], key.who if key.kind == "at" else ()),
            one_model=True,
        )

    def _checks(self, used: Sequence[int], claim: str, holds: bool) -> Checks:
        return resting_on(
            self._say, [self._scene.clause(clue) for clue in self._board.clues], used, claim, holds
        )

    def _misreading(self, fact: Fact, suspects: Sequence[int]) -> Slip | None:
        for at in suspects:
            clue = self._board.clues[at]
            if clue.kind in ("before", "just_before") and self._board.replacing(
                at, replace(clue, who=clue.who[::-1])
            ).fits("follows", fact):
                return Slip("things-reversed", at)
        return None
