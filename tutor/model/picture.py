"""A scenario in the form that suits it. Every string is plain text in the question's language."""

from dataclasses import dataclass
from typing import Literal

from tutor.model.chart_pictures import ChartPicture
from tutor.model.clue_pictures import CluePicture
from tutor.model.lesson_pictures import LessonPicture
from tutor.model.value_pictures import ValuePicture


@dataclass(frozen=True)
class Individual:
    name: str
    invented: bool  # made up for this scenario: the question does not name them


@dataclass(frozen=True)
class Speaker:
    name: str
    truthful: bool
    nature: str  # "sincera", "liar"
    says: str  # empty for someone who says nothing
    verdict: str  # on what they say: "frase vera", "false"


@dataclass(frozen=True)
class SpeakerCards:
    speakers: tuple[Speaker, ...]
    kind: Literal["speakers"] = "speakers"


@dataclass(frozen=True)
class Fact:
    text: str  # always the affirmative sentence
    holds: bool
    verdict: str  # "vero", "false"


@dataclass(frozen=True)
class FactCards:
    facts: tuple[Fact, ...]
    kind: Literal["facts"] = "facts"


Zone = tuple[int, ...]  # the positions, ascending, of the sets that a region lies in; () is outside all


@dataclass(frozen=True)
class SetDiagram:
    """One to three sets. Every zone that the premises allow is drawn, even where nobody is in it."""

    sets: tuple[str, ...]
    zones: tuple[Zone, ...]
    members: tuple[tuple[Individual, Zone], ...]
    nobody: str  # labels an allowed zone that is empty here
    invented_note: str  # the legend for invented individuals
    is_a_case: bool = True  # otherwise it draws what is known, and a zone may hold others
    kind: Literal["sets"] = "sets"


@dataclass(frozen=True)
class IndividualTable:
    """For more properties than a diagram of sets can show."""

    columns: tuple[str, ...]
    rows: tuple[tuple[Individual, tuple[bool, ...]], ...]
    yes: str
    no: str
    invented_note: str
    kind: Literal["table"] = "table"


@dataclass(frozen=True)
class RelationGraph:
    nodes: tuple[tuple[Individual, tuple[str, ...]], ...]  # each with what they are: "allenatrice"
    edges: tuple[tuple[int, int], ...]  # from, to; never a loop; one per pair where symmetric
    symmetric: bool
    legend: str  # what an arrow, or a line, means
    invented_note: str
    kind: Literal["graph"] = "graph"


@dataclass(frozen=True)
class Bitmap:
    """A teacher's own picture."""

    data: str  # a PNG or JPEG file, in base 64
    kind: Literal["bitmap"] = "bitmap"


Picture = (
    Bitmap
    | SpeakerCards
    | FactCards
    | SetDiagram
    | IndividualTable
    | RelationGraph
    | CluePicture
    | ValuePicture
    | ChartPicture
    | LessonPicture
)
