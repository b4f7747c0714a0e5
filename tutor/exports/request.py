"""What is asked of an export, and what it tells meanwhile. Importing this does not load Qt."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, TypeVar

from tutor.base.messages import Messages
from tutor.model.selection import Selection

SUFFIXES = {"pdf": ".pdf", "html": ".html", "moodle": ".xml"}  # of each format
MOST_QUESTIONS = 1000
MOST_VERSIONS = 8
MOST_TITLE_LETTERS = 100

T = TypeVar("T")
Phase = Literal["making", "writing", "solving"]


@dataclass(frozen=True)
class Request:
    format: str
    output: Path
    selection: Selection
    lang: str
    title: str = ""
    versions: int = 1
    large_print: bool = False
    compact: bool = False


@dataclass(frozen=True)
class Step:
    phase: Phase
    done: int
    total: int

    def text(self, say: Messages) -> str:
        return say(f"export.progress.{self.phase}", done=self.done, total=self.total)


Watcher = Callable[[Step], None]  # whatever it raises stops the export, with nothing written


def watched(items: Iterable[T], phase: Phase, total: int, watch: Watcher) -> Iterator[T]:
    watch(Step(phase, 0, total))
    for done, item in enumerate(items, 1):
        yield item
        watch(Step(phase, done, total))
