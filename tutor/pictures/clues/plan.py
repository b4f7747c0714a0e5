"""Places in rows and columns: as a table, or row after row where there is no room."""

from tutor.model.clue_pictures import SeatingPlan
from tutor.pictures.boxes import CENTRE, START, column, row, within
from tutor.pictures.clues.tags import tag, tag_width
from tutor.pictures.drawing import Box
from tutor.pictures.kit import Kit


def seating_plan(kit: Kit, picture: SeatingPlan, width: float) -> Box:
    gap, across = 0.35 * kit.em, len(picture.columns)
    least = max(
        *(tag_width(kit, name) for names in picture.names for name in names),
        *map(kit.small.longest_word, picture.columns),
    )
    labels = [kit.small.set(label, kit.style.muted, width) for label in picture.rows]
    margin = max(label.width for label in labels) + gap
    each = min((width - margin) / across - gap, max(least, 6 * kit.em))
    if each < least:
        return _row_after_row(kit, picture, min(least, width), width)
    headings = [kit.small.set(heading, kit.style.muted, each, CENTRE) for heading in picture.columns]
    lines = [row([Box(margin, 0, ()), *(within(one, each, one.height) for one in headings)], gap)]
    for label, names in zip(labels, picture.names, strict=True):
        tags = [tag(kit, name, name in picture.marked, each) for name in names]
        lines.append(row([within(label, margin, label.height, START), *tags], gap))
    return column(lines, gap)


def _row_after_row(kit: Kit, picture: SeatingPlan, each: float, width: float) -> Box:
    places = [
        column(
            [
                kit.small.set(f"{label}, {heading}", kit.style.muted, width),
                tag(kit, name, name in picture.marked, each),
            ],
            0,
        )
        for label, names in zip(picture.rows, picture.names, strict=True)
        for heading, name in zip(picture.columns, names, strict=True)
    ]
    return column(places, 0.4 * kit.em)
