"""A field of several lines."""

from PySide6.QtCore import QMimeData
from PySide6.QtWidgets import QPlainTextEdit

from tutor.ui.style.look import Look
from tutor.ui.widgets.fields import Draft, Field

_MOST_LINES_OF_LARGE_TEXT = 3


class TextBox(QPlainTextEdit):
    """Tab leaves it. `longest` is the most that whoever reads the draft will accept."""

    def __init__(self, look: Look, one: Field, draft: Draft, lines: int, longest: int) -> None:
        super().__init__(draft[one.name])
        self._longest = longest
        self.setObjectName(one.name)
        self.setAccessibleName(one.label)
        self.setFont(look.theme.font())
        self.setTabChangesFocus(True)
        lines = lines if look.scale < 200 else min(lines, _MOST_LINES_OF_LARGE_TEXT)
        self.setFixedHeight(lines * self.fontMetrics().lineSpacing() + 2 * look.theme.space.gap)
        self.textChanged.connect(lambda: draft.typed.update({one.name: self.toPlainText()}))

    def insertFromMimeData(self, source: QMimeData) -> None:
        """Enough of a whole book to be refused as too long, and not so much that the window stalls."""
        self.insertPlainText(source.text()[: self._longest + 1])
