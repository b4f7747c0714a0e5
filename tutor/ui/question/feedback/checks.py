"""Sentences of the question, each marked true or false in a scenario, or only cited."""

from collections.abc import Callable, Iterator, Sequence

from tutor.model.feedback import Check
from tutor.ui.style.look import Look
from tutor.ui.style.theme import Theme
from tutor.ui.widgets.arrangements import Wrap
from tutor.ui.widgets.paint import Mark
from tutor.ui.widgets.panels import Column
from tutor.ui.widgets.paragraph import Paragraph
from tutor.ui.widgets.picture_view import PictureView
from tutor.ui.widgets.row_face import Cell, RowFace, mark_width
from tutor.ui.widgets.rows import PlainRow, RowList, SelectableRow
from tutor.ui.widgets.text import Text
from tutor.ui.widgets.walk import Walk


class ChecksView(Column):
    """Selecting a sentence rings, in the pictures, those who make it true or false, and names them."""

    def __init__(
        self,
        look: Look,
        title: str,
        checks: Sequence[Check],
        pictures: Sequence[PictureView],
        selected: Callable[[int], None] = lambda _: None,
    ) -> None:
        theme = look.theme
        parts = zip(checks, _faces(theme, checks), strict=True)
        heading = [Text(theme, title, theme.bold())] if title else []
        self._look, self._checks, self._pictures, self._selected = look, checks, pictures, selected
        self.rows: list[SelectableRow] = []
        if not (pictures and any(check.who for check in checks)):
            plain = [PlainRow(face, _spoken(check), _tint(theme, check)) for check, face in parts]
            super().__init__([*heading, *plain], 2 * theme.space.hair)
            Walk(self, plain)
            return
        for position, (check, face) in enumerate(parts):
            self.rows.append(SelectableRow(face, _spoken(check), f"check-{position}", _tint(theme, check)))
            self.rows[-1].setAccessibleDescription(self._who(check))
        small = theme.font(theme.text.small)
        self._caption = Text(theme, look.say("window.checks.select"), small, theme.colours.muted)
        top = Wrap([*heading, self._caption], theme.space.gap)
        super().__init__([top, RowList(self.rows, self._select)], 2 * theme.space.hair)

    def _select(self, position: int) -> None:
        check = self._checks[position]
        self._caption.setText(self._who(check))
        for picture in self._pictures:
            picture.light(check.who)
        self._selected(position)

    def _who(self, check: Check) -> str:
        say = self._look.say
        return (
            say("window.checks.who", names=", ".join(check.who)) if check.who else say("window.checks.nobody")
        )


def _spoken(check: Check) -> str:
    parts = (
        check.label and f"{check.label}.",
        check.text,
        check.verdict and f"({check.verdict})",
        check.note,
    )
    return " ".join(part for part in parts if part)


def _tint(theme: Theme, check: Check) -> str | None:
    """Never green: a sentence that is true here may well be a wrong answer."""
    return theme.colours.accent_tint if check.focus else None


def _faces(theme: Theme, checks: Sequence[Check]) -> Iterator[RowFace]:
    colours, bold = theme.colours, theme.bold()
    verdicts = [Paragraph(theme, one.verdict, bold, theme.verdict(bool(one.holds))[0]) for one in checks]
    labels = [Paragraph(theme, one.label, bold, colours.ink) for one in checks]
    verdict_width, label_width = (max(one.natural_width for one in each) for each in (verdicts, labels))
    for check, verdict, label in zip(checks, verdicts, labels, strict=True):
        mark = None if check.holds is None else Mark.of(check.holds)
        cells = [Cell(verdict, verdict_width + mark_width(theme), mark)] if verdict_width else []
        cells += [Cell(label, label_width)] if label_width else []
        text = Paragraph(theme, check.text, theme.font(), colours.ink)
        yield RowFace(
            theme, cells, [text, Paragraph(theme, check.note, theme.font(theme.text.small), colours.muted)]
        )
