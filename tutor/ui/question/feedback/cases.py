"""Every way that things could be, as a table."""

from collections.abc import Sequence

from tutor.model.derivation import CaseTable
from tutor.ui.style.theme import Theme
from tutor.ui.widgets.paint import Mark
from tutor.ui.widgets.panels import Column
from tutor.ui.widgets.paragraph import Paragraph
from tutor.ui.widgets.row_face import Cell, RowFace
from tutor.ui.widgets.rows import PlainRow
from tutor.ui.widgets.text import Text
from tutor.ui.widgets.walk import Walk

_WIDEST_HEADING_EMS = 8


class CasesView(Column):
    """Where the columns do not fit, each row is spelled out as a sentence."""

    def __init__(self, theme: Theme, table: CaseTable) -> None:
        colours, size = theme.colours, theme.text.small
        plain, bold = theme.font(size), theme.bold(size)
        headings = [Paragraph(theme, text, bold, colours.ink) for text in table.columns]
        grid = [[Paragraph(theme, text, plain, colours.ink) for text in row.cells] for row in table.rows]
        widths = [
            max(
                min(heading.natural_width, _WIDEST_HEADING_EMS * size),
                *(cell.natural_width for cell in cells),
            )
            for heading, *cells in zip(headings, *grid, strict=True)
        ]

        def cells(texts: Sequence[Paragraph]) -> list[Cell]:
            return [Cell(text, width) for text, width in zip(texts, widths, strict=True)]

        head = RowFace(
            theme, cells(headings), [Paragraph(theme, table.outcome_title, bold, colours.ink)], narrow=()
        )
        rows = [PlainRow(head, ", ".join([*table.columns, table.outcome_title]))]
        for position, (row, texts) in enumerate(zip(table.rows, grid, strict=True)):
            font, ink = (bold, colours.good) if row.possible else (plain, colours.muted)
            outcome, spelled = Paragraph(theme, row.outcome, font, ink), table.row_text(row)
            mark = Mark.TICK if row.possible else Mark.DASH
            face = RowFace(
                theme, cells(texts), [outcome], mark, narrow=[Paragraph(theme, spelled, font, ink)]
            )
            stripe = None if position % 2 else colours.page
            rows.append(PlainRow(face, spelled, colours.good_tint if row.possible else stripe))
        super().__init__([Text(theme, table.caption, bold), Column(rows, 0)], theme.space.hair)
        Walk(self, rows[1:])
