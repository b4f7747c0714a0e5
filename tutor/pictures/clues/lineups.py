"""People in order: across the page, or down it where there is no room."""

from collections.abc import Sequence

from tutor.model.clue_pictures import Lineups
from tutor.pictures.boxes import CENTRE, START, column, flow, row, within
from tutor.pictures.clues.tags import tag, tag_width
from tutor.pictures.drawing import Box, Shape
from tutor.pictures.kit import Kit, polyline


def lineups(kit: Kit, picture: Lineups, width: float) -> Box:
    seats = max(map(len, picture.cases))
    gap = (0.3 if picture.places else 1.3) * kit.em
    least = max(
        *(tag_width(kit, name) for case in picture.cases for name in case),
        *map(kit.small.longest_word, picture.places or ("",)),
    )
    each = min((width - gap * (seats - 1)) / seats, max(least, 6.5 * kit.em))
    if each < least:
        lists = [_downwards(kit, picture, case, least, width) for case in picture.cases]
        return flow(lists, width, 1.5 * kit.em, 1.2 * kit.em)
    headings = [kit.small.set(place, kit.style.muted, each, CENTRE) for place in picture.places]
    lines = [row([within(one, each, one.height) for one in headings], gap)]
    for case in picture.cases:
        tags = [tag(kit, name, name in picture.marked, each) for name in case]
        if not picture.places:
            tags = [part for one in tags for part in (_chevron(kit, gap, down=False), one)][1:]
        lines.append(row(tags, gap if picture.places else 0))
    return column(lines, 0.45 * kit.em)


def _downwards(kit: Kit, picture: Lineups, case: Sequence[str], least: float, width: float) -> Box:
    each, gap = min(least, width), 0.4 * kit.em
    tags = [tag(kit, name, name in picture.marked, each) for name in case]
    if not picture.places:
        return column(
            [part for one in tags for part in (_chevron(kit, kit.em, down=True), one)][1:], 0, CENTRE
        )
    labels = [kit.small.set(place, kit.style.muted, width) for place in picture.places]
    widest = max(label.width for label in labels)
    pairs = list(zip(labels, tags, strict=True))
    if widest + gap + each > width:
        return column([column(pair, 0) for pair in pairs], gap)
    return column(
        [row([within(label, widest, label.height, START), one], gap) for label, one in pairs], gap / 2
    )


def _chevron(kit: Kit, side: float, *, down: bool) -> Box:
    points = [(0.4 * side, 0.3 * side), (0.62 * side, 0.5 * side), (0.4 * side, 0.7 * side)]
    path = polyline(*((y, x) if down else (x, y) for x, y in points))
    return Box(side, side, ((0, 0, Shape(path, kit.pen(kit.style.muted, 0.1))),))
