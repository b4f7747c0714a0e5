"""A line that says what has just happened."""

from PySide6.QtCore import Qt

from tutor.ui.style.theme import Theme
from tutor.ui.widgets.text import Text


class Status(Text):
    """While it is empty it cannot take the focus, since it would have no name."""

    def __init__(self, theme: Theme, *, prominent: bool = False) -> None:
        font, colours = theme.bold if prominent else theme.font, theme.colours
        super().__init__(theme, "", font(theme.text.small), colours.ink if prominent else colours.muted)

    def setText(self, text: str) -> None:
        super().setText(text)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus if text else Qt.FocusPolicy.NoFocus)
        self.updateGeometry()

    def tell(self, text: str) -> None:
        """The focus comes to it afresh, since some screen readers ignore an announcement."""
        self.clearFocus()
        self.setText(text)
        self.setFocus()
