"""Which thing is at a place, counted from either end, or where a thing is."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations, pairwise

from tutor.explain.methods.line_up import lines_of
from tutor.model.brevity import fitting_reason
from tutor.questions.kit.form import Puzzle
from tutor.questions.puzzles.ordering.board import Board
from tutor.questions.puzzles.ordering.choices import Choice, around
from tutor.questions.puzzles.ordering.facts import Fact
from tutor.questions.puzzles.ordering.lines.question import SequenceQuestion
from tutor.questions.puzzles.ordering.lines.sides import Side
from tutor.questions.puzzles.ordering.lines.telling import last_step, quoted, shown, steps_of
from tutor.questions.puzzles.ordering.slips import Slip
from tutor.questions.puzzles.ordering.telling import cited
from tutor.questions.source import Redraw
from tutor.wording.text import capitalised

_LEAST_CLUES = 3  # that the key rests on
_AT_A_GLANCE = 3  # clues that can be cited together


class OnePlace(SequenceQuestion):
    def puzzle(self, *, asks_what: bool) -> Puzzle:
        scene, rng, order = self._scene, self._spec.rng, self._line.order
        place = rng.randrange(len(order))
        key = Fact("at", (order[place],), place, turn=self._turn)
        is_roundabout = asks_what and self._turn == "reversed" and not place  # "the sixth to last" of six
        if is_roundabout or len(self._board.core(key)) < _LEAST_CLUES:
            raise Redraw
        others = [at for at in rng.sample(range(len(order)), len(order)) if at != place]
        facts = around(
            self._spec,
            key,
            [replace(key, who=(order[at],)) if asks_what else replace(key, number=at) for at in others],
        )
        say = self._say.knowing(place=scene.place_of(key), name=scene.phrase("one", *key.who))
        sought = "what" if asks_what else "where"
        # "The third purchase" completes "the bread is", and is no answer to "where".
        asking = self._asking if asks_what or self._spec.plain else replace(self._asking, completes=True)
        stem = asking.for_an_answer(say(f"stem.{sought}"), say(f"stem.{sought}_opening"))
        texts = [scene.phrase("one", *fact.who) if asks_what else scene.place_of(fact) for fact in facts]
        choices = [
            (self._right_place if fact == key else self._wrong_place)(fact, asking.answer(text))
            for fact, text in zip(facts, texts, strict=True)
        ]
        return self._posed(
            stem, facts, choices, say("counted", direction=self._direction, clause=scene.clause(key))
        )

    def _side(self, thing: int, others: Sequence[int], clues: Sequence[int]) -> str:
        scene, order = self._scene, self._line.order
        side = "earlier" if order.index(others[0]) < order.index(thing) else "later"
        listed = self._say.listed([scene.phrase("one", one) for one in others])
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
        sides = {part: _fewest_clues(self._board, order, thing, part) for part in parts}
        told = self._say.in_turn(self._side(thing, part, clues) for part, clues in sides.items())
        is_short = max(map(len, sides.values())) <= _AT_A_GLANCE
        leaps = tuple(last_step(scene, self._line))  # which only announce the line so far
        hows = (*[f"{capitalised(told)}."] * is_short, *self._link_by_link(), *leaps)
        reason = fitting_reason(
            (f"{how} {self._say('so', clause=scene.clause(key))}" for how in hows), scene.say.plain
        )
        return Choice(
            text,
            reason,
            shown(scene, order, key.who),
            self._checks(self._board.core(key), scene.clause(key), True),
            steps=steps_of(scene, self._line) if reason.startswith(leaps) else (),
        )

    def _link_by_link(self) -> list[str]:
        """Each thing, with the clues that put it after the one before; nothing if one link takes many."""
        scene, say, order = self._scene, self._say, self._line.order
        links = {later: _fewest_clues(self._board, order, one, [later]) for one, later in pairwise(order)}
        if max(map(len, links.values())) > _AT_A_GLANCE:
            return []
        rest = [
            say("link", name=scene.names[one], clues=say.citing("clues", its)) for one, its in links.items()
        ]
        first = scene.names[order[0]]
        return (
            []
            if say.plain
            else [capitalised(say("links", direction=scene.direction, first=first, rest=", ".join(rest)))]
        )

    def _worked_out(self, fact: Fact, other: int, used: Sequence[int]) -> list[str]:
        """How several clues put one thing beyond another: each is quoted, or else some make a block."""
        scene, clues, order, (thing,) = self._scene, self._board.clues, self._line.order, fact.who
        side = scene.side_of(thing, "earlier" if order.index(other) < order.index(thing) else "later")
        found = self._say("side_each", count=1, side=side, others=scene.phrase("one", other))
        say = self._say.knowing(found=found, clause=scene.clause(fact.denial))
        tight = [at for at in used if clues[at].kind == "just_before"]
        loose = [at for at in used if at not in tight]
        blocks = lines_of([(clues[at].who[0], clues[at].who[1]) for at in tight])
        hows = [say.sentence(cited(scene, clues, [*tight, *loose]))]
        if loose and tight[1:] and len(blocks) == 1:
            hows.insert(
                0, say.citing("block", tight, line=quoted(scene, blocks[0]), cited=cited(scene, clues, loose))
            )
        return [f"{how} {say(ending)}" for how in hows for ending in ("beyond", "beyond_briefly")]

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
            key=lambda one: (len(one[0]), order[fact.number] in one[1]),  # which may be the key
        )
        reason, steps = (
            self._too_many(fact, clues, room, "earlier" if actual > fact.number else "later")
            if room
            else (self._not_at_an_end(fact, others[0], clues), [])
        )
        if len(clues) == 1 and (clue := self._board.clues[clues[0]]).kind == "at" and clue.who == fact.who:
            said = self._say.sentence(cited(scene, self._board.clues, clues))
            reason, steps = f"{said} {self._say('so', clause=scene.clause(fact.denial))}", []
        supposed = tuple(thing if at == fact.number else None for at in range(size))
        picture = replace(
            scene.picture([supposed], fact.who),
            caption=self._say("picture.supposed", direction=scene.direction),
        )
        pictures = replace(
            shown(scene, supposed, ()),
            pictures=(picture,),
            description=(self._say("in_words.supposed", clause=scene.clause(fact)),),
        )
        is_from_the_usual_end = self._turn == "reversed" and actual == size - 1 - fact.number
        slip = Slip("wrong-end") if is_from_the_usual_end else self._misreading(fact, clues)
        checks = self._checks(clues, scene.clause(fact), False)
        return Choice(text, reason, pictures, checks, slip, steps=steps, clues=clues)

    def _not_at_an_end(self, fact: Fact, other: int, clues: Sequence[int]) -> str:
        so = self._say("so", clause=self._scene.clause(fact.denial))
        worked = self._worked_out(fact, other, clues) if clues[1:] else []
        cited_only = f"{capitalised(self._side(fact.who[0], [other], clues))}. {so}"
        return fitting_reason((*worked, cited_only), self._say.plain)

    def _too_many(self, fact: Fact, clues: Sequence[int], room: int, name: str) -> tuple[str, list[str]]:
        """The reason, and the steps that it points to."""
        scene, number, size = self._scene, self._spec.grammar.number, self._scene.space.size
        side = Side(scene, self._board, fact.who[0], name)
        others = side.forced_by(clues)
        say = self._say.knowing(
            room=number(room), count=room, name=scene.phrase("one", *fact.who), place=scene.place_of(fact)
        )
        if len(others) == size - 1:  # to list them all would be to say where the thing is
            end = 0 if name == "later" else size - 1
            at, example = next(
                (at, one)
                for at in clues
                for one in others
                if not scene.space.where(self._board.clues[at]) & scene.space.at[one][end]
            )
            place = scene.place_of(replace(fact, number=end, turn="reversed" if end else "straight"))
            say = say.knowing(end=place, number=at + 1)
            return say.citing("who_then", clues, example=scene.phrase("one", example)), []
        endings = [say(ending, found=number(len(others))) for ending in ("too_many", "no_room")]
        found, steps = side.holding(others), list(side.steps(clues))
        return fitting_reason((f"{say('by_steps', found=found)} {end}" for end in endings), say.plain), steps


def _fewest_clues(board: Board, order: Sequence[int], thing: int, others: Sequence[int]) -> tuple[int, ...]:
    """That put each of the others on its side of the thing."""
    pairs = (tuple(sorted((thing, other), key=order.index)) for other in others)
    return board.forcing(board.space.meeting(Fact("before", pair) for pair in pairs))
