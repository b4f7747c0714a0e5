"""Finding who is first, or last, by ruling everyone else out."""

from collections.abc import Sequence
from dataclasses import dataclass

from tutor.questions.puzzles.ordering.board import Board
from tutor.questions.puzzles.ordering.facts import Fact
from tutor.questions.puzzles.ordering.scene import Scene


@dataclass(frozen=True)
class End:
    fact: Fact
    excluded: Sequence[tuple[int, int]]  # each other person, with the clue that keeps them from that place

    def told(self, scene: Scene) -> str:
        say = scene.say
        others = [say("cited", clause=scene.names[who], number=at + 1) for who, at in self.excluded]
        side = "first" if self.fact.number == 0 else "last"
        return say(f"end.{side}", others=say.listed(others), reading=scene.reading)


def end_that_settles(board: Board, fact: Fact) -> End | None:
    """Where one clue apiece keeps all but one person from an end, and that alone settles the fact."""
    space, core = board.space, board.core(fact)
    for place in () if space.ring or len(core) < 3 else (0, space.size - 1):
        excluded = {
            who: at
            for at in core
            for who in range(space.size)
            if not space.where(board.clues[at]) & space.at[who][place]
        }
        if len(excluded) == space.size - 1:
            [left] = set(range(space.size)) - set(excluded)
            cases = space.at[left][place]
            if cases & space.where(fact) in (0, cases):
                return End(Fact("at", (left,), place), list(excluded.items()))
    return None
