"""What lessons there are. It reads one small file, and no lesson."""

import json
from dataclasses import dataclass
from functools import cache

from tutor.base.bundled import bundled
from tutor.base.messages import Messages

FOLDER = bundled("resources") / "lessons"


@dataclass(frozen=True)
class Heading:
    id: str  # it is stored with a student's progress, so it never changes
    topic: str
    minutes: int
    steps: int
    forms: tuple[str, ...]  # that practise its idea, a few in other topics; none where its whole topic does
    mistakes: tuple[str, ...]  # that it cures

    def title(self, say: Messages) -> str:
        return say(f"lessons.title.{self.id}")

    def about(self, say: Messages) -> str:
        return say(f"lessons.about.{self.id}")


@cache
def headings() -> tuple[Heading, ...]:
    """In the order of the course."""
    return tuple(
        Heading(**{**entry, "forms": tuple(entry["forms"]), "mistakes": tuple(entry["mistakes"])})
        for entry in json.loads((FOLDER / "catalogue.json").read_bytes())
    )


def heading_of(lesson_id: str) -> Heading | None:
    return next((one for one in headings() if one.id == lesson_id), None)


def lesson_for(topic: str, template: str | None = None, mistake: str | None = None) -> Heading | None:
    """The best fit: by mistake, in this topic if possible; else by form; else the topic's first."""
    if not (own := [one for one in headings() if one.topic == topic]):
        return None
    curing = [one for one in headings() if mistake in one.mistakes]
    practised = [one for one in headings() if template in one.forms]
    return min(curing or practised or own, key=lambda one: (one.topic != topic, template not in one.forms))
