"""Which questions a quiz or a command asks for."""

from dataclasses import dataclass

IMPORTED = "imported"  # the topic of questions that a teacher has brought as plain text
TOPIC_ID = "[a-z0-9-]{1,40}"  # what is stored may name a topic of a later release
LEVELS = (1, 2, 3)
DEFAULT_COUNT = 12
FEWER_OPTIONS = 3
MAX_COUNT = 100_000


@dataclass(frozen=True)
class Presentation:
    """How questions are put. The default is the exam's way."""

    options: int = 5  # or FEWER_OPTIONS
    plain: bool = False


EXAM_STYLE = Presentation()


@dataclass(frozen=True)
class Wish:
    """What one question of an adaptive quiz should be. Template and mistake are met if possible."""

    topic: str
    level: int
    template: str | None = None
    mistake: str | None = None


@dataclass(frozen=True)
class Pick:
    """One of a seed's questions, as a teacher has kept it."""

    number: int  # from 0
    swaps: int = 0  # times that it was exchanged for another of its topic and level


@dataclass(frozen=True)
class Selection:
    """A field left at None mixes all its values; with no seed, the questions are new each time."""

    topic: str | None = None
    template: str | None = None
    level: int | None = None
    count: int = DEFAULT_COUNT
    seed: int | None = None
    presentation: Presentation = EXAM_STYLE
    topics: tuple[str, ...] = ()  # those to mix, where not all; one that is repeated comes up more
    levels: tuple[int, ...] = ()  # likewise, for an exam, where a slow topic keeps to level 1
    templates: tuple[str, ...] = ()  # to go round, in place of topics
    distinct: bool = True  # whether one of those that has nothing new to give makes way for the others
    picks: tuple[Pick, ...] = ()  # as many as the count, in place of the seed's own order
