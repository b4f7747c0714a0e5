"""Settling a statement by finding both of someone's neighbours."""

from dataclasses import dataclass
from itertools import combinations

from tutor.questions.puzzles.ordering.board import Board
from tutor.questions.puzzles.ordering.facts import Fact
from tutor.questions.puzzles.ordering.scene import Scene
from tutor.questions.puzzles.ordering.telling import cited


@dataclass(frozen=True)
class Flanks:
    who: tuple[int, ...]  # the one in the middle first
    clues: tuple[int, ...]

    def told(self, scene: Scene, board: Board) -> str:
        say, (name, *others) = scene.say, (scene.names[one] for one in self.who)
        quoted = cited(scene, board.clues, self.clues)
        return say.sentence(say("flanks", cited=quoted, name=name, names=say.listed(others)))


def flanks_that_settle(scene: Scene, board: Board, fact: Fact) -> Flanks | None:
    """Where two clues name someone's two neighbours, or rule out all the others, and no more is needed."""
    space, core = board.space, board.core(fact)
    is_on_an_end = fact.kind == "end" or (fact.kind == "at" and fact.number in (0, space.size - 1))
    if (
        len(core) != 2
        or not (space.ring or scene.frame == "row")
        or not (is_on_an_end or fact.kind == "next")
    ):
        return None
    clues = [board.clues[at] for at in core]
    if not all(one.kind in ("next", "just_before") or (one.kind, one.number) == ("left", 1) for one in clues):
        return None
    for middle in set(fact.who).intersection(*(one.who for one in clues)):
        for pair in combinations((one for one in range(space.size) if one != middle), 2):
            cases = space.where(Fact("flanked", (middle, *pair)))
            if not space.meeting(clues) & ~cases and cases & space.where(fact) in (0, cases):
                return Flanks((middle, *pair), core)
    return None
