"""Things in one order: what is at a place counted from either end, where a thing is, or the whole order."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations

from tutor.model.brevity import fitting_reason
from tutor.model.feedback import Checks
from tutor.questions.kit.form import Puzzle
from tutor.questions.puzzles.clue_prose import Asking
from tutor.questions.puzzles.ordering.board import Board
from tutor.questions.puzzles.ordering.choices import Choice, around, posed, resting_on
from tutor.questions.puzzles.ordering.facts import Fact, Turn
from tutor.questions.puzzles.ordering.lines.growing import Grown, grown
from tutor.questions.puzzles.ordering.lines.telling import hints_on, last_step, shown, solution_of
from tutor.questions.puzzles.ordering.lines.things import ThingScene
from tutor.questions.puzzles.ordering.program import program_for
from tutor.questions.puzzles.ordering.slips import Slip
from tutor.questions.source import QuestionSpec, Redraw
from tutor.wording.text import capitalised

_LEAST_CLUES = 3  # that the key rests on


def sequence(spec: QuestionSpec) -> Puzzle:
    rng = spec.rng
    scene = ThingScene(spec, "things", spec.level + 4)
    line = grown(scene.space, spec.level, rng)
    turn: Turn = "reversed" if rng.random() < (0.3 if spec.level == 1 else 0.6) else "straight"
    sought = rng.choice(("what", "what", "where", "order"))
    question = _Question(scene, line, turn)
    return question.whole_order() if sought == "order" else question.one_place(asks_what=sought == "what")


class _Question:
    def __init__(self, scene: ThingScene, line: Grown, turn: Turn) -> None:
        self._scene, self._line, self._turn, self._board = scene, line, turn, line.board
        self._say, self._spec, self._asking = (
            scene.say.at("line"),
            scene.say.spec,
            Asking.drawn(scene.say.spec),
        )
        self._direction = scene.phrase("direction_reversed") if turn == "reversed" else scene.direction

    def one_place(self, *, asks_what: bool) -> Puzzle:
        scene, rng, order = self._scene, self._spec.rng, self._line.order
        place = rng.randrange(len(order))
        key = Fact("at", (order[place],), place, turn=self._turn)
        if len(self._board.core(key)) < _LEAST_CLUES:
            raise Redraw
        others = [at for at in rng.sample(range(len(order)), len(order)) if at != place]
        facts = around(
            self._spec,
            key,
            [replace(key, who=(order[at],)) if asks_what else replace(key, number=at) for at in others],
        )
        say = self._say.knowing(place=scene.place_of(key), name=scene.phrase("one", *key.who))
        sought = "what" if asks_what else "where"
        stem = self._asking.for_an_answer(say(f"stem.{sought}"), say(f"stem.{sought}_opening"))
        texts = [scene.phrase("one", *fact.who) if asks_what else scene.place_of(fact) for fact in facts]
        choices = [
            (self._right_place if fact == key else self._wrong_place)(fact, self._asking.answer(text))
            for fact, text in zip(facts, texts, strict=True)
        ]
        return self._posed(
            stem, facts, choices, say("counted", direction=self._direction, clause=scene.clause(key))
        )

    def whole_order(self) -> Puzzle:
        scene, order = self._scene, self._line.order
        facts = [Fact("order", one) for one in around(self._spec, order, self._near_misses())]
        say = self._say.knowing(whole=scene.phrase("whole"), direction=self._direction)
        stem = self._asking.for_an_answer(say("stem.order"), say("stem.order_opening"))
        closing = say("read", answer=self._written(order))
        choices = [
            self._right_order(closing) if fact.who == order else self._wrong_order(fact.who) for fact in facts
        ]
        return self._posed(stem, facts, choices, closing)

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

    def _side(self, thing: int, others: Sequence[int], clues: Sequence[int]) -> str:
        scene, order = self._scene, self._line.order
        side = "earlier" if order.index(others[0]) < order.index(thing) else "later"
        listed = self._say.listed([scene.phrase("one", one) for one in sorted(others)])
        return self._say(
            "side",
            count=len(others),
            side=scene.side_of(thing, side),
            others=listed,
            clues=self._say.citing("clues", clues),
        )

    def _right_place(self, key: Fact, text: str) -> Choice:
        scene, order, (thing,) = self._scene, self._line.order, key.who
        parts = [part for part in (order[: key.number], order[key.number + 1 :]) if part]
        sides = "; ".join(
            self._side(thing, part, _fewest_clues(self._board, order, thing, part)) for part in parts
        )
        hows = (f"{capitalised(sides)}.", *last_step(scene, self._line))
        reason = fitting_reason(f"{how} {self._say('so', clause=scene.clause(key))}" for how in hows)
        return Choice(
            text,
            reason,
            shown(scene, order, key.who),
            self._checks(self._board.core(key), scene.clause(key), True),
        )

    def _wrong_place(self, fact: Fact, text: str) -> Choice:
        """More things are on one side of it than that place has room for."""
        scene, order, (thing,) = self._scene, self._line.order, fact.who
        actual, size = order.index(thing), len(order)
        beyond, room = (
            (order[:actual], fact.number)
            if actual > fact.number
            else (order[actual + 1 :], size - 1 - fact.number)
        )
        clues, others = min(
            (
                (_fewest_clues(self._board, order, thing, some), some)
                for some in combinations(beyond, room + 1)
            ),
            key=lambda one: len(one[0]),
        )
        say = self._say.knowing(
            room=self._spec.grammar.number(room), count=room, clause=scene.clause(fact.denial)
        )
        side = capitalised(self._side(thing, others, clues))
        reason = fitting_reason(
            f"{side}. {say(ending)}" for ending in ("too_many" if room else "so", "no_room")
        )
        supposed = tuple(thing if at == fact.number else None for at in range(size))
        picture = replace(
            scene.picture([supposed], fact.who),
            caption=self._say("picture.supposed", direction=scene.direction),
        )
        pictures = replace(
            shown(scene, supposed, ()),
            pictures=(picture,),
            description=(self._say("words.supposed", clause=scene.clause(fact)),),
        )
        slip = Slip("wrong-end") if actual == size - 1 - fact.number else self._misreading(fact, clues)
        return Choice(text, reason, pictures, self._checks(clues, scene.clause(fact), False), slip)

    def _misreading(self, fact: Fact, suspects: Sequence[int]) -> Slip | None:
        for at in suspects:
            clue = self._board.clues[at]
            if clue.kind in ("before", "just_before") and self._board.replacing(
                at, replace(clue, who=clue.who[::-1])
            ).fits("follows", fact):
                return Slip("things-reversed", at)
        return None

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
        reason = fitting_reason(f"{how} {ending}".strip() for how in last_step(scene, self._line))
        checks = self._checks(range(len(self._board.clues)), closing, True)
        return Choice(self._written(order), reason, shown(scene, order, ()), checks)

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
        if clue.kind == "between":
            return self._say("not_between", name=self._scene.phrase("one", clue.who[0]))
        if clue.kind == "just_before" and order.index(clue.who[0]) < order.index(clue.who[1]):
            return self._say("not_adjacent")
        return self._scene.instead(clue, order)


def _swaps(order: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
    return ((*order[:at], order[at + 1], order[at], *order[at + 2 :]) for at in range(len(order) - 1))


def _fewest_clues(board: Board, order: Sequence[int], thing: int, others: Sequence[int]) -> tuple[int, ...]:
    """That put each of the others on its side of the thing."""
    pairs = (tuple(sorted((thing, other), key=order.index)) for other in others)
    return board.forcing(board.space.meeting(Fact("before", pair) for pair in pairs))
