"""The teacher's use cases, from the right password until the area is locked again."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from tutor.app.sharing import Problems, Sharing
from tutor.base.clock import Clock
from tutor.base.errors import TutorError
from tutor.base.messages import Messages
from tutor.store.records import HAND_IN_SUFFIX, Student
from tutor.store.store import Store
from tutor.store.sync.hand_in import take_in


@dataclass(frozen=True)
class Collected:
    path: Path
    student: Student | None = None
    new_attempts: int = 0
    fault: TutorError | None = None

    def text(self, say: Messages) -> str:
        if self.fault:
            return self.fault.text(say)
        name = (self.student and self.student.name) or say("teacher.collect.participant")
        return say("teacher.collect.taken", file=self.path.name, name=name, count=self.new_attempts)


class TeacherArea:
    """Every other teacher's use case is a function of one of these, and reaches the store through it."""

    def __init__(self, store: Store, sharing: Sharing, clock: Clock) -> None:
        self._open: tuple[Store, Sharing] | None = (store, sharing)
        self.clock = clock

    def lock(self) -> None:
        self._open = None

    @property
    def store(self) -> Store:
        return self._unlocked()[0]

    @property
    def sharing(self) -> Sharing:
        return self._unlocked()[1]

    @property
    def folder(self) -> Path:
        return self.store.database.path.parent

    def classes(self) -> list[str]:
        return sorted(
            {one.class_name for one in self.store.students.all() if one.class_name}, key=str.casefold
        )

    def collect(
        self, paths: Sequence[Path], progress: Callable[[int], None] = lambda _: None
    ) -> list[Collected]:
        """Hand-in files, and those in and under any folder. One that is refused does not stop the others."""
        taken: list[tuple[Collected, str]] = []
        for path in _files(paths):
            try:
                if path.is_dir():
                    raise TutorError("sharing.no_hand_ins", path=path, suffix=HAND_IN_SUFFIX)
                receipt = take_in(self.store.database, path, self.clock())
                taken.append((Collected(path, new_attempts=receipt.new_attempts), receipt.student_id))
            except TutorError as fault:
                taken.append((Collected(path, fault=fault), ""))
            progress(len(taken))
        self.sharing.send_soon()
        return [replace(one, student=self.store.students.with_id(student_id)) for one, student_id in taken]

    def share_through(self, *, folder: str | None = None, database_url: str | None = None) -> Problems:
        """An empty string stops using that place, and None leaves it as it is."""
        given = {"folder": folder, "database_url": database_url}
        self.sharing.change_link(
            lambda link: replace(link, **{name: one for name, one in given.items() if one is not None})
        )
        return self.sharing.bring_in()

    def _unlocked(self) -> tuple[Store, Sharing]:
        if self._open is None:
            raise TutorError("teacher.locked")
        return self._open


def _files(paths: Sequence[Path]) -> Iterator[Path]:
    """A folder stands for itself only if it has no hand-in."""
    for path in paths:
        inside = (
            (one for one in path.rglob("*") if one.suffix.lower() == HAND_IN_SUFFIX) if path.is_dir() else ()
        )
        yield from sorted(one for one in inside if not one.name.startswith(".") and one.is_file()) or [path]
