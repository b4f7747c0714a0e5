"""A drawing as an SVG file, which stays sharp however far a student zooms in."""

from base64 import b64encode
from collections.abc import Iterator, Mapping
from html import escape

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainterPath, QPen

from tutor.exports.characters import printable
from tutor.pictures.bitmaps import file_of
from tutor.pictures.drawing import Drawing, Pixels, Shape, TextLine

_Element = QPainterPath.ElementType
_COMMANDS = {_Element.MoveToElement: "M", _Element.LineToElement: "L", _Element.CurveToElement: "C"}
_CAPS = {Qt.PenCapStyle.FlatCap: "butt", Qt.PenCapStyle.SquareCap: "square"}


def svg_of(drawing: Drawing) -> bytes:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {drawing.box.width} {drawing.height}"'
        ' font-family="Inter,system-ui,sans-serif" stroke-linecap="round" stroke-linejoin="round"'
        f' fill-rule="evenodd"><rect width="100%" height="100%" fill="#fff"/>{"".join(_parts(drawing))}</svg>'
    ).encode()


def _parts(drawing: Drawing) -> Iterator[str]:
    """Lines in the same pen become one path, which halves a grid, and its solution has a dozen."""
    lines: dict[str, str] = {}
    for number, (x, y, leaf) in enumerate(drawing.box.leaves()):
        if isinstance(leaf, TextLine):
            yield _text(x, y, leaf)
        elif isinstance(leaf, Pixels):
            yield _pixels(x, y, leaf)
        elif leaf.pen is not None and leaf.fill is None and leaf.clip is None:
            pen = _stroke(leaf.pen)
            lines[pen] = lines.get(pen, "") + _outline(x, y, leaf.path)
        else:
            yield from _paths(lines)  # first, since a filled shape may cover them
            lines = {}
            yield _shape(x, y, leaf, number)
    yield from _paths(lines)


def _paths(lines: Mapping[str, str]) -> Iterator[str]:
    return (f'<path d="{outline}" fill="none"{pen}/>' for pen, outline in lines.items())


def _text(x: float, y: float, line: TextLine) -> str:
    """`textLength` makes the reader's font take the room that ours was measured for."""
    rect = line.rect
    return (
        f'<text x="{x + rect.left():.1f}" y="{y + rect.top() + line.baseline:.1f}" fill="{line.colour}"'
        f' font-size="{line.font.pixelSize()}" font-weight="{line.font.weight().value}"'
        f' textLength="{rect.width():.1f}" lengthAdjust="spacingAndGlyphs">'
        f"{escape(printable(line.text))}</text>"
    )


def _pixels(x: float, y: float, pixels: Pixels) -> str:
    kind, data = file_of(pixels.image)
    return (
        f'<image x="{x:.1f}" y="{y:.1f}" width="{pixels.rect.width():.1f}"'
        f' height="{pixels.rect.height():.1f}" href="data:image/{kind};base64,{b64encode(data).decode()}"/>'
    )


def _shape(x: float, y: float, shape: Shape, number: int) -> str:
    clip, attributes = "", _paint("fill", shape.fill)
    if shape.path.fillRule() == Qt.FillRule.WindingFill:
        attributes += ' fill-rule="nonzero"'
    if shape.pen is not None:
        attributes += _stroke(shape.pen)
    if shape.clip is not None:
        clip = f'<clipPath id="c{number}"><path d="{_outline(x, y, shape.clip)}"/></clipPath>'
        attributes += f' clip-path="url(#c{number})"'
    return f'{clip}<path d="{_outline(x, y, shape.path)}"{attributes}/>'


def _outline(x: float, y: float, path: QPainterPath) -> str:
    commands, before = [], ("", "")
    for point in map(path.elementAt, range(path.elementCount())):
        command, (across, down) = _COMMANDS.get(point.type, " "), (f"{x + point.x:.1f}", f"{y + point.y:.1f}")
        if command == "L" and across == before[0]:
            commands.append(f"V{down}")
        elif command == "L" and down == before[1]:
            commands.append(f"H{across}")
        else:
            commands.append(f"{command}{across} {down}")
        before = across, down
    return "".join(commands)


def _stroke(pen: QPen) -> str:
    width = pen.widthF()
    attributes = f'{_paint("stroke", pen.color())} stroke-width="{width:.2f}"'
    if dashes := pen.dashPattern():
        attributes += f' stroke-dasharray="{" ".join(f"{dash * width:.1f}" for dash in dashes)}"'
    if cap := _CAPS.get(pen.capStyle()):
        attributes += f' stroke-linecap="{cap}"'
    return attributes


def _paint(part: str, colour: QColor | None) -> str:
    if colour is None:
        return f' {part}="none"'
    opacity = f' {part}-opacity="{colour.alphaF():.2f}"' if colour.alphaF() < 1 else ""
    return f' {part}="{colour.name()}"{opacity}'
