"""A list of plain lines that the arrows walk."""

from collections.abc import Sequence

from tutor.ui.style.look import Look
from tutor.ui.widgets.paint import Mark
from tutor.ui.widgets.panels import Column
from tutor.ui.widgets.paragraph import Paragraph
from tutor.ui.widgets.row_face import RowFace
from tutor.ui.widgets.rows import PlainRow
from tutor.ui.widgets.text import aside
from tutor.ui.widgets.walk import Walk

MOST_LINES = 400


class Lines(Column):
    """Each line is good, bad or neither."""

    def __init__(self, look: Look, lines: Sequence[tuple[str, bool | None]]) -> None:
        theme, rows = look.theme, []
        for at, (text, good) in enumerate(lines[:MOST_LINES]):
            ink = theme.colours.ink if good is None else theme.verdict(good)[0]
            face = RowFace(
                theme,
                [],
                [Paragraph(theme, text, theme.font(), ink)],
                Mark.DASH if good is None else Mark.of(good),
            )
            rows.append(PlainRow(face, text, None if at % 2 else theme.colours.page))
        more = (
            [aside(theme, look.say("ui.more_lines", count=len(lines) - MOST_LINES))]
            if len(lines) > MOST_LINES
            else []
        )
        super().__init__([*rows, *more], 0)
        Walk(self, rows)
