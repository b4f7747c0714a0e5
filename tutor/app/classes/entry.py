"""Opens a class with a card, a password or a recovery code. Nothing else makes anyone its teacher."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import chain, islice
from pathlib import Path
from typing import Literal, TypeVar

from tutor.app.classes.places import addresses_of, places_of
from tutor.app.classes.sharing import Sharing
from tutor.base.class_link import ClassLink, store_link
from tutor.base.clock import Clock
from tutor.base.errors import TutorError
from tutor.store.sealed.keyring import PASSWORD_LOCK, RECOVERY_LOCK
from tutor.store.sealed.keys import (
    CARD_SIGNS,
    LOCKS,
    NOTICES,
    ClassKey,
    SecretKey,
    bare_code,
    is_lock,
    key_of_code,
    unwrapped,
)
from tutor.store.sealed.notices import ENDED, Said, is_notice, kept_notices, notices_in, records_at
from tutor.store.sealed.student import CardWithdrawn, Pass, StudentClass
from tutor.store.sealed.teacher import ClassReplaced, TeacherClass
from tutor.store.sync.place import Link
from tutor.store.sync.vault import Record, Vault, vaults_in

# "upgrade" is a place with only the first release's class, and "empty" one with none at all.
State = Literal["alone", "class", "upgrade", "empty", "away"]
MOST_LOCKS = 60  # that a password is tried on, beyond those that this computer knows
T = TypeVar("T")


class Classes:
    """A `link` is a place to try in place of this computer's, and is kept if the class is found there."""

    def __init__(self, folder: Path, sharing: Sharing, clock: Clock) -> None:
        self._folder, self._sharing, self._clock = folder, sharing, clock

    def state(self, link: ClassLink | None = None) -> State:
        if not (link := link or self._sharing.link):
            return "alone"
        if any(vault.boxes() for vault in self.vaults(link)):
            return "class"
        try:
            found = self.look(link, lambda place: [(bool(place.boxes()), place.readable.exists())])
        except TutorError:
            return "away"
        sealed, readable = (any(one[at] for one in found) for at in (0, 1))
        return "class" if sealed else "upgrade" if readable else "empty"

    def require_a_class(self, link: ClassLink) -> None:
        if not any(self.look(link, lambda place: [bool(place.boxes())])):
            raise TutorError("classes.none_here")

    def vaults(self, link: ClassLink) -> list[Vault]:
        """Those of this place. With no place, all of them."""
        addresses = addresses_of(link)
        return [one for one in vaults_in(self._folder) if not link or any(map(one.belongs_at, addresses))]

    def look(self, link: ClassLink, read: Callable[[Link], list[T]]) -> list[T]:
        """In every place that answers. Raises if none does."""

        def job() -> list[T]:
            found, problems, places = list[T](), [], places_of(link)
            for place in places:
                try:
                    with place.connect() as connected:
                        found += read(connected)
                except TutorError as problem:
                    problems.append(problem)
            if places and len(problems) == len(places):
                raise problems[0]
            return found

        return self._sharing.ask(job)

    def records_at_the_place(
        self, box: str, wanted: Callable[[bytes], object], link: ClassLink | None = None
    ) -> list[bytes]:
        return self.look(
            link or self._sharing.link, lambda place: records_at(place, box, wanted, self._sharing.tick)
        )

    def notices(self) -> dict[bytes, Said]:
        """Of every class at this computer's place, as far as they can be had."""
        if not (link := self._sharing.link):
            return {}
        records = [record for vault in self.vaults(link) for record in kept_notices(vault)]
        with suppress(TutorError):
            records += self.records_at_the_place(NOTICES, is_notice)
        said = notices_in(records)
        return {teacher: one for teacher, one in said.items() if not one.get(ENDED)}

    def student(self, code: str, link: ClassLink | None = None, given: bytes | None = None) -> StudentClass:
        """`given` is what the code unwraps, where it has come in a file."""
        if len(bare_code(code)) != CARD_SIGNS:
            raise TutorError("classes.code_shape", signs=CARD_SIGNS)
        key, where = key_of_code(code), link or self._sharing.link
        # A card that came as a file may have no place yet.
        placeless = (
            one
            for vault in vaults_in(self._folder)
            if not vault.has_place
            for _, one in vault.records(key.box)
        )
        for record, text in _opened_by(
            key, [given] if given else chain(placeless, self._for_a_card(key, where))
        ):
            try:
                found = Pass.model_validate_json(text)
            except ValueError:
                continue
            vault = Vault(self._folder, bytes.fromhex(found.teacher))
            held = StudentClass(vault, self._clock, record, found)
            # This computer's place may be another class's.
            if any(map(vault.belongs_at, addresses_of(where))) or self._is_there(key, where):
                self._settle(vault, link)
            return self._admit(held)
        raise TutorError(
            "classes.wrong_code" if self.state(link) in ("class", "away") else "classes.none_here"
        )

    def teacher(self, password: str, link: ClassLink | None = None) -> TeacherClass:
        if held := self.class_of(password, link):
            return held
        raise TutorError("teacher.wrong_password")

    def class_of(self, password: str, link: ClassLink | None = None) -> TeacherClass | None:
        tried: set[bytes] = set()
        where = link or self._sharing.link
        most = MOST_LOCKS + sum(len(vault.numbers(LOCKS)) for vault in self.vaults(where))
        for lock in self._records(LOCKS, is_lock, where):
            if lock in tried:
                continue
            if len(tried) == most:
                raise TutorError("classes.too_many", count=MOST_LOCKS)
            tried.add(lock)
            secret = unwrapped(lock, password)
            if secret and (held := self._hold(secret, Record(LOCKS, lock), PASSWORD_LOCK, link)):
                return held
        return None

    def opens_another(self, password: str, held: TeacherClass) -> bool:
        """A password finds its class, so two in one place must not share it."""
        locks = islice(dict.fromkeys(self._records(LOCKS, is_lock, self._sharing.link)), MOST_LOCKS)
        return any(unwrapped(lock, password) not in (None, held.key.secret) for lock in locks)

    def recovered(self, code: str, link: ClassLink | None = None) -> TeacherClass:
        key = key_of_code(code)
        for record, secret in _opened_by(key, self._records(key.box, key.open, link or self._sharing.link)):
            if len(secret) == len(key.secret) and (held := self._hold(secret, record, RECOVERY_LOCK, link)):
                return held
        raise TutorError("teacher.wrong_code")

    def move_here(self, password: str) -> TeacherClass:
        """A class that this computer holds goes to its present place too, wherever it was before."""
        if not self._sharing.link:
            raise TutorError("classes.no_place")
        self.look(self._sharing.link, lambda _: [])
        locks = {
            secret: Record(LOCKS, lock)
            for lock in self._records(LOCKS, is_lock, ClassLink())
            if (secret := unwrapped(lock, password))
        }
        if len(locks) > 1:
            raise TutorError("classes.same_password", count=len(locks))
        for secret, lock in locks.items():
            if held := self._hold(secret, lock, PASSWORD_LOCK, None):
                return held
        raise TutorError("teacher.wrong_password")

    def _records(self, box: str, wanted: Callable[[bytes], object], link: ClassLink) -> Iterator[bytes]:
        """This computer's first, so that it works while the place is away or has been emptied."""
        kept = [record for vault in self.vaults(link) for _, record in vault.records(box)]
        yield from kept
        try:
            yield from self.records_at_the_place(box, wanted, link) if link else ()
        except TutorError as problem:
            if not kept:
                raise TutorError("classes.unreachable", reason=problem) from problem

    def _for_a_card(self, key: SecretKey, link: ClassLink) -> Iterator[bytes]:
        try:
            yield from self._records(key.box, key.open, link)
        except TutorError as problem:
            if problem.key != "classes.unreachable":
                raise
            raise TutorError("classes.at_home", reason=problem.detached()) from problem

    def _is_there(self, key: SecretKey, link: ClassLink) -> bool:
        with suppress(TutorError):
            return bool(link) and bool(self.records_at_the_place(key.box, key.open, link))
        return False

    def _settle(self, vault: Vault, link: ClassLink | None) -> None:
        if link:
            store_link(self._folder, link)
        vault.settle_at(addresses_of(self._sharing.link))

    def _admit(self, held: StudentClass) -> StudentClass:
        self._sharing.open(held)
        self._sharing.bring_in()
        if held.is_withdrawn:
            self._sharing.shut()
            raise CardWithdrawn
        return held

    def _hold(self, secret: bytes, lock: Record, name: str, link: ClassLink | None) -> TeacherClass | None:
        """None if the lock has been replaced, and someone has put it back."""
        key = ClassKey(secret)
        held = TeacherClass(Vault(self._folder, key.public), self._clock, key)
        self._sharing.open(held)
        self._settle(held.vault, link)
        problems = self._sharing.bring_in()
        if problems or not self._sharing.link:
            with suppress(ClassReplaced):
                held.refresh()
        if held.is_replaced or held.keyring().locks.get(name, lock) != lock:
            self._sharing.shut()
            if held.is_replaced:
                held.vault.destroy()
            return None
        return held


def _opened_by(key: SecretKey, records: Iterable[bytes]) -> Iterator[tuple[Record, bytes]]:
    return ((Record(key.box, one), text) for one in records if (text := key.open(one)))
