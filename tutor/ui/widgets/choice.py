"""What options and chips have in common."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton

from tutor.ui.widgets.button import set_plain_label


class Choice(QAbstractButton):
    """A radio button to a screen reader. A QRadioButton would report only one line of text as its target."""

    def __init__(self, label: str) -> None:
        super().__init__()
        set_plain_label(self, label)
        self.setCheckable(True)
        self.setAutoExclusive(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def start_with(self, *, chosen: bool, any_chosen: bool) -> None:
        """Tab enters a group at its chosen member."""
        self.setChecked(chosen)
        if any_chosen and not chosen:
            self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
