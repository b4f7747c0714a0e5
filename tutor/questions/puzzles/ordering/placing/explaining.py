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
from tutor.questions.puzzles.ordering.placing.deducing import Step, clues_in, needed_for, reached
from tutor.questions.puzzles.ordering.placing.drawing import Seating
from tutor.questions.puzzles.ordering.placing.refuting import Refutation, slip_behind
from tutor.questions.puzzles.ordering.placing.rules import Rule, State
from tutor.wording.text import spaced


class Setting(Protocol):
    say: Words
    free: str  # "tra gli appartamenti ancora liberi"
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
        reason = fitting_reason(self._reasons(steps, key.items, ending))
        return Choice(text, reason, self.shown([reached(self._seating.start, steps)], key.items), checks)

    def wrong(self, refutation: Refutation, text: str) -> Choice:
        say, setting, claim, steps = self._say, self._setting, refutation.claim, refutation.steps
        denied = setting.clause(claim.denial)
        if refutation.clue is None:
            used, reason = clues_in(steps), fitting_reason(self._reasons(steps, refutation.items, denied))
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

    def found(self, state: State) -> str:
        """The verb is said once."""
        setting = self._setting
        parts = (
            spaced(setting.subject(item), "" if at else self._say("is"), setting.place(place))
            for at, (item, place) in enumerate(state.items())
        )
        return self._say.listed(list(parts))

    def _reasons(self, steps: Sequence[Step], items: Collection[int], ending: str) -> Iterator[str]:
        """The last step that takes a clue decides. What it needs comes before, what is left after."""
        say, anchor = self._say, self._setting.anchor
        at = max(at for at, step in enumerate(steps) if step.clues)
        earlier, deciding, later = steps[:at], steps[at], steps[at + 1 :]
        rest = [self._told(step) for step in later]
        end = say("ending", clause=ending) if ending else ""
        if len(earlier) == 1:
            decided = "; ".join([self._told(deciding), *rest]) + end
            yield f"{self._sentence(anchor, self._told(earlier[0]))} {self._sentence(decided)}"
        befores = list(self._openings(earlier, deciding, items, is_crowded=bool(later or deciding.blocking)))
        for how in (self._told(deciding), self._briefly(deciding, opening=False), self._jotted(deciding)):
            decided = "; ".join([how, *rest]) + end
            yield from (f"{self._sentence(anchor, before)} {self._sentence(decided)}" for before in befores)
            yield "" if earlier else self._sentence(anchor, decided)
        asked = {item: place for item, place in reached({}, steps).items() if item in items}
        before = say.citing("after", clues_in(earlier)) if earlier else ""
        yield self._sentence(
            anchor, before, say.citing("decides", sorted(deciding.clues), found=self.found(asked)) + end
        )

    def _openings(
        self, earlier: Sequence[Step], deciding: Step, items: Collection[int], is_crowded: bool
    ) -> Iterator[str]:
        """What the earlier steps gave. Where the free places matter, all who are placed are better named."""
        say, state, clues = self._say, reached({}, earlier), clues_in(earlier)

        def known(*wanted: int) -> Iterator[str]:
            if places := {item: place for item, place in state.items() if item in wanted}:
                yield say.citing("known", clues, found=self.found(places))

        settled = []
        if state and not set(items) & set(state):
            settled = [say.citing("settled", clues, who=say.listed([*map(self._setting.subject, state)]))]
        if is_crowded:
            yield from (*known(*state), *settled)
        yield from (*known(*items, *deciding.named), *known(*items), *settled)

    def _told(self, step: Step) -> str:
        say, clues = self._say, self._seating.clues
        if not step.clues:
            return say("left", found=self.found(step.placed))
        cited = say.listed(
            [say.of_topic("cited", clause=self.clauses[at], number=at + 1) for at in step.clues]
        )
        if clues[step.clues[0]].kind == "at":
            return cited
        if clues[step.clues[0]].kind == "one_of" and clues[step.clues[0]].items[0] in step.named[:-1]:
            return say("step_unseated", cited=cited, found=self.found(step.placed))
        return say(
            "step_among" if step.blocking else "step",
            cited=cited,
            free=self._setting.free,
            found=self.found(step.placed),
        )

    def _briefly(self, step: Step, *, opening: bool = True) -> str:
        if not step.clues:
            return self._told(step)
        return self._say.citing(
            "briefly" if opening else "then", sorted(step.clues), found=self.found(step.placed)
        )

    def _jotted(self, step: Step) -> str:
        setting = self._setting
        found = ", ".join(f"{setting.label(item)} {setting.place(at)}" for item, at in step.placed.items())
        return (
            self._say.citing("jotted", sorted(step.clues), found=found)
            if step.clues
            else self._say("left", found=found)
        )

    def _sentence(self, *parts: str) -> str:
        return self._say.sentence(spaced(*parts))
