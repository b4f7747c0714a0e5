"""A picture that is seen whole even with large text, and the button that enlarges it."""

from PySide6.QtCore import QEvent, QObject

from tutor.base.messages import Messages
from tutor.ui.style.theme import Theme
from tutor.ui.widgets.arrangements import Wrap
from tutor.ui.widgets.button import Button
from tutor.ui.widgets.panels import Column
from tutor.ui.widgets.picture_view import PictureView


class FittedPicture(Column):
    """The button is there only while the picture's words are not the size of the text."""

    def __init__(self, theme: Theme, say: Messages, picture: PictureView) -> None:
        self._theme, self._say, self.picture = theme, say, picture
        self._button = Button(theme, "", self._toggle, name="zoom", quiet=True, icon="eye")
        self._row = Wrap([self._button], 0)
        super().__init__([self._row, picture], 0)  # above, so that it stays put as the picture grows
        self._row.hide()
        picture.resized.connect(self._offer)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Show:
            self.window().installEventFilter(self)
            self._measure()
        return super().event(event)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._measure()
        return False

    def _measure(self) -> None:
        """What is left between a row of buttons above and another below."""
        space = self._theme.space
        self.picture.fit_within(self.window().height() - 2 * (self._button.sizeHint().height() + space.pad))

    def _toggle(self) -> None:
        self.picture.zoom_to(0 if self.picture.zoom else 1)

    def _offer(self) -> None:
        is_zoomed = self.picture.zoom > 0
        self._button.set_label(self._say("window.picture.fit" if is_zoomed else "window.picture.enlarge"))
        self._row.setVisible(is_zoomed or self.picture.is_shrunk)
