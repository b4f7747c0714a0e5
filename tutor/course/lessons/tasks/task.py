"""What every kind of step can do. By itself it is an idea: something to read and to look at."""

from collections.abc import Iterable, Sequence
from typing import Literal

from tutor.course.lessons.illustrations import Illustrator
from tutor.course.lessons.numerals import Numerals
from tutor.course.lessons.script import Page
from tutor.course.lessons.sums import Values, with_definitions
from tutor.model.lesson_steps import Illustration, Reply, Work


class Task:
    """It never changes: what the student has done is in the `Work` that it is given."""

    def __init__(self, page: Page, illustrator: Illustrator) -> None:
        self.page, self.illustrator, self.say = page, illustrator, illustrator.facts.say
        self.numerals = Numerals(self.say, self._known(), page.fractions)
        self.quotes = page.quotes
        self._still: tuple[Illustration, ...] | None = None

    def illustrations(self, work: Work) -> tuple[Illustration, ...]:
        if self._still is None:
            self._still = self.illustrator.all(self.page.pictures, self.numerals)
        return self._still

    def is_solved(self, work: Work) -> bool:
        return True

    def reply(self, work: Work) -> Reply | None:
        """To the latest try."""
        return None

    def reveal(self, work: Work) -> None:
        """Gives the answer; where there are several numbers to find, the next."""

    def _known(self) -> Values:
        return with_definitions(self.page.let, {})

    def _right(self, work: Work, *sentences: str) -> Reply:
        outcome: Literal["shown", "right"] = "shown" if work.shown else "right"
        return Reply(outcome, " ".join(filter(None, (self.say(f"lessons.reply.{outcome}"), *sentences))))

    def _wrong(self, text: str) -> Reply:
        return Reply("wrong", f"{self.say('lessons.reply.wrong')} {text}")

    def _list(self, sentences: Iterable[str]) -> None:
        """Adds to the quotations, numbered so that a reply can cite them."""
        listed: Sequence[str] = list(filter(None, sentences))
        self.quotes += tuple(f"{at}. {one}" if len(listed) > 1 else one for at, one in enumerate(listed, 1))
