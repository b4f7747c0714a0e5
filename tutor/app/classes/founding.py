"""Makes a class, from this computer's list and work and from what the first release left in its place."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from tutor.app.classes.entry import Classes
from tutor.app.classes.places import addresses_of, places_of
from tutor.app.classes.sharing import Sharing
from tutor.app.hashing import is_right
from tutor.base.class_link import ClassLink, store_link
from tutor.base.clock import Clock
from tutor.base.errors import TutorError
from tutor.base.preset import VARIABLE, preset
from tutor.store.forgetting import remove_sealed
from tutor.store.records import CLASS, PASSWORD
from tutor.store.sealed.cards import set_password
from tutor.store.sealed.keys import ClassKey, bare_code, new_secret
from tutor.store.sealed.readable import Gathered
from tutor.store.sealed.teacher import TeacherClass
from tutor.store.store import Store
from tutor.store.sync.exchange import Exchange
from tutor.store.sync.place import Link
from tutor.store.sync.vault import Vault

T = TypeVar("T")
_FOUNDED = "founded"  # a fact of the class. Until it is stated, making the class again goes on with it


@dataclass(frozen=True)
class Survey:
    """What a new class would take in. Nothing has been changed."""

    link: ClassLink
    gathered: Gathered
    upgrades: bool  # the place holds readable work
    students: int
    attempts: int
    left_private: int
    guards: tuple[tuple[str, ...], ...]  # for each source that has a password, the hashes that open it

    def check(self, old_password: str) -> None:
        for hashes in self.guards:
            if not any(
                is_right(typed, one) for one in hashes for typed in (old_password, bare_code(old_password))
            ):
                raise TutorError("classes.old_password_needed")


@dataclass(frozen=True)
class Founded:
    held: TeacherClass
    recovery_code: str | None  # None where only stray work was taken in


class Founding:
    def __init__(self, folder: Path, classes: Classes, sharing: Sharing, clock: Clock, local: Store) -> None:
        self._folder, self._classes, self._sharing = folder, classes, sharing
        self._clock, self._local = clock, local

    def survey(self, link: ClassLink, *, with_local: bool = True) -> Survey:
        if not link:
            raise TutorError("classes.no_place")
        gathered, guards = Gathered(self._folder, self._clock()), []
        if with_local:
            gathered.add_local(self._local.database)
        found = self._everywhere(
            link, lambda place, _: gathered.add_place(place.readable, self._sharing.tick)
        )
        upgrades = any(found) or bool(gathered.damaged)
        imposed = [one] if (one := preset().teacher_password_hash) else []
        own = self._local.students.facts(CLASS).get(PASSWORD) or []
        if upgrades and (hashes := gathered.password_hashes() or imposed):
            # A preset that a variable names may be anyone's, and so may the place's latest password.
            trusted = [] if os.environ.get(VARIABLE) else imposed
            guards.append((*hashes, *trusted, *(own if gathered.has_had(own) else ())))
        if gathered.local_ids and (imposed or own):
            guards.append(tuple(imposed or own))
        students, private = (
            len(gathered.store.students.all(archived_too=True)),
            self._local.students.count_private(),
        )
        return Survey(
            link, gathered, upgrades, students, gathered.attempts(), private * with_local, tuple(guards)
        )

    def existing(self, link: ClassLink, password: str) -> TeacherClass | None:
        """The class that this password already opens there."""
        return self._classes.class_of(password, self._to_keep(link))

    def require_unfinished(self, survey: Survey, held: TeacherClass) -> None:
        if is_founded(held) and not survey.upgrades:
            raise TutorError("classes.exists")

    def found(self, survey: Survey, password: str, held: TeacherClass | None) -> Founded:
        """`held` is what `existing` gave. Readable files go only once the sealed ones have been read back."""
        link, sharing = survey.link, self._sharing
        is_new = held is None or not is_founded(held)
        gathered = survey.gathered if is_new else Gathered(self._folder, self._clock())
        if held:
            self.require_unfinished(survey, held)
        self._everywhere(link, lambda place, _: place.readable.stop_writers())
        if held is None:
            key = ClassKey(new_secret())
            held = TeacherClass(Vault(self._folder, key.public), self._clock, key)
            sharing.open(held)
        if keep := self._to_keep(link):
            store_link(self._folder, keep)
        held.vault.settle_at(addresses_of(link))
        code = set_password(held, password) if is_new else None
        read = self._everywhere(link, lambda place, _: gathered.add_place(place.readable, sharing.tick))
        gathered.seal_into(held, trusted=is_new)
        if problems := sharing.bring_in():
            raise problems[0]
        names = dict(zip(addresses_of(link), read, strict=True))
        self._everywhere(
            link, lambda place, address: held.read_back(Exchange(held.vault, place, address, sharing.tick))
        )
        self._everywhere(link, lambda place, address: place.readable.remove(names[address]))
        if is_new and gathered.has_local:
            remove_sealed(self._local.database, gathered.local_ids, class_too=True)
        held.store.students.say_of_class({_FOUNDED: True}, self._clock())
        sharing.bring_in()
        return Founded(held, code)

    def _to_keep(self, link: ClassLink) -> ClassLink | None:
        return None if link == self._sharing.link else link

    def _everywhere(self, link: ClassLink, step: Callable[[Link, str], T]) -> list[T]:
        def job() -> list[T]:
            results = []
            for place in places_of(link):
                with place.connect() as connected:
                    results.append(step(connected, place.address))
            return results

        return self._sharing.ask(job)


def is_founded(held: TeacherClass) -> bool:
    return bool(held.store.students.facts(CLASS, _FOUNDED))
