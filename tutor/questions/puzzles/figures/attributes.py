"""What can vary from figure to figure. Every attribute's value is a number; strokes are a bit each."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, get_args

from tutor.model.value_pictures import Figure, Fill, Outline, Stroke
from tutor.questions.kit.words import Words

Attribute = Literal["shape", "count", "fill", "direction", "dot", "hoop", "strokes"]
Values = Mapping[Attribute, int]

SHAPES: tuple[Outline, ...] = ("circle", "triangle", "square", "rhombus", "star")
FILLS: tuple[Fill, ...] = get_args(Fill)
STROKES: tuple[Stroke, ...] = get_args(Stroke)
FULL_TURN = 8
MATRIX_CELLS = 9
DOMAINS: dict[Attribute, range] = {
    "shape": range(len(SHAPES)),
    "count": range(1, 7),
    "fill": range(len(FILLS)),
    "direction": range(FULL_TURN),
    "dot": range(FULL_TURN),
    "hoop": range(FULL_TURN),
    "strokes": range(1, 2 ** len(STROKES)),
}
CIRCULAR = ("direction", "dot", "hoop")


@dataclass(frozen=True)
class Track:
    """One attribute through the whole board. The last value is the key's."""

    attribute: Attribute
    values: Sequence[int]
    rule: str
    applied: str  # the message that takes the rule to the missing figure
    slips: Mapping[int, str] = field(default_factory=dict)
    wrong: Sequence[int] = ()  # the values to offer, where any of the attribute's would not do
    step: str = ""  # the last move, of something that turns


def figure_of(values: Values) -> Figure:
    """Whatever has a direction is an arrow."""
    shape = SHAPES[values["shape"]] if "shape" in values else None
    return Figure(
        shape="arrow" if "direction" in values else shape,
        count=values.get("count", 1),
        fill=FILLS[values.get("fill", 0)],
        direction=values.get("direction", 0),
        dot=values.get("dot"),
        hoop=values.get("hoop"),
        strokes=tuple(stroke for bit, stroke in enumerate(STROKES) if values.get("strokes", 0) >> bit & 1),
    )


def described(words: Words, figure: Figure) -> str:
    """All that the drawing shows: "due stelle a righe, con il pallino in alto"."""
    if figure.shape is None:
        return words.listed([words(f"stroke.{stroke}") for stroke in figure.strokes])
    fills = words.several(f"fills.{figure.shape}", count=figure.count)
    directions, places = words.several("directions"), words.several("places")
    shapes = words(
        f"shape.{figure.shape}",
        count=figure.count,
        number=words.spec.grammar.number(figure.count),
        fill=fills[FILLS.index(figure.fill)],
        direction=directions[figure.direction],
    )
    marks = [
        words(f"mark.{mark}", place=places[place])
        for mark, place in (("dot", figure.dot), ("hoop", figure.hoop))
        if place is not None
    ]
    return words("with_marks", shapes=shapes, marks=words.listed(marks)) if marks else shapes


def caption(words: Words, attribute: Attribute, value: int) -> str:
    """One attribute alone, short enough to stand under its figure. Strokes have no such name."""
    if attribute == "count":
        return str(value)
    return "" if attribute == "strokes" else words.several(f"captions.{attribute}")[value]


def having(words: Words, attribute: Attribute, value: int, symbols: int) -> str:
    """A figure known by its shape, number or fill alone: "a striped figure", or with one symbol "a star"."""
    if attribute == "count":
        return words("having.count", count=value)
    return words.several(f"having.{attribute}", count=symbols)[value]


def marks_of(words: Words, strokes: int) -> str:
    """With their articles."""
    return words.listed([one for bit, one in enumerate(words.several("the_strokes")) if strokes >> bit & 1])


def turn_of(words: Words, attribute: Attribute, *eighths: int) -> str:
    """One move or several. What goes round the edge moves by eighths of a lap."""
    if attribute == "direction":
        return words.listed([f"{45 * one}°" for one in eighths])
    if eighths[2:]:
        return words("eighths", sizes=words.listed(eighths))
    return words.listed([words.several("laps")[one - 1] for one in eighths])
