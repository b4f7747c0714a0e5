"""Work that a teacher sets."""

import re
from dataclasses import dataclass
from datetime import date
from uuid import UUID

from tutor.model.classes import same_class
from tutor.model.selection import LEVELS, TOPIC_ID, Pick

COUNTS = range(1, 101)
MAX_TITLE_LENGTH = 80


@dataclass(frozen=True)
class Assignment:
    id: str
    title: str
    class_name: str | None  # None is for everyone
    topics: tuple[str, ...]
    level: int | None  # None mixes them
    count: int
    due: date | None
    seed: int
    same_for_all: bool
    templates: tuple[str, ...] = ()  # the ids of the teacher's own, which then take the place of the topics
    carried: str = ""  # those templates, as the JSON of a collection
    picks: tuple[Pick, ...] = ()  # where the teacher has swapped, removed or moved a question
    distinct: bool = False  # as in a Selection. One that was set without it keeps its questions

    def is_for(self, class_name: str | None) -> bool:
        return self.class_name is None or same_class(self.class_name, class_name)

    def __post_init__(self) -> None:
        """One that is read from a file is checked by being made."""
        if not (
            0 < len(self.title) <= MAX_TITLE_LENGTH
            and self.title.isprintable()
            and self.topics
            and all(re.fullmatch(TOPIC_ID, topic) for topic in self.topics)
            and bool(self.templates) == bool(self.carried)
            and self.level in (None, *LEVELS)
            and self.count in COUNTS
            and len(self.picks) in (0, self.count)
            and all(one.number + 1 in COUNTS for one in self.picks)
            and str(UUID(self.id)) == self.id
        ):
            raise ValueError("assignment")
