"""How some clues put more and more things on one side of a given thing."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from tutor.explain.methods.line_up import lines_of
from tutor.questions.puzzles.ordering.board import Board
from tutor.questions.puzzles.ordering.facts import Fact
from tutor.questions.puzzles.ordering.lines.telling import quoted
from tutor.questions.puzzles.ordering.lines.things import ThingScene
from tutor.questions.puzzles.ordering.telling import cited
from tutor.wording.text import capitalised


class Side:
    """`name` is "earlier" or "later"."""

    def __init__(self, scene: ThingScene, board: Board, thing: int, name: str) -> None:
        self._scene, self._board, self._thing, self._name = scene, board, thing, name
        self._say = scene.say.at("line")

    def forced_by(self, used: Sequence[int]) -> list[int]:
        """Not in their order, which could show the key."""
        space, way = self._board.space, 1 if self._name == "later" else -1
        cases = space.meeting(self._board.clues[at] for at in used)
        return [
            one
            for one in range(space.size)
            if one != self._thing and not cases & space.where(Fact("before", (one, self._thing)[::way]))
        ]

    def holding(self, others: Sequence[int]) -> str:
        scene, say = self._scene, self._say
        listed = say.listed([scene.phrase("one", one) for one in others])
        return say("side_each", count=len(others), side=scene.side_of(self._thing, self._name), others=listed)

    def steps(self, used: Sequence[int]) -> Iterator[str]:
        """The blocks come first, so that each other clue can take a whole block with it."""
        scene, say, clues, loosened = self._scene, self._say, self._board.clues, self._loosened(used)
        taken, known = list[int](), list[int]()

        def take(added: Sequence[int]) -> list[int]:
            taken.extend(added)
            news = [one for one in loosened.forced_by(taken) if one not in known]
            known.extend(news)
            return news

        tight = [at for at in used if loosened._board.clues[at].kind == "just_before"]
        blocks = lines_of([(clues[at].who[0], clues[at].who[1]) for at in tight]) if tight else []
        for block in blocks:
            its = [at for at in tight if clues[at].who[0] in block]
            told = capitalised(say("pair", cited=cited(scene, clues, its)))
            if its[1:]:
                told = say.citing("one_block", its, line=quoted(scene, block))
            yield f"{told} {say('so', clause=self.holding(news))}" if (news := take(its)) else told
        while loose := [at for at in used if at not in taken]:
            choices = (some for size in range(len(loose)) for some in combinations(loose, size + 1))
            added = next(some for some in choices if loosened.forced_by([*taken, *some]) != sorted(known))
            news, said = take(added), cited(scene, clues, added)
            named = {one for at in added for one in clues[at].who}
            if named == {self._thing, *news} and len(named) == 2:  # the clue says it in so many words
                yield say.sentence(said)
            else:
                name = "so_side_whole" if any(named & set(block) for block in blocks) else "so_side"
                yield capitalised(say(name, cited=said, found=self.holding(news)))

    def _loosened(self, used: Sequence[int]) -> "Side":
        """Without each "immediately" that makes no difference, so that no block is idle."""
        side, wanted = self, self.forced_by(used)
        for at in (at for at in used if self._board.clues[at].kind == "just_before"):
            board = side._board.replacing(at, Fact("before", self._board.clues[at].who))
            if (looser := Side(self._scene, board, self._thing, self._name)).forced_by(used) == wanted:
                side = looser
        return side
