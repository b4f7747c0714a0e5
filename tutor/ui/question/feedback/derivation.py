"""A proof, a line at a time."""

from collections.abc import Iterator

from tutor.model.derivation import Derivation
from tutor.ui.style.look import Look
from tutor.ui.widgets.arrangements import Wrap
from tutor.ui.widgets.panels import Column
from tutor.ui.widgets.paragraph import Paragraph
from tutor.ui.widgets.row_face import Cell, RowFace
from tutor.ui.widgets.rows import RowList, SelectableRow
from tutor.ui.widgets.text import Text
from tutor.wording.speech import for_the_ear


class DerivationView(Column):
    """Selecting a step lights up the lines that it uses."""

    def __init__(self, look: Look, derivation: Derivation, symbols: bool) -> None:
        theme, say, lines = look.theme, look.say, derivation.lines
        self._theme, self._say, self._lines = theme, say, lines
        self.rows = [
            SelectableRow(
                face, f"{line.label and f'{line.label}. '}{line.text} ({line.reason})", f"step-{at}"
            )
            for at, (line, face) in enumerate(zip(lines, self._faces(symbols), strict=True))
        ]
        title = Text(theme, say("window.proof.title"), theme.bold())
        caption = Text(theme, say("window.proof.select"), theme.font(theme.text.small), theme.colours.muted)
        top = Wrap([title, caption], theme.space.gap)
        super().__init__([top, RowList(self.rows, self._select)], 2 * theme.space.hair)
        self._describe(symbols)

    def show_symbols(self, shown: bool) -> None:
        for row, face in zip(self.rows, self._faces(shown), strict=True):
            row.set_face(face)
        self._describe(shown)

    def _describe(self, symbols: bool) -> None:
        """A screen reader cannot glance at the lit lines, so it is given their words."""
        for row, line in zip(self.rows, self._lines, strict=True):
            used = (f"{self._lines[at].label}: {self._lines[at].text}" for at in line.uses)
            row.setAccessibleDescription(
                " ".join([*used, *([for_the_ear(line.symbols, self._say)] if symbols else [])])
            )

    def _select(self, position: int) -> None:
        for at, row in enumerate(self.rows):
            row.set_lit(at in self._lines[position].uses)

    def _faces(self, symbols: bool) -> Iterator[RowFace]:
        theme, colours = self._theme, self._theme.colours
        labels = [Paragraph(theme, line.label, theme.bold(), colours.ink) for line in self._lines]
        width = max(label.natural_width for label in labels)
        for line, label in zip(self._lines, labels, strict=True):
            font = theme.bold() if line is self._lines[-1] else theme.font()
            body = [Paragraph(theme, line.text, font, colours.ink)]
            if symbols:
                body.append(Paragraph(theme, line.symbols, theme.formula_font(), colours.accent))
            body.append(Paragraph(theme, line.reason, theme.font(theme.text.small), colours.muted))
            yield RowFace(theme, [Cell(label, width)], body, depth=line.depth)
