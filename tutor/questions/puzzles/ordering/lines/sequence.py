"""Things in one order: what is at a place counted from either end, where a thing is, or the whole order."""

from tutor.questions.kit.form import Puzzle
from tutor.questions.puzzles.ordering.facts import Turn
from tutor.questions.puzzles.ordering.lines.growing import grown
from tutor.questions.puzzles.ordering.lines.one_place import OnePlace
from tutor.questions.puzzles.ordering.lines.things import ThingScene
from tutor.questions.puzzles.ordering.lines.whole_order import WholeOrder
from tutor.questions.source import QuestionSpec


def sequence(spec: QuestionSpec) -> Puzzle:
    rng = spec.rng
    scene = ThingScene(spec, "things", spec.level + 4)
    line = grown(scene.space, spec.level, rng)
    turn: Turn = "reversed" if rng.random() < (0.3 if spec.level == 1 else 0.6) else "straight"
    sought = rng.choice(("what", "what", "where", "order"))
    if sought == "order":
        return WholeOrder(scene, line, turn).puzzle()
    return OnePlace(scene, line, turn).puzzle(asks_what=sought == "what")
