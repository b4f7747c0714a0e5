"""The reasons, hints and solution of a seating, whatever its places are."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace
from typing import Protocol

from tutor.model.brevity import fitting_reason, fitting_solution
from tutor.model.clue_pictures import RoundTables, SeatingPlan
from tutor.model.feedback import Pictures, Stage
from tutor.model.question import Hint
from tutor.questions.kit.words import Words, labels
from tutor.questions.puzzles.ordering.choices import Choice, resting_on, with_answer
from tutor.questions.puzzles.ordering.placing.deducing import (
    Step,
    clues_in,
    deciding_at,
    groundwork,
    needed_for,
    reached,
)
from tutor.questions.puzzles.ordering.placing.drawing import Seating
from tutor.questions.puzzles.ordering.placing.refuting import Refutation, slip_behind
from tutor.questions.puzzles.ordering.placing.rules import Rule, State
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
        self._anchor = setting.anchor

    def right(self, key: Rule, text: str) -> Choice:
        steps, claim = needed_for(key.items, self._seating.steps), self._setting.clause(key)
        ending = "" if key.kind == "at" else claim
        checks = resting_on(self._say, self.clauses, clues_in(steps), claim, True)
        reason = fitting_reason(self._reasons(steps, key.items, ending), self._say.plain)
        return Choice(text, reason, self.shown([reached(self._seating.start, steps)], key.items), checks)

    def wrong(self, refutation: Refutation, text: str) -> Choice:
        say, setting, claim, steps = self._say, self._setting, refutation.claim, refutation.steps
        denied = setting.clause(claim.denial)
        if refutation.clue is None:
            ending, seats = denied, {self._seating.hidden[item] for item in refutation.items}
            if claim.kind == "same" and len(refutation.items) == 2 and len(seats) == 1:
                instead = setting.clause(Rule("same", tuple(sorted(refutation.items))))
                if instead != self.found(steps[-1].placed):
                    ending = instead
            used = clues_in(steps)
            reason = fitting_reason(self._reasons(steps, refutation.items, ending), say.plain)
            shown = self.shown([reached(self._seating.start, steps)], refutation.items)
        else:
            used, room = [refutation.clue], self._seating.room
            reason = say(
                "at_once", number=refutation.clue + 1, clue=self.clauses[refutation.clue], clause=denied
            )
            picture = setting.picture(room.ways([claim], {})[:1], claim.items)
            supposed = say.of_topic("line.in_words.supposed", clause=setting.clause(claim))
            shown = Pictures((replace(picture, caption=supposed),), (supposed,))
        checks = resting_on(say, self.clauses, used, setting.clause(claim), False)
        return Choice(text, reason, shown, checks, slip_behind(self._seating, claim, used))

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

        def stages(brief: int, briefly: Callable[[Step], str]) -> list[Stage]:
            """The later steps are the harder, so they keep their clues longest."""
            told = [Stage(setting.start)]
            for at, step in enumerate(steps):
                text = self._sentence(self._told(step) if at >= brief else briefly(step))
                told.append(Stage(text, setting.picture([reached(start, steps[: at + 1])], step.placed)))
            end = last or told.pop()
            return [*told, replace(end, text=with_answer(self._say, spaced(end.text, closing)))]

        return fitting_solution(
            stages(brief, how) for how in (self._briefly, self._jotted) for brief in range(len(steps) + 1)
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

    def _reasons(self, steps: Sequence[Step], items: Collection[int], ending: str) -> Iterator[str]:
        """The last step that takes a clue decides. What it needs comes before, what is left after."""
        say, anchor = self._say, self._anchor
        at = deciding_at(steps)
        earlier, deciding, later = steps[:at], steps[at], steps[at + 1 :]
        end = say("ending", clause=ending) if ending else ""

        def reason(before: str, *decided: str) -> str:
            rest = say.in_turn(decided) + end
            return (
                f"{self._sentence(anchor, before)} {self._sentence(rest)}"
                if before
                else self._sentence(anchor, rest)
            )

        def known(places: State, how: Callable[[State], str] = self.found, name: str = "known") -> str:
            return say.citing(name, clues_in(earlier), found=how(places)) if places else ""

        rest, needed = [self._told(step) for step in later], groundwork(items, steps)
        if len(earlier) == 1:
            yield reason(self._told(earlier[0]), self._told(deciding), *rest)
        if len(earlier) > 1:  # each place with its own clue says more than a list of the clues
            one_by_one = [self._with_its_clue(step) for step in earlier]
            for last in (self._told(deciding), self._briefly(deciding, opening=False)):
                yield reason(say.in_turn(one_by_one), last, *rest)
        yield reason(known(needed), self._told(deciding), *rest)
        # Whoever is in the way has just been placed, so need not be named again.
        plain = replace(deciding, blocking=tuple(item for item in deciding.blocking if item not in needed))
        yield reason(known(needed), self._told(plain), *rest)
        yield reason(known(needed), self._briefly(plain, opening=False), *rest)
        drawn = known(needed, lambda places: say.listed([*map(self._setting.subject, places)]), "as_drawn")
        yield from (
            reason(drawn, last, *rest) for last in (self._told(plain), self._briefly(plain, opening=False))
        )
        jotted = known(needed, self._labelled, "gives")
        yield reason(jotted, self._told(plain), *rest)
        yield reason(jotted, self._briefly(plain, opening=False), *rest)
        yield reason(jotted, *map(self._jotted, (plain, *later)))
        if ending:  # the last place that is found says as much
            yield from self._reasons(steps, items, "")

    def _told(self, step: Step) -> str:
        say, clues = self._say.knowing(found=self.found(step.placed)), self._seating.clues
        if not step.clues:
            return say("left")
        cited = say.one_by_one(
            [say.of_topic("cited", clause=self.clauses[at], number=at + 1) for at in step.clues]
        )
        if self._is_outright(step):
            return cited
        if clues[step.clues[0]].kind == "one_of" and clues[step.clues[0]].items[0] in step.named[:-1]:
            return say("step_unseated", cited=cited)
        if step.blocking:
            return say("step_among", cited=cited, taken=self.found(self._in_the_way(step), "is_already"))
        return say("step", cited=cited)

    def _briefly(self, step: Step, *, opening: bool = True) -> str:
        if not step.clues:
            return self._told(step)
        say, used = self._say.knowing(found=self.found(step.placed)), sorted(step.clues)
        if step.blocking:
            return say.citing("briefly_among", used, taken=self.found(self._in_the_way(step), "is_already"))
        return say.citing("briefly" if opening else "then", used)

    def _with_its_clue(self, step: Step) -> str:
        say = self._say.knowing(found=self.found(step.placed))
        # After two places, the clues would seem to be those of the second alone.
        name = "briefly" if len(step.placed) > 1 else "traced"
        return say.citing(name, sorted(step.clues)) if step.clues else say("left")

    def _jotted(self, step: Step) -> str:
        say, used = self._say.knowing(found=self._labelled(step.placed)), sorted(step.clues)
        if not step.clues:
            return say("left")
        if step.blocking:
            return say.citing("jotted_among", used, taken=self._labelled(self._in_the_way(step)))
        return say.citing("jotted", used)

    def _in_the_way(self, step: Step) -> State:
        return {item: self._seating.hidden[item] for item in step.blocking}

    def _labelled(self, state: State) -> str:
        setting = self._setting
        return self._say.listed([f"{setting.label(item)} {setting.place(at)}" for item, at in state.items()])

    def _sentence(self, *parts: str) -> str:
        return self._say.sentence(spaced(*parts))
