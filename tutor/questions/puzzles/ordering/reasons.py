"""Why a statement about an order is certainly true or false. The fullest wording comes first."""

from collections.abc import Iterator, Sequence

from tutor.questions.puzzles.ordering.arguments import Argument, steps_to
from tutor.questions.puzzles.ordering.board import Board
from tutor.questions.puzzles.ordering.facts import Fact
from tutor.questions.puzzles.ordering.scene import Scene
from tutor.questions.puzzles.ordering.telling import MOST_SPELT_OUT, cases_written, cited, left_by, since
from tutor.wording.text import capitalised


def breach(scene: Scene, clues: Sequence[Fact], broken: int, order: Sequence[int]) -> str:
    clue = clues[broken]
    is_unnamed = scene.frame == "scale" and clue.kind == "at"  # the places between the ends have no name
    instead = scene.denied(clue) if is_unnamed else scene.instead(clue, order)
    return scene.say("order_breaks_so", number=broken + 1, clause=scene.clause(clue), instead=instead)


class Reasons:
    def __init__(self, scene: Scene, board: Board) -> None:
        self._scene, self._say, self._board = scene, scene.say, board

    def wordings(self, argument: Argument, fact: Fact, letter: str) -> Iterator[str]:
        if argument.broken is None:
            return self._directly(argument, fact, letter)
        return self._by_supposing(argument, argument.broken, fact, letter)

    def closing(self, argument: Argument, fact: Fact, letter: str) -> str:
        """What the argument's cases show."""
        count = 1 if argument.together else len(argument.cases)
        if argument.broken is not None:
            clause = self._scene.clause(self._board.clues[argument.broken])
            return self._say("clash", count=count, number=argument.broken + 1, clause=clause)
        if count > 1 and not self._is_true(fact) and not fact.negated:
            return self._say("in_none", clause=self._scene.clause(fact), letter=letter)
        return self._verdict(fact, letter, count)

    def _is_true(self, fact: Fact) -> bool:
        return self._board.fits("follows", fact)

    def _what_is_so(self, fact: Fact) -> str:
        return self._scene.clause(fact) if self._is_true(fact) else self._scene.denied(fact)

    def _verdict(self, fact: Fact, letter: str, count: int = 1) -> str:
        name = "forced_so" if self._is_true(fact) else "refuted_so"
        return self._say(name, count=count, clause=self._what_is_so(fact), letter=letter)

    def _directly(self, argument: Argument, fact: Fact, letter: str) -> Iterator[str]:
        say, closing = self._say, self.closing(argument, fact, letter)
        if argument.together or len(argument.clues) == 1:
            yield f"{say.sentence(cited(self._scene, self._board.clues, argument.clues))} {closing}"
        count = 1 if argument.together else len(argument.cases)
        briefly = say("brief_so", count=count, clause=self._what_is_so(fact))
        yield from (f"{how} {end}" for how in self._deciding(argument) for end in (closing, briefly))
        for spelt_out in (len(argument.cases) <= MOST_SPELT_OUT, False):
            left = left_by(self._scene, argument, spelt_out=spelt_out)
            yield f"{say.citing('leave', argument.clues, left=left)} {closing}"

    def _deciding(self, argument: Argument) -> Iterator[str]:
        """Where things stood before the last clue or two, and what those make of it."""
        scene, clues = self._scene, self._board.clues
        *earlier, last = steps_to(self._board, argument)
        for reading in (True, False):
            left = left_by(scene, last, spelt_out=True, reading=reading)
            if len(argument.clues) <= 2:
                yield capitalised(since(scene, clues, argument.clues, last, left))
            if earlier:
                before = earlier[-1]
                so_far = self._say.citing(
                    "so_far", sorted(before.clues), earlier=cases_written(scene, before)
                )
                added = [at for at in argument.clues if at not in before.clues]
                yield f"{so_far} {since(scene, clues, added, last, left)}"

    def _by_supposing(self, argument: Argument, broken: int, fact: Fact, letter: str) -> Iterator[str]:
        scene, say, closing = self._scene, self._say, self.closing(argument, fact, letter)
        if not argument.clues:
            clause = scene.clause(self._board.clues[broken])
            yield f"{say('directly', number=broken + 1, clause=clause)} {self._verdict(fact, letter)}"
        openings = [say("if_true", letter=letter)]
        if self._is_true(fact):
            openings = [say("if_opposite", opposite=scene.denied(fact)), say("if_false", letter=letter)]
        name = "would_leave" if argument.clues else "would_be"
        for spelt_out, reading in ((True, True), (True, False), (False, False)):
            left = left_by(scene, argument, spelt_out=spelt_out, reading=reading)
            for supposed in openings:
                yield f"{say.citing(name, sorted(argument.clues), left=left, supposed=supposed)} {closing}"
