"""The reasons, hints and solution of a seating, whatever its places are."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace
from functools import cache
from typing import Protocol

from tutor.model.brevity import fitting_solution, is_a_reason
from tutor.model.clue_pictures import RoundTables, SeatingPlan
from tutor.model.feedback import Pictures, Stage
from tutor.model.question import Hint
from tutor.questions.kit.words import Words, labels
from tutor.questions.puzzles.ordering.choices import Choice, resting_on, with_answer
from tutor.questions.puzzles.ordering.placing.deducing import (
    Step,
    clues_in,
    deciding_at,
    needed_for,
    reached,
)
from tutor.questions.puzzles.ordering.placing.drawing import Seating
from tutor.questions.puzzles.ordering.placing.refuting import Refutation, slip_behind
from tutor.questions.puzzles.ordering.placing.rules import Rule, State
from tutor.questions.puzzles.ordering.slips import Slip
from tutor.wording.text import spaced


class Setting(Protocol):
    say: Words
    start: str  # the first step of the method
    anchor: str  # "metti Ada al posto 1:", where places have no names of their own

    def subject(self, item: int) -> str: ...

    def label(self, item: int) -> str: ...

    def place(self, at: int) -> str: ...

    def clause(self, rule: Rule) -> str: ...

    def picture(self, states: Sequence[State], marked: Collection[int]) -> RoundTables | SeatingPlan: ...


class Explainer:
    def __init__(self, setting: Setting, seating: Seating) -> None:
        self._setting, self._seating, self._say = setting, seating, setting.say.at("placing")
        self.clauses = [setting.clause(clue) for clue in seating.clues]

    def right(self, key: Rule, text: str) -> Choice:
        steps, claim = needed_for(key.items, self._seating.steps), self._setting.clause(key)
        ending = "" if key.kind == "at" else claim
        checks = resting_on(self._say, self.clauses, clues_in(steps), claim, True)
        told = self._ended(self._each(steps), ending)
        reason = self._in_a_reason(steps, told)
        listed = [] if reason else [*map(self._sentence, told)]
        shown = self.shown([reached(self._seating.start, steps)], key.items)
        return Choice(text, reason or self._by_steps(claim), shown, checks, steps=listed)

    def wrong(self, refutation: Refutation, text: str) -> Choice:
        say, setting, claim, steps = self._say, self._setting, refutation.claim, refutation.steps
        denied = setting.clause(claim.denial)
        if refutation.clue is None:
            used, (reason, listed) = clues_in(steps), self._against(refutation, denied)
            shown = self.shown([reached(self._seating.start, steps)], refutation.items)
        else:
            used, room, listed = [refutation.clue], self._seating.room, []
            reason = say(
                "at_once", number=refutation.clue + 1, clue=self.clauses[refutation.clue], clause=denied
            )
            picture = setting.picture(room.ways([claim], {})[:1], claim.items)
            supposed = say.of_topic("line.in_words.supposed", clause=setting.clause(claim))
            shown = Pictures((replace(picture, caption=supposed),), (supposed,))
        checks = resting_on(say, self.clauses, used, setting.clause(claim), False)
        return Choice(text, reason, shown, checks, self._slip(claim, used), steps=listed, clues=used)

    def _slip(self, claim: Rule, used: Sequence[int]) -> Slip | None:
        return slip_behind(self._seating, claim, used)

    def hints(self, steps: Sequence[Step], secret: Collection[int]) -> tuple[Hint, Hint]:
        """`steps` lead to the answer, which is about the `secret` items."""
        first = next(step for step in steps if step.clues)
        look = spaced(self._setting.start, self._say.citing("hint.look", sorted(first.clues)))
        is_safe = not set(secret) <= {*first.placed, *self._seating.start}
        step = self._sentence(self._setting.anchor, self._told(first)) if is_safe else self._say("hint.mark")
        return Hint(look, labels(first.clues)), Hint(step, labels(first.clues))

    def solution(
        self, steps: Sequence[Step], closing: str = "", last: Stage | None = None
    ) -> tuple[Stage, ...]:
        """`closing` ends the last step, unless there is a `last` stage of its own."""
        setting, start = self._setting, self._seating.start

        states = [reached(start, steps[:at]) for at in range(len(steps) + 1)]
        pictures = [
            setting.picture([after], step.placed) for step, after in zip(steps, states[1:], strict=True)
        ]
        in_full = self.listed(steps)

        @cache
        def shortened(at: int, briefly: Callable[[Step], str]) -> str:
            return self._sentence(self._choosing(steps[at], states[at]) or briefly(steps[at]))

        by_ease = sorted(range(len(steps)), key=lambda at: self._has_a_choice(steps[at]))

        def stages(brief: int, briefly: Callable[[Step], str]) -> list[Stage]:
            """The later steps, and those with a choice of places, are harder and keep their words longest."""
            texts = list(in_full)
            for rank, at in enumerate(by_ease):
                if rank < brief or briefly == self._jotted:
                    texts[at] = shortened(at, briefly if rank < brief else self._by_labels)
            told = [Stage(setting.start), *map(Stage, texts, pictures)]
            end = last or told.pop()
            return [*told, replace(end, text=with_answer(self._say, spaced(end.text, closing)))]

        return fitting_solution(
            stages(brief, how)
            for how in (self._briefly, self._by_labels, self._jotted)
            for brief in range(len(steps) + 1)
        )

    def solved(self, key: Rule) -> tuple[Stage, ...]:
        closing = "" if key.kind == "at" else self._say.of_topic("line.so", clause=self._setting.clause(key))
        return self.solution(needed_for(key.items, self._seating.steps), closing)

    def shown(self, states: Sequence[State], marked: Collection[int]) -> Pictures:
        described = tuple(self._sentence(self.found(dict(sorted(state.items())))) for state in states)
        return Pictures((self._setting.picture(states, marked),), described)

    def found(self, state: State, verb: str = "is") -> str:
        return self._say.one_by_one(self._placed(state, verb))

    def _placed(self, state: State, verb: str) -> list[str]:
        """The verb is said once, unless each has a sentence of its own."""
        setting, say = self._setting, self._say
        return [
            spaced(setting.subject(item), "" if at and not say.plain else say(verb), self._place(place))
            for at, (item, place) in enumerate(state.items())
        ]

    def _place(self, at: int) -> str:
        return self._setting.place(at)

    def _is_outright(self, step: Step) -> bool:
        """Its clue says the place in so many words."""
        return self._seating.clues[step.clues[0]].kind == "at"

    def listed(self, steps: Sequence[Step]) -> list[str]:
        return [*map(self._sentence, self._each(steps))]

    def _each(self, steps: Sequence[Step]) -> list[str]:
        start = self._seating.start
        return [self._in_full(step, reached(start, steps[:at])) for at, step in enumerate(steps)]

    def _ended(self, told: Sequence[str], ending: str) -> list[str]:
        *earlier, last = told
        return [*earlier, last if ending in last else self._say("ending", step=last, clause=ending)]

    def _in_a_reason(self, steps: Sequence[Step], told: Sequence[str]) -> str:
        """One deduction at a time. Rather than merge any, it is empty and leaves them to a list."""
        return next((one for one in self._reasons(steps, told) if is_a_reason(one, self._say.plain)), "")

    def _against(self, refutation: Refutation, denied: str) -> tuple[str, list[str]]:
        """The reason, and the steps that it has no room for."""
        claim, steps, say = refutation.claim, refutation.steps, self._say
        told, state = self._each(steps), reached(self._seating.start, steps)
        ended, (placed, *more) = self._ended(told, denied), steps[-1].placed
        if claim.kind == "at" and not more and not steps[-1].clues[1:]:  # the step ends on the place
            say = say.knowing(step=told[-1], name=self._setting.subject(claim.items[0]))
            ended[-1] = (
                say("not_there", place=self._place(claim.number))
                if placed in claim.items
                else say("not_theirs")
            )
        if reason := self._in_a_reason(steps, ended):
            return reason, []
        places = {item: state[item] for item in sorted(refutation.items)}
        is_one_seat = len(set(places.values())) < len(places)
        found = self._setting.clause(Rule("same", tuple(places))) if is_one_seat else self.found(places)
        return self._sentence(say("steps_show", found=found, clause=denied)), [*map(self._sentence, told)]

    def _by_steps(self, result: str) -> str:
        return self._say("by_steps", clause=result)

    def _reasons(self, steps: Sequence[Step], told: Sequence[str]) -> Iterator[str]:
        """The last step that takes a clue decides, and opens the second sentence."""
        at = deciding_at(steps)
        for cut in dict.fromkeys((at, len(steps) - 1)):
            parts = (told[:cut], told[cut:])
            yield spaced(*(self._sentence(self._say.in_turn(part)) for part in parts if part))

    def _in_full(self, step: Step, before: State) -> str:
        """Where a clue leaves two ways, both are named, and the clue that rules one out."""
        if not (other := self._other_way(step, before)):
            return self._told(step, before)
        first, second = step.clues
        return self._say(
            "two_ways",
            cited=self._cited([first]),
            other=self._news(other, before),
            found=self._news(step.placed, before),
            against=self._cited([second]),
        )

    def _other_way(self, step: Step, before: State) -> State:
        """That the first of two clues leaves, if there is just one."""
        room, clues = self._seating.room, self._seating.clues
        ways = room.ways([clues[step.clues[0]]], before) if step.clues[1:] else []
        return next(way for way in ways if way != step.placed) if len(ways) == 2 else {}

    def _seats_apart(self, step: Step) -> list[int]:
        """The seats that "not next to" leaves, whoever may have taken them."""
        seating, clue = self._seating, self._seating.clues[step.clues[0]]
        if clue.kind != "next" or not clue.negated or step.clues[1:] or len(step.placed) > 1:
            return []
        known = {item: seating.hidden[item] for item in step.named}
        return [seat for way in seating.room.ways([clue], known) for seat in way.values()]

    def _news(self, placed: State, before: State, verb: str = "is") -> str:
        return self.found(placed, verb)

    def _cited(self, clues: Sequence[int]) -> str:
        say = self._say
        return say.one_by_one([say.of_topic("cited", clause=self.clauses[at], number=at + 1) for at in clues])

    def _told(self, step: Step, before: State | None = None) -> str:
        before, clues = before or {}, self._seating.clues
        say = self._say.knowing(found=self._news(step.placed, before))
        if not step.clues:
            return say("left")
        cited = self._cited(step.clues)
        if self._is_outright(step) or self._news(step.placed, before) == self.clauses[step.clues[0]]:
            return cited
        if clues[step.clues[0]].kind == "one_of" and clues[step.clues[0]].items[0] in step.named[:-1]:
            return say("step_unseated", cited=cited)
        name = self._meant_by(step)
        if len(self._seats_apart(step)) == 1:
            return say("step_facing", cited=cited)
        if step.blocking:
            taken = self._news(self._in_the_way(step), before, "is_already")
            if len(seats := self._seats_apart(step)) == 2:
                (one, other), name = map(self._place, seats), self._setting.subject(*step.placed)
                return say("step_either", cited=cited, name=name, one=one, other=other, taken=taken)
            return say("step_which" if name else "step_among", cited=cited, taken=taken, name=name)
        return say("step_only" if name else "step", cited=cited, name=name)

    def _meant_by(self, step: Step) -> str:
        """Who "a man" or "a woman" turns out to be, where a clue seats a role beside one."""
        clue, hidden = self._seating.clues[step.clues[0]], self._seating.hidden
        if clue.kind != "one_of" or not clue.number or step.clues[1:]:
            return ""
        seat = (hidden[clue.items[0]] + clue.number) % self._seating.room.size
        return next(self._setting.subject(one) for one in clue.items[1:] if hidden[one] == seat)

    def _gone_by(self, step: Step) -> str:
        """The same, unless that is the very person whom the step seats."""
        name = self._meant_by(step)
        return "" if name in map(self._setting.subject, step.placed) else name

    def _choosing(self, step: Step, before: State) -> str:
        """However short of room, a choice between two ways names them both."""
        if not (other := self._other_way(step, before)):
            return ""
        first, second = (at + 1 for at in step.clues)
        ways = {"other": self._labelled(other), "found": self._labelled(step.placed)}
        return self._say("two_ways_briefly", first=first, second=second, **ways)

    def _has_a_choice(self, step: Step) -> bool:
        clues = [self._seating.clues[at] for at in step.clues]
        return bool(clues) and (bool(step.blocking) or any(clue.kind == "next" for clue in clues))

    def _briefly(self, step: Step) -> str:
        return self._unquoted(step, self._setting.subject, self.found)

    def _by_labels(self, step: Step) -> str:
        return self._unquoted(step, self._setting.label, self._labelled)

    def _unquoted(self, step: Step, name_of: Callable[[int], str], found: Callable[[State, str], str]) -> str:
        """ "Next to" leaves a choice of seats, so the step says beside whom."""
        say, used = self._say.knowing(found=found(step.placed, "is")), sorted(step.clues)
        if not step.clues:
            return say("left")
        clue = self._seating.clues[step.clues[0]]
        if step.blocking:
            say = say.knowing(taken=found(self._in_the_way(step), "is_already"))
        if clue.kind == "next" and len(step.clues) == len(step.placed) == 1:
            name, other = map(name_of, (*step.placed, *step.named))
            cited = say("apart" if clue.negated else "beside", number=used[0] + 1, name=name, other=other)
            if len(self._seats_apart(step)) == 1:
                return say("step_facing", cited=cited)
            return say("step_among" if step.blocking else "step", cited=cited)
        if step.blocking:
            return say.citing("briefly_among", used)
        name = self._gone_by(step)
        return say.citing("jotted_who" if name else "briefly", used, name=name)

    def _jotted(self, step: Step) -> str:
        say, used = self._say.knowing(found=self._labelled(step.placed)), sorted(step.clues)
        if not step.clues:
            return say("left")
        if step.blocking:
            return say.citing("jotted_among", used, taken=self._labelled(self._in_the_way(step)))
        name = self._gone_by(step)
        return say.citing("jotted_who" if name else "jotted", used, name=name)

    def _in_the_way(self, step: Step) -> State:
        return {item: self._seating.hidden[item] for item in step.blocking}

    def _labelled(self, state: State, verb: str = "") -> str:
        setting, say = self._setting, self._say
        return say.listed(
            [
                spaced(setting.label(item), say(verb) if verb and not at else "", setting.place(place))
                for at, (item, place) in enumerate(state.items())
            ]
        )

    def _sentence(self, *parts: str) -> str:
        return self._say.sentence(spaced(*parts))
