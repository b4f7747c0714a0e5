"""Before a game: its rules, beside one move worked out."""

from collections.abc import Callable, Iterator

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from tutor.app.student.games import Round
from tutor.games.example import Example
from tutor.games.game import Execution
from tutor.ui.shell.frames import side_by_side, stacked
from tutor.ui.student.games.feedback import captioned, exhibited, in_turn
from tutor.ui.student.games.round_page import RoundPage
from tutor.ui.student.games.sheet import lit
from tutor.ui.style.look import Look
from tutor.ui.widgets.arrangements import Wrap
from tutor.ui.widgets.button import ENTER_KEYS, Button
from tutor.ui.widgets.paint import Mark
from tutor.ui.widgets.panels import Column, Scroller, order_tabs
from tutor.ui.widgets.spoken import spoken
from tutor.ui.widgets.text import Text, heading, note


class ExamplePage(RoundPage):
    def __init__(
        self, look: Look, played: Round, example: Example, play: Callable[[], None], leave: Callable[[], None]
    ) -> None:
        super().__init__(look, played)
        self.example, self._play = example, play
        theme, say, gap = look.theme, look.say, look.theme.space.tight
        rules = Column(self.rules(say("games.enter.play")), gap)
        self._sides = [rules, Column(self._worked(), gap)]
        back = Button(theme, say("games.all"), leave, name="games", mark=Mark.BACK)
        begin = Button(theme, say("games.play"), play, name="confirm", primary=True, mark=Mark.ENTER)
        if look.stacked:
            sides = [
                [Wrap(self.position(), theme.space.gap), note(theme, say("games.example_below")), rules],
                [self._sides[1], Wrap([back], gap)],
            ]
            body, self.scroller = stacked(theme, sides, Wrap([], gap, [begin]))
        else:
            self.scroller = Scroller(self._sides[1])
            body = side_by_side(
                theme, [Scroller(rules), Wrap([back], gap)], [self.scroller, Wrap([], gap, [begin])]
            )
        self.set_body(body)
        order_tabs(self)

    def to_read(self) -> list[QWidget]:
        return [*self._sides]

    def handle_key(self, event: QKeyEvent) -> bool:
        if event.key() not in ENTER_KEYS:
            return super().handle_key(event)
        if not event.isAutoRepeat():
            self._play()
        return True

    def _worked(self) -> Iterator[QWidget]:
        theme, say, instance, argument = (
            self.look.theme,
            self.look.say,
            self.example.instance,
            self.example.argument,
        )
        name = heading(theme, say("games.example"), focusable=True)
        name.say_also(spoken(*instance.clues, argument.conclusion, *argument.reasons))
        yield name
        yield from (Text(self.reading, clue) for clue in instance.clues)
        yield Text(theme, argument.conclusion, theme.bold(), fill=theme.colours.accent_tint)
        yield self._boards()
        yield from (Text(self.reading, reason) for reason in argument.reasons)

    def _boards(self) -> QWidget:
        look, instance, argument = self.look, self.example.instance, self.example.argument
        lights = lit(argument.grounds, "ground") | lit(argument.cells, "subject")
        board, after = instance.board, look.say("games.after_the_move")
        result = captioned(look, after, board, self.example.after, lights, in_words=False)
        if not isinstance(instance, Execution):
            return result
        boards = list(exhibited(look, instance, instance.steps[0], in_words=False))
        if instance.shows_before and any(instance.start):
            boards.append(
                captioned(look, look.say("games.before"), board, instance.start, lights, in_words=False)
            )
        return in_turn(look, instance, [*boards, result])
