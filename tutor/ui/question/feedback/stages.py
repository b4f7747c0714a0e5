"""A worked solution, one step at a time."""

from collections.abc import Sequence
from itertools import takewhile

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from tutor.model.feedback import Stage
from tutor.ui.style.look import Look
from tutor.ui.widgets.arrangements import Wrap
from tutor.ui.widgets.button import ENTER_KEYS, Button
from tutor.ui.widgets.fitted_picture import FittedPicture
from tutor.ui.widgets.paint import Mark
from tutor.ui.widgets.panels import Column, Holder, order_tabs, reveal
from tutor.ui.widgets.picture_view import PictureView
from tutor.ui.widgets.spoken import spoken
from tutor.ui.widgets.text import Text, aside


class StagesView(Column):
    """The buttons come first, so that they stay under the pointer while the text below changes length.

    The focus moves to each new step, which is how a screen reader is made to read it. There Left, Right,
    Home and End go through the steps.
    """

    def __init__(self, look: Look, stages: Sequence[Stage], held_at: int | None = None) -> None:
        """With `held_at` it shows that one step, and leaves going on to its page."""
        theme, say = look.theme, look.say
        self._look, self._stages, self.position = look, stages, held_at or 0
        self._held = held_at is not None
        self.previous = Button(
            theme,
            say("window.stages.previous"),
            lambda: self.go_to(self.position - 1),
            name="stage-previous",
            mark=Mark.BACK,
        )
        self.next = Button(
            theme,
            say("window.stages.next"),
            lambda: self.go_to(self.position + 1),
            name="stage-next",
            mark=Mark.ENTER,
        )
        self.next.show_mark(False)
        self.last = Button(
            theme,
            say("window.stages.last"),
            lambda: self.go_to(len(stages) - 1),
            name="stage-last",
            quiet=True,
        )
        self.previous.repeats = self.next.repeats = True
        # Two take turns: a screen reader says nothing when the text that has the focus changes.
        self._texts = [Text(theme, "", fill=theme.colours.accent_tint, focusable=True) for _ in range(2)]
        self._drawn: PictureView | None = None
        self._picture = Holder(QWidget())
        self._earlier = aside(theme, "")
        # Hidden and not left out: a button with no parent is never deleted, and would keep all this alive.
        controls = Wrap([self.previous, self.next, self.last], theme.space.tight)
        super().__init__([controls, self._earlier, *self._texts, self._picture], theme.space.tight)
        if self._held or len(stages) < 3:
            (self.last if len(stages) == 2 and not self._held else controls).hide()
        self._picture.hold(self._picture_view())
        self._word(self.text)
        self._texts[1].hide()
        for text in self._texts:
            text.installEventFilter(self)

    @property
    def text(self) -> Text:
        return self._texts[0]

    @property
    def has_more(self) -> bool:
        return self.position < len(self._stages) - 1

    def go_to(self, position: int) -> None:
        position = max(0, min(position, len(self._stages) - 1))
        if position == self.position:
            return
        self.position = position
        self._texts.reverse()
        self._word(self.text)
        self.text.show()
        self.text.setFocus()
        self._texts[1].hide()
        self._picture.hold(self._picture_view())
        reveal(self)
        order_tabs(self.window())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """While Enter goes to the next step, its sign is there and not on the page's main button."""
        if event.type() in (QEvent.Type.FocusIn, QEvent.Type.FocusOut):
            takes_enter = event.type() == QEvent.Type.FocusIn and self.has_more and not self._held
            for button in self.window().findChildren(Button):
                if button is self.next:
                    button.show_mark(takes_enter)
                elif button.is_primary and button.mark is Mark.ENTER:
                    button.show_mark(not takes_enter)
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        targets: dict[int, int] = {
            Qt.Key.Key_Left: self.position - 1,
            Qt.Key.Key_Right: self.position + 1,
            Qt.Key.Key_Space: self.position + 1,
            Qt.Key.Key_Home: 0,
            Qt.Key.Key_End: len(self._stages) - 1,
        }
        if self._held:
            event.ignore()
        elif event.key() in targets:
            self.go_to(targets[event.key()])
        elif event.key() in ENTER_KEYS and self.has_more:
            self.go_to(self.position + 1)  # or a second Enter on "next" would leave the question
        else:
            event.ignore()

    def _word(self, text: Text) -> None:
        say, stage = self._look.say, self._stages[self.position]
        text.setText(
            say("window.stages.step", number=self.position + 1, total=len(self._stages), text=stage.text)
        )
        # A picture holds what the steps up to it have found; the words of those since then stay in sight.
        since = takewhile(lambda one: not one.picture, reversed(self._stages[: self.position]))
        self._earlier.setText("\n".join(reversed([one.text for one in since])))
        self._earlier.setHidden(not self._earlier.text())
        self._earlier.updateGeometry()
        keys = say("window.stages.keys") if len(self._stages) > 1 and not self.position else ""
        text.setAccessibleName(spoken(text.text(), keys))
        text.updateGeometry()

    def _picture_view(self) -> QWidget:
        """The latest, since a step that adds nothing to the picture still speaks of it."""
        for stage in reversed(self._stages[: self.position + 1]):
            if stage.picture:
                theme, say, zoom = self._look.theme, self._look.say, self._drawn.zoom if self._drawn else 0
                self._drawn = PictureView(
                    theme, stage.picture, say("window.stages.picture"), stage.description
                )
                self._drawn.zoom = zoom
                self._drawn.installEventFilter(self)
                return FittedPicture(theme, say, self._drawn)
        return QWidget()
