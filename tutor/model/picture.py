"""A scenario in the form that suits it. Every string is plain text in the question's language."""

from typing import Literal

from tutor.immutable import immutable
from tutor.model.clue_pictures import CluePicture
from tutor.model.value_pictures import ValuePicture


@immutable
class Individual:
    name: str
    invented: bool  # made up for this scenario: the question does not name them


@immutable
class Speaker:
    name: str
    truthful: bool
    nature: str  # "sincera", "liar"
    says: str  # empty for someone who says nothing
    verdict: str  # on what they say: "frase vera", "false"


@immutable
class SpeakerCards:
    speakers: tuple[Speaker, ...]
    kind: Literal["speakers"] = "speakers"


@immutable
class Fact:
    text: str  # always the affirmative sentence
    holds: bool
    verdict: str  # "vero", "false"


@immutable
class FactCards:
    facts: tuple[Fact, ...]
    kind: Literal["facts"] = "facts"


Zone = tuple[int, ...]  # the positions, ascending, of the sets that a region lies in; () is outside all


@immutable
class SetDiagram:
    """One to three sets. Every zone that the premises allow is drawn, even where nobody is in it."""

    sets: tuple[str, ...]
    zones: tuple[Zone, ...]
    members: tuple[tuple[Individual, Zone], ...]
    nobody: str  # labels an allowed zone that is empty here
    invented_note: str  # the legend for invented individuals
    kind: Literal["sets"] = "sets"


@immutable
class IndividualTable:
    """For more properties than a diagram of sets can show."""

    columns: tuple[str, ...]
    rows: tuple[tuple[Individual, tuple[bool, ...]], ...]
    yes: str
    no: str
    invented_note: str
    kind: Literal["table"] = "table"


@immutable
class RelationGraph:
    nodes: tuple[tuple[Individual, tuple[str, ...]], ...]  # each with what they are: "allenatrice"
    edges: tuple[tuple[int, int], ...]  # from, to; never a loop; one per pair where symmetric
    symmetric: bool
    legend: str  # what an arrow, or a line, means
    invented_note: str
    kind: Literal["graph"] = "graph"


Picture = SpeakerCards | FactCards | SetDiagram | IndividualTable | RelationGraph | CluePicture | ValuePicture
