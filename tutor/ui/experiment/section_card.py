"""One measure or one rating, with the two groups side by side."""

from PySide6.QtWidgets import QWidget

from tutor.app.experiment.results_text import Section
from tutor.ui.style.theme import Theme
from tutor.ui.widgets.arrangements import Grid
from tutor.ui.widgets.panels import Card, Column
from tutor.ui.widgets.text import Text, heading


def section_card(theme: Theme, section: Section) -> QWidget:
    columns = []
    for group, lines in section.by_group.items():
        name = Text(theme, group, theme.bold(), focusable=True)
        name.setAccessibleName(". ".join([section.title.rstrip("?"), group, *lines]))
        columns.append(Column([name, *(Text(theme, line) for line in lines)], theme.space.hair))
    parts = [heading(theme, section.title), Grid(columns, theme.space.gap, theme.width.tile, len(columns))]
    if section.conclusion:
        parts.append(
            Text(theme, " ".join(section.conclusion), fill=theme.colours.accent_tint, focusable=True)
        )
    return Card(theme, parts, theme.space.gap)
