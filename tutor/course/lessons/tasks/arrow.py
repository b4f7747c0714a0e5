"""Turning an arrow round and denying its parts, until it says what a sentence says."""

from tutor.course.lessons.facts import atoms_of
from tutor.course.lessons.illustrations import Illustrator
from tutor.course.lessons.script import TurnArrow
from tutor.course.lessons.tasks.arranging import Arranging, Move, Moves
from tutor.logic.parser import parse
from tutor.logic.scenario import Scenario, holds
from tutor.model.lesson_steps import FactGroup, Illustration, Setting


class Arrow(Arranging):
    """The setting: whether it is turned, and whether each part, as it now stands, is denied."""

    def __init__(self, page: TurnArrow, illustrator: Illustrator) -> None:
        super().__init__(page, illustrator)
        say, self._means = self.say, parse(page.means)
        self._names = [part.removeprefix("¬") for part in page.start]
        self.start = (0, *(int(part.startswith("¬")) for part in page.start))
        self.controls = Moves(
            (
                Move(say("lessons.arrow.deny_first"), "ban", lambda now: (now[0], 1 - now[1], now[2])),
                Move(say("lessons.arrow.turn"), "arrows-exchange", lambda now: (1 - now[0], now[2], now[1])),
                Move(say("lessons.arrow.deny_second"), "ban", lambda now: (now[0], now[1], 1 - now[2])),
            )
        )

    def parts(self, setting: Setting) -> list[tuple[str, bool]]:
        """Each fact, and whether it is affirmed."""
        turned, *denied = setting
        return [(name, not no) for name, no in zip(self._names[:: -1 if turned else 1], denied, strict=True)]

    def drawn(self, setting: Setting) -> tuple[Illustration, ...]:
        facts = tuple(self.illustrator.facts.shown(*part) for part in self.parts(setting))
        return (self.illustrator.arrows([FactGroup(facts)]),)

    def fault(self, setting: Setting) -> str:
        """An arrow forbids one case, and so does the sentence: they agree if it is the same one."""
        condition, (consequence, affirmed) = self.parts(setting)
        forbidden = [condition, (consequence, not affirmed)]
        if holds(self._means, Scenario((), frozenset(atoms_of(name for name, true in forbidden if true)))):
            first, second = (self.illustrator.facts.shown(*part).text for part in forbidden)
            return self.say("lessons.arrow.forbids", first=first, second=second)
        return self.say("lessons.arrow.unmoved") if setting == self.start else ""
