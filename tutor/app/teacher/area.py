"""The teacher's use cases, from the right password until the area is locked again."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from tutor.app.classes.findings import findings_of
from tutor.app.classes.places import addresses_of, places_of
from tutor.app.classes.sharing import Problems, Sharing
from tutor.base.class_link import ClassLink, store_link, stored_link
from tutor.base.clock import Clock
from tutor.base.errors import FaultyInput, TutorError
from tutor.base.messages import Messages
from tutor.store import class_changes
from tutor.store.records import HAND_IN_SUFFIX, Student
from tutor.store.sealed.handed_in import take_in_sealed
from tutor.store.sealed.teacher import TeacherClass
from tutor.store.store import Store
from tutor.store.sync.bundles import is_bundle
from tutor.store.sync.hand_in import Receipt, read_hand_in, take_in
from tutor.store.sync.page_file import is_page_file
from tutor.store.sync.page_work import take_in_page
from tutor.store.sync.place import Place


@dataclass(frozen=True)
class Collected:
    path: Path
    student: Student | None = None
    new_attempts: int = 0
    fault: TutorError | None = None
    verified: bool = False  # sealed under a student's card
    from_a_page: bool = False

    def text(self, say: Messages) -> str:
        if self.fault:
            return self.fault.text(say)
        name = (self.student and self.student.name) or say("teacher.collect.participant")
        taken = say("teacher.collect.taken", file=self.path.name, name=name, count=self.new_attempts)
        if self.from_a_page:
            unlisted = [] if self.student and self.student.listed else [say("teacher.collect.unlisted")]
            return " ".join([taken, say("teacher.collect.from_a_page"), *unlisted])
        return taken if self.verified else f"{taken} {say('classes.unverified_file')}"


class TeacherArea:
    """Every other teacher's use case is a function of one of these, and reaches the store through it."""

    def __init__(
        self, store: Store, sharing: Sharing, clock: Clock, held: TeacherClass | None = None
    ) -> None:
        """`held` is the class, unless the area is that of this computer's own profiles."""
        self._open: tuple[Store, Sharing] | None = (store, sharing)
        self.clock, self.held = clock, held

    def lock(self) -> None:
        self._open = self.held = None

    def refresh(self) -> list[TutorError]:
        """Reads all that is new. Gives what went wrong, and what the teacher should know."""
        if not self.held:
            return []
        problems = self.sharing.bring_in()
        self.follow_classes()
        return [*problems, *findings_of(self.held)]

    def follow_classes(self) -> None:
        """Assignments that another computer set under a class's old name get the new one."""
        with self.store.students.changing(self.clock()) as roll:
            moved = class_changes.follow(roll, self.clock())
        if moved:
            self.sharing.send_soon()

    @property
    def store(self) -> Store:
        return self._unlocked()[0]

    @property
    def sharing(self) -> Sharing:
        return self._unlocked()[1]

    @property
    def folder(self) -> Path:
        return self.store.folder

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
                receipt = self._take_in(path)
                one = Collected(path, None, receipt.new_attempts, None, receipt.verified, receipt.from_a_page)
                taken.append((one, receipt.student_id))
            except TutorError as fault:
                taken.append((Collected(path, fault=fault), ""))
            progress(len(taken))
        self.sharing.send_soon()
        return [replace(one, student=self.store.students.with_id(student_id)) for one, student_id in taken]

    def _take_in(self, path: Path) -> Receipt:
        try:
            if not is_bundle(data := read_hand_in(path)):
                take = take_in_page if is_page_file(data) else take_in
                return take(self.store.database, data, self.clock(), in_a_class=self.held is not None)
            if self.held is None:
                raise FaultyInput("classes.other_class")
            return take_in_sealed(self.held, data)
        except FaultyInput as fault:
            raise FaultyInput("sharing.refused", path=path, fault=fault) from fault

    def share_through(self, *, folder: str | None = None, database_url: str | None = None) -> Problems:
        """The class goes there too, if it can be reached. An empty string stops using that place."""
        given = {
            name: one for name, one in (("folder", folder), ("database_url", database_url)) if one is not None
        }
        for place in places_of(ClassLink(**given)):
            self.sharing.ask(partial(_reach, place))
        store_link(self.folder, replace(stored_link(self.folder), **given))
        if self.held:
            self.held.vault.settle_at(addresses_of(self.sharing.link))
        return self.sharing.bring_in()

    def _unlocked(self) -> tuple[Store, Sharing]:
        if self._open is None:
            raise TutorError("teacher.locked")
        return self._open


def _reach(place: Place) -> None:
    with place.connect():
        pass


def _files(paths: Sequence[Path]) -> Iterator[Path]:
    """A folder stands for itself only if it has no hand-in."""
    for path in paths:
        inside = (
            (one for one in path.rglob("*") if one.suffix.lower() == HAND_IN_SUFFIX) if path.is_dir() else ()
        )
        yield from sorted(one for one in inside if not one.name.startswith(".") and one.is_file()) or [path]
