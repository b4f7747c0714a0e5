"""The teacher's password. A class's opens its key; on a computer with no class it only guards the program."""

from collections.abc import Callable
from contextlib import suppress
from typing import Literal

from tutor.app.classes.bringing import bring_former_class
from tutor.app.classes.entry import Classes
from tutor.app.classes.passwords import require_strong
from tutor.app.classes.places import addresses_of
from tutor.app.classes.sharing import Sharing
from tutor.app.hashing import hashed, is_right, local_hashes
from tutor.app.teacher.area import TeacherArea
from tutor.base.class_link import ClassLink
from tutor.base.clock import Clock
from tutor.base.errors import TutorError
from tutor.base.preset import preset
from tutor.store.records import PASSWORD
from tutor.store.sealed.cards import set_password
from tutor.store.sealed.keys import RECOVERY_SIGNS, bare_code, new_code
from tutor.store.sealed.rekeying import ending_of, successor_of
from tutor.store.sealed.teacher import TeacherClass
from tutor.store.store import Store

LEAST_PASSWORD_LENGTH = 6

Gate = Literal["class", "locked", "unset"]
Entered = tuple[str, TeacherArea]  # with the new recovery code


def password_hash(password: str) -> str:
    if len(password) < LEAST_PASSWORD_LENGTH:
        raise TutorError("teacher.short_password", least=LEAST_PASSWORD_LENGTH)
    return hashed(password)


class LocalAccess:
    """To the profiles on this computer."""

    def __init__(self, store: Store, sharing: Sharing, clock: Clock) -> None:
        self._store, self._sharing, self._clock = store, sharing, clock

    def gate(self) -> Gate:
        return "locked" if local_hashes(self._store) else "unset"

    def unlock(self, password: str | None) -> TeacherArea:
        """With no password set, none is needed."""
        if (hashes := local_hashes(self._store)) and not (password and is_right(password, hashes[0])):
            raise TutorError("teacher.wrong_password")
        return TeacherArea(self._store.for_teacher(), self._sharing, self._clock)

    def change(self, old: str | None, new: str, lang: str) -> Entered:
        self.unlock(old)
        return self._set(new)

    def recover(self, code: str, new: str, lang: str) -> Entered:
        """A code serves once, and a new one is given."""
        _refuse_if_preset()
        if not ((hashes := local_hashes(self._store)) and is_right(bare_code(code), hashes[1])):
            raise TutorError("teacher.wrong_code")
        return self._set(new)

    def _set(self, password: str) -> Entered:
        _refuse_if_preset()
        code = new_code(RECOVERY_SIGNS)
        self._store.students.say_of_class(
            {PASSWORD: [password_hash(password), hashed(bare_code(code))]}, self._clock()
        )
        return code, self.unlock(password)


class ClassAccess:
    """To a class at this computer's place, or at `link`."""

    def __init__(
        self,
        classes: Classes,
        sharing: Sharing,
        local: Callable[[], Store | None],
        link: ClassLink | None = None,
    ) -> None:
        self._classes, self._sharing, self._local, self._link = classes, sharing, local, link

    def gate(self) -> Gate:
        return "class"

    def unlock(self, password: str | None) -> TeacherArea:
        return self.enter(self._classes.teacher(password or "", self._link))

    def change(self, old: str | None, new: str, lang: str) -> Entered:
        require_strong(new, lang)
        return self._set(self._classes.teacher(old or "", self._link), new)

    def recover(self, code: str, new: str, lang: str) -> Entered:
        require_strong(new, lang)
        return self._set(self._classes.recovered(code, self._link), new)

    def replace_key(self, old: str, new: str, lang: str) -> Entered:
        """For a password that was seen. Every student then needs a new card."""
        require_strong(new, lang)
        if new == old:
            raise TutorError("classes.same_password")
        former = self._classes.teacher(old, self._link)
        if self._sharing.problems:  # what has been sent and not read would be lost
            raise self._sharing.problems[0]
        if self._classes.opens_another(new, former):
            raise TutorError("classes.password_taken")
        held, ending = successor_of(former), ending_of(former)
        held.vault.settle_at(addresses_of(self._sharing.link))
        self._sharing.open(held)
        return self._set(held, new, ending)

    def enter(self, held: TeacherClass) -> TeacherArea:
        with suppress(TutorError):  # it is tried again the next time
            if local := self._local():
                bring_former_class(local, held)
        return TeacherArea(held.store, self._sharing, held.clock, held)

    def _set(self, held: TeacherClass, password: str, along: dict[str, object] | None = None) -> Entered:
        if self._classes.opens_another(password, held):
            raise TutorError("classes.password_taken")
        code = set_password(held, password, along)
        self._sharing.bring_in()
        return code, self.enter(held)


def _refuse_if_preset() -> None:
    if preset().teacher_password_hash:
        raise TutorError("preset.password_fixed")


Access = LocalAccess | ClassAccess
