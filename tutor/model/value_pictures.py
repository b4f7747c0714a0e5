"""Pictures for counting, arithmetic, sequences and figures. Every string is plain text."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Verdict:
    holds: bool
    text: str


@dataclass(frozen=True)
class Term:
    text: str
    step: str = ""  # what leads to it from the term before: "+3"
    note: str = ""  # stands under it


@dataclass(frozen=True)
class Chain:
    """Terms joined by labelled arrows. A verdict is about the last one."""

    title: str
    terms: tuple[Term, ...]
    verdict: Verdict | None = None
    kind: Literal["chain"] = "chain"


@dataclass(frozen=True)
class Arrows:
    """Chains, one under another."""

    title: str
    rows: tuple[tuple[Term, ...], ...]
    kind: Literal["arrows"] = "arrows"


@dataclass(frozen=True)
class Calculation:
    """Numbers with the signs between them as their steps, and what each counts as its note."""

    terms: tuple[Term, ...]
    kind: Literal["calculation"] = "calculation"


@dataclass(frozen=True)
class CaseGroup:
    title: str
    cases: tuple[str, ...]
    faulty: bool = False  # these are the ones that were miscounted


@dataclass(frozen=True)
class CaseList:
    groups: tuple[CaseGroup, ...]
    kind: Literal["case-list"] = "case-list"


@dataclass(frozen=True)
class Heaps:
    """Counters in labelled boxes."""

    title: str
    heaps: tuple[tuple[str, int], ...]
    kind: Literal["heaps"] = "heaps"


@dataclass(frozen=True)
class Bar:
    label: str
    amount: str  # as it is written: "12 + 5 = 17"
    parts: tuple[float, ...]  # laid end to end


@dataclass(frozen=True)
class Bars:
    """Quantities on one scale."""

    bars: tuple[Bar, ...]
    verdict: Verdict
    kind: Literal["bars"] = "bars"


@dataclass(frozen=True)
class Balance:
    left: tuple[str, ...]
    right: tuple[str, ...]
    lower: Literal["left", "right", "neither"] = "neither"


@dataclass(frozen=True)
class Balances:
    balances: tuple[Balance, ...]
    verdict: Verdict | None = None
    kind: Literal["balances"] = "balances"


@dataclass(frozen=True)
class Dial:
    """A clock. Angles are in degrees, clockwise from twelve."""

    hour_hand: int
    minute_hand: int
    supposed: tuple[int, ...]  # where an option would put the hour hand
    caption: str
    kind: Literal["dial"] = "dial"


Outline = Literal["circle", "triangle", "square", "rhombus", "star", "arrow"]
Fill = Literal["empty", "striped", "solid"]
Stroke = Literal["horizontal", "vertical", "rising", "falling", "ring", "diamond"]


@dataclass(frozen=True)
class Figure:
    """What one square holds. Directions and places are in eighths of a turn, clockwise from the top."""

    shape: Outline | None = None
    count: int = 1
    fill: Fill = "empty"
    direction: int = 0
    dot: int | None = None
    hoop: int | None = None
    strokes: tuple[Stroke, ...] = ()
    kind: Literal["figure"] = "figure"


@dataclass(frozen=True)
class FigureBoard:
    """A series, or a matrix of three rows. A verdict is about the last figure."""

    figures: tuple[Figure | None, ...]  # None is the one to find
    matrix: bool
    captions: tuple[str, ...] = ()  # one for each figure, repeating one thing that it shows
    verdict: Verdict | None = None
    kind: Literal["figure-board"] = "figure-board"


@dataclass(frozen=True)
class NumberFigures:
    """Figures alike, with a number in each place. A table has a figure to a row.

    A triangle's places are the top, left and right corners and the centre. A circle's are its three or four
    sectors, in reading order.
    """

    outline: Literal["triangle", "circle", "table"]
    figures: tuple[tuple[str, ...], ...]  # the very last number is marked
    kind: Literal["number-figures"] = "number-figures"


Point = tuple[int, int]  # to the right, and down


@dataclass(frozen=True)
class Shading:
    caption: str
    corners: tuple[Point, ...]


@dataclass(frozen=True)
class Sketch:
    """Straight lines. With shadings, it is drawn once for each."""

    segments: tuple[tuple[Point, ...], ...]  # the two ends of each
    shadings: tuple[Shading, ...] = ()
    kind: Literal["sketch"] = "sketch"


ValuePicture = (
    Chain
    | Arrows
    | Calculation
    | CaseList
    | Heaps
    | Bars
    | Balances
    | Dial
    | Figure
    | FigureBoard
    | NumberFigures
    | Sketch
)
