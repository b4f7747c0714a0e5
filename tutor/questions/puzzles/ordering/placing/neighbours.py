"""Reasons at a round table, whose seats have no numbers: each is named from where one person sits."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from tutor.questions.puzzles.ordering.choices import Choice
from tutor.questions.puzzles.ordering.placing.company import Company
from tutor.questions.puzzles.ordering.placing.deducing import Step, clues_in, needed_for, reached, steps_from
from tutor.questions.puzzles.ordering.placing.drawing import Seating
from tutor.questions.puzzles.ordering.placing.explaining import Explainer
from tutor.questions.puzzles.ordering.placing.refuting import refutation_of, slip_behind
from tutor.questions.puzzles.ordering.placing.rules import Rule, State
from tutor.questions.puzzles.ordering.slips import Slip


class ShortestWay:
    """Each answer is argued from the seat that gives the shortest way to it."""

    def __init__(self, company: Company, seating: Seating) -> None:
        others = [one for one in range(seating.room.size) if one not in seating.start]
        self._company, self._seating = company, seating
        self._views = [seating, *(_seen_from(seating, one) for one in others)]

    def right(self, key: Rule, text: str) -> Choice:
        views = [one for one in self._views if set(key.items) <= set(reached(one.start, one.steps))]
        view = min(views, key=lambda one: _effort(needed_for(key.items, one.steps)))
        return ByNeighbours(self._company, view, self._seating).right(key, text)

    def wrong(self, claim: Rule, secret: Collection[int], text: str) -> Choice:
        ways = [(view, way) for view in self._views if (way := refutation_of(view, claim, secret))]
        view, way = min(ways, key=lambda one: _effort(one[1].steps))
        return ByNeighbours(self._company, view, self._seating).wrong(way, text)


def _seen_from(seating: Seating, person: int) -> Seating:
    room, start = seating.room, {person: 0}
    hidden = {item: (seat - seating.hidden[person]) % room.size for item, seat in seating.hidden.items()}
    return Seating(room, hidden, start, seating.clues, steps_from(room, seating.clues, start))


def _effort(steps: Sequence[Step]) -> int:
    """Two clues at once mean two cases to keep in mind."""
    return (
        len(steps)
        + len(clues_in(steps))
        + sum(2 * (len(one.clues) > 1) + bool(one.blocking) for one in steps)
    )


class ByNeighbours(Explainer):
    """`view` may stop short of the `whole` seating."""

    def __init__(self, company: Company, view: Seating, whole: Seating) -> None:
        super().__init__(company, view)
        self._company, self._whole, [self._first] = company, whole, view.start

    def found(self, state: State, verb: str = "is") -> str:
        return self._news(state, self._seating.start, verb)

    def _news(self, placed: State, before: State, verb: str = "is") -> str:
        """A role in the seat of someone who is known is simply theirs."""
        size = self._seating.room.size
        sitters = {seat: item for item, seat in {**before, **placed}.items() if item < size}
        owned = {item: sitters[seat] for item, seat in placed.items() if item >= size and seat in sitters}
        seated = {item: seat for item, seat in placed.items() if item not in owned and item != self._first}
        theirs = [self._company.clause(Rule("same", (who, role))) for role, who in owned.items()]
        return self._say.one_by_one([*self._placed(seated, verb), *theirs])

    def _place(self, at: int) -> str:
        size = self._seating.room.size
        if not at:
            return self._company.say("company.own_seat", name=self._company.names[self._first])
        side = "opposite" if 2 * at == size else f"left_{at}" if 2 * at < size else f"right_{size - at}"
        return self._company.say(f"company.{side}", name=self._company.names[self._first])

    def _by_steps(self, result: str) -> str:
        return self._company.say("company.by_steps", name=self._company.names[self._first], clause=result)

    def _slip(self, claim: Rule, used: Sequence[int]) -> Slip | None:
        return slip_behind(self._whole, claim, used)

    def _in_full(self, step: Step, before: State) -> str:
        """That the first person's seat is taken goes without saying."""
        blocking = tuple(one for one in step.blocking if one != self._first)
        told = self._counted_round(step, before) or super()._in_full(replace(step, blocking=blocking), before)
        size, known = self._seating.room.size, {**before, **step.placed}
        is_said = self._is_outright(step) if step.clues else False
        meetings = [
            self._company.clause(Rule("same", (who, role)))
            for who in range(size)
            for role in known
            if role >= size and known.get(who) == known[role]
            if (who in step.placed and role in before) or (is_said and role in step.placed)
        ]
        return self._say("same_seat", step=told, clause=self._say.one_by_one(meetings)) if meetings else told

    def _counted_round(self, step: Step, before: State) -> str:
        """From a seat other than the first, a clue may have to be turned round, or lead past the far side."""
        clue = self._seating.clues[step.clues[0]] if len(step.clues) == len(step.placed) == 1 else None
        if not clue or clue.kind != "left" or self._first in clue.items:
            return ""
        company, size, [new], [known] = self._company, self._seating.room.size, step.placed, step.named
        if not before[known]:
            return ""
        say, told, seat = company.say.at("company"), self._cited(step.clues), step.placed[new]
        sitters = {at: who for who, at in before.items() if who < size}
        side, way = ("left", 1) if new == clue.items[0] else ("right", -1)
        if is_turned := new != clue.items[clue.turned]:
            near = say(f"{side}_{clue.number}", name=company.subject(sitters.get(before[known], known)))
            told = say("turned", cited=told, name=company.subject(new), place=near)
        so_far, found = way * before[known] % size, self._news(step.placed, before)
        if not 2 * so_far <= size < 2 * (so_far + clue.number):
            return self._say("ending", step=told, clause=found) if is_turned else ""
        number = say.spec.grammar.number
        far = say(f"far_{side}", seats=number(so_far + clue.number), name=company.names[self._first])
        told = say("wrapped", step=told, far=far, size=number(size), place=self._place(seat))
        return self._say("same_seat", step=told, clause=found) if seat in sitters else told

    def _is_outright(self, step: Step) -> bool:
        clue = self._seating.clues[step.clues[0]]
        if clue.kind not in ("left", "opposite") or clue.negated or step.clues[1:]:
            return False
        is_seen_from_the_first = clue.kind == "opposite" or clue.items[not clue.turned] == self._first
        return self._first in clue.items and is_seen_from_the_first
