"""Every question of a mock exam with its state, and the way to hand it in."""

from collections.abc import Callable
from functools import partial

from tutor.model.exam import Sitting
from tutor.model.question import LETTERS
from tutor.ui.style.look import Look
from tutor.ui.widgets.arrangements import Grid, Wrap
from tutor.ui.widgets.button import Button
from tutor.ui.widgets.panels import Column, reveal
from tutor.ui.widgets.text import Text, heading, note


class AnswerSheet(Column):
    def __init__(
        self,
        look: Look,
        sitting: Sitting,
        go_to: Callable[[int], None],
        hand_in: Callable[[], None],
        asking: Callable[[bool], None],
    ) -> None:
        theme, say, gap = look.theme, look.say, look.theme.space.tight
        self._say, self._asking = say, asking
        self.cells = [
            Button(theme, "", partial(go_to, at), name=f"question-{at}", primary=at == sitting.current)
            for at in range(len(sitting.marks))
        ]
        self._tally = Text(theme, "")
        self._hand_in = Button(theme, say("exam.hand_in"), self.ask, name="hand-in")
        self._warning = Text(theme, "", theme.bold(), fill=theme.colours.lit, focusable=True)
        self.sure = Button(theme, say("exam.hand_in_now"), hand_in, name="sure", primary=True)
        self.stay = Button(theme, say("exam.not_yet"), self._stay, name="stay")
        self._confirmation = Column([self._warning, Wrap([self.sure, self.stay], gap)], gap)
        parts = [
            heading(theme, say("exam.sheet")),
            Grid(self.cells, gap, theme.width.column // 5, 5),
            note(theme, say("exam.legend")),
            self._tally,
            Wrap([self._hand_in], 0),
            self._confirmation,
        ]
        super().__init__(parts, gap)
        self._confirmation.hide()

    def show_marks(self, sitting: Sitting) -> None:
        say = self._say
        for number, (cell, mark) in enumerate(zip(self.cells, sitting.marks, strict=True), 1):
            letter = "" if mark.choice is None else LETTERS[mark.choice]
            cell.set_label(f"{number}: {letter or '–'}{' ?' * mark.flagged}")
            state = say("reading.option", letter=letter) if letter else say("exam.item.blank")
            name = [say("exam.question", number=number), state, *([say("exam.flag")] if mark.flagged else [])]
            cell.setAccessibleName(", ".join(name))
        blank, flagged = (
            sum(mark.choice is None for mark in sitting.marks),
            sum(mark.flagged for mark in sitting.marks),
        )
        self._tally.setText(say("exam.tally", blank=blank, flagged=flagged))
        self._warning.setText(f"{say('exam.warning')} {self._tally.text()}")

    def ask(self) -> None:
        """The focus goes to the warning and not to the button, so that one Enter too many does no harm."""
        self._asking(True)
        self._confirmation.show()
        self._warning.setFocus()
        self._hand_in.hide()
        reveal(self._confirmation)

    def _stay(self) -> None:
        self._asking(False)
        self._hand_in.show()
        self._hand_in.setFocus()
        self._confirmation.hide()
