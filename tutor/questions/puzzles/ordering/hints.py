"""Where to start on an ordering puzzle, and a first deduction that is none of the options."""

from collections.abc import Sequence

from tutor.model.question import Hint
from tutor.questions.kit.words import labels
from tutor.questions.puzzles.ordering.arguments import trail
from tutor.questions.puzzles.ordering.board import Board
from tutor.questions.puzzles.ordering.drawing import Shape, facts_of
from tutor.questions.puzzles.ordering.facts import Fact
from tutor.questions.puzzles.ordering.scene import Scene

_IN_A_LINE: tuple[Shape, ...] = (("at", False), ("before", False), ("at", True))
_AT_A_TABLE: tuple[Shape, ...] = (("left", False), ("opposite", False), ("next", False), ("next", True))


def hints_for(scene: Scene, board: Board, options: Sequence[Fact], key: Fact) -> tuple[Hint, Hint]:
    say, space = scene.say, board.space
    useful = board.core(key) or range(len(board.clues))
    start = min(useful, key=lambda at: space.where(board.clues[at]).bit_count())
    if key.kind != "order" and (begun := trail(board, useful)):
        start = begun[0].clues[0]
    look = Hint(say("hint.look", number=start + 1), labels([start]))
    if key.kind == "order":
        return look, Hint(say("hint.cross_out", number=start + 1), labels([start]))
    stated = [space.where(fact) for fact in (*board.clues, *options)]

    def is_news(fact: Fact) -> bool:
        cases = space.where(fact)
        settles_key = cases & space.where(key) in (0, cases)
        return not settles_key and cases not in stated and space.everything ^ cases not in stated

    steps = [
        (board.core(fact), fact)
        for shape in (_AT_A_TABLE if space.ring else _IN_A_LINE)
        for fact in facts_of(scene, shape)
        if board.fits("follows", fact) and is_news(fact)
    ]
    # Two clues put together teach more than one restated, and more than two are no first step.
    steps = [(clues, fact) for clues, fact in steps if len(clues) <= 2 and start in clues]
    if not steps:
        return look, Hint(say("hint.place", number=start + 1), labels([start]))
    clues, fact = min(steps, key=lambda step: (not set(step[0]) <= set(useful), -len(step[0])))
    return look, Hint(say.citing("hint.step", clues, clause=scene.clause(fact)), labels(clues))
