"""The whole order of some things, read in a given direction."""

from collections.abc import Iterator, Sequence

from tutor.model.brevity import fitting_reason
from tutor.questions.kit.form import Puzzle
from tutor.questions.puzzles.ordering.choices import Choice, around
from tutor.questions.puzzles.ordering.facts import Fact
from tutor.questions.puzzles.ordering.lines.question import SequenceQuestion
from tutor.questions.puzzles.ordering.lines.telling import last_step, shown, steps_of
from tutor.questions.puzzles.ordering.slips import Slip


class WholeOrder(SequenceQuestion):
    def puzzle(self) -> Puzzle:
        scene, order = self._scene, self._line.order
        facts = [Fact("order", one) for one in around(self._spec, order, self._near_misses())]
        say = self._say.knowing(whole=scene.phrase("whole"), direction=self._direction)
        stem = self._asking.for_an_answer(say("stem.order"), say("stem.order_opening"))
        closing = say("read", answer=self._written(order))
        choices = [
            self._right_order(closing) if fact.who == order else self._wrong_order(fact.who) for fact in facts
        ]
        return self._posed(stem, facts, choices, closing)

    def _near_misses(self) -> list[tuple[int, ...]]:
        """They vary an order that need not be the key, and the key is not the only one offered backwards."""
        rng, order = self._spec.rng, self._line.order
        centre = rng.choice([order, *rng.sample(list(_swaps(order)), 2)])
        near = [one for one in (centre, *_swaps(centre)) if one != order]
        first, second, *rest = rng.sample(near, len(near))
        if rng.random() < 0.4 or len(self._spec.letters) < 5:
            return [first, second, *rest]
        return [first, order[::-1], first[::-1], second]

    def _written(self, order: Sequence[int]) -> str:
        names = [self._scene.names[one] for one in order]
        return self._scene.phrase("joint").join(names[::-1] if self._turn == "reversed" else names)

    def _right_order(self, closing: str) -> Choice:
        scene, order = self._scene, self._line.order
        ending = self._say("backwards") if self._turn == "reversed" else ""
        reason = fitting_reason(
            (f"{how} {ending}".strip() for how in last_step(scene, self._line)), scene.say.plain
        )
        checks = self._checks(range(len(self._board.clues)), closing, True)
        return Choice(
            self._written(order), reason, shown(scene, order, ()), checks, steps=steps_of(scene, self._line)
        )

    def _wrong_order(self, order: tuple[int, ...]) -> Choice:
        scene, clues, space = self._scene, self._board.clues, self._board.space
        broken = [at for at, clue in enumerate(clues) if not space.where(clue) & space.matching(order)]
        at = min(broken, key=lambda one: len(clues[one].who))
        claim = self._say("read", direction=self._direction, answer=self._written(order))
        slip = (
            Slip("read-backwards")
            if order[::-1] == self._line.order
            else self._misreading(Fact("order", order), [at])
        )
        say = self._say.knowing(direction=self._direction, instead=self._instead(clues[at], order))
        reason = say("breach", number=at + 1, clause=scene.clause(clues[at]))
        return Choice(
            self._written(order),
            reason,
            shown(scene, order, clues[at].who),
            self._checks([at], claim, False),
            slip,
        )

    def _instead(self, clue: Fact, order: Sequence[int]) -> str:
        if clue.kind == "at":
            return self._scene.instead(clue, order)
        *middle, one, other = (self._scene.phrase("one", thing) for thing in clue.who)
        if clue.kind == "between":
            return self._say("not_between", name=middle[0], one=one, other=other)
        if clue.kind == "just_before" and order.index(clue.who[0]) < order.index(clue.who[1]):
            return self._say("not_adjacent", one=one, other=other)
        return self._scene.instead(clue, order)


def _swaps(order: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
    return ((*order[:at], order[at + 1], order[at], *order[at + 2 :]) for at in range(len(order) - 1))
