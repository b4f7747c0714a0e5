"""What the pages of one game have in common: its name, its level and its rules."""

from collections.abc import Iterator

from PySide6.QtWidgets import QWidget

from tutor.app.student.games import Round
from tutor.ui.shell.page import Page
from tutor.ui.style.look import Look
from tutor.ui.widgets.spoken import spoken
from tutor.ui.widgets.text import Text, aside, heading


class RoundPage(Page):
    reads_itself = True
    letters_are_options = False

    def __init__(self, look: Look, played: Round) -> None:
        super().__init__(look)
        self._round, self.content_language = played, played.lang
        self.reading = look.for_reasoning(played.lang).theme

    def status(self) -> list[QWidget]:
        return [] if self.look.stacked else self.position()

    def position(self) -> list[QWidget]:
        theme, say = self.look.theme, self.look.say
        name = Text(theme, say(f"games.name.{self._round.game}"), theme.bold())
        return [name, aside(theme, say("practice.level", level=self._round.level))]

    def rules(self, *said_after: str) -> Iterator[QWidget]:
        """A screen reader reads them all from their heading."""
        rules = self._round.play.instance.rules
        self.first_focus = name = heading(self.look.theme, self.look.say("games.rules"), focusable=True)
        name.say_also(spoken(*rules, *said_after))
        yield name
        yield from (Text(self.reading, rule) for rule in rules)
