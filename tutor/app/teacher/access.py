"""The teacher's password. It guards the program, and does not encrypt the file."""

from typing import Literal

from tutor.app.hashing import bare_code, hashed, is_right, new_recovery_code
from tutor.app.sharing import Sharing
from tutor.app.teacher.area import TeacherArea
from tutor.base.clock import Clock
from tutor.base.errors import TutorError
from tutor.base.preset import preset
from tutor.store.records import CLASS, PASSWORD
from tutor.store.store import Store

LEAST_PASSWORD_LENGTH = 6

Gate = Literal["locked", "unset", "class-has-none"]


def password_hash(password: str) -> str:
    if len(password) < LEAST_PASSWORD_LENGTH:
        raise TutorError("teacher.short_password", least=LEAST_PASSWORD_LENGTH)
    return hashed(password)


def _refuse_if_preset() -> None:
    if preset().teacher_password_hash:
        raise TutorError("preset.password_fixed")


class Access:
    def __init__(self, store: Store, sharing: Sharing, clock: Clock) -> None:
        self._store, self._sharing, self._clock = store, sharing, clock

    def gate(self) -> Gate:
        return "locked" if self._hashes() else "class-has-none" if self._sharing.link else "unset"

    def unlock(self, password: str | None) -> TeacherArea:
        """With no password set, none is needed."""
        if (hashes := self._hashes()) and not (password and is_right(password, hashes[0])):
            raise TutorError("teacher.wrong_password")
        return TeacherArea(self._store, self._sharing, self._clock)

    def set_first(self, password: str) -> str:
        """Gives the recovery code. Only on a lone computer: in a lab, the first to click would set it."""
        if (gate := self.gate()) != "unset":
            raise TutorError("teacher.class_has_none" if gate == "class-has-none" else "teacher.already_set")
        return self._set(password)

    def change(self, old: str | None, new: str) -> str:
        """Also sets the first password of a class, if it can be reached and so is known to have none."""
        if self.gate() == "class-has-none" and (problems := self._sharing.bring_in()):
            raise problems[0]
        self.unlock(old)
        return self._set(new)

    def recover(self, code: str, new: str) -> str:
        """A code serves once, and a new one is given."""
        _refuse_if_preset()
        if not ((hashes := self._hashes()) and is_right(bare_code(code), hashes[1])):
            raise TutorError("teacher.wrong_code")
        return self._set(new)

    def join(self, folder: str) -> None:
        """For a computer that has no teacher of its own yet, and takes the class's."""
        if self.gate() != "unset":
            raise TutorError("teacher.already_set")
        self.unlock(None).share_through(folder=folder)

    def _set(self, password: str) -> str:
        _refuse_if_preset()
        code = new_recovery_code()
        self._store.students.say_of_class(
            {PASSWORD: [password_hash(password), hashed(bare_code(code))]}, self._clock()
        )
        self._sharing.send_soon()
        return code

    def _hashes(self) -> list[str] | None:
        """Of the password, and of the recovery code, which the administrator's password does not have."""
        if stored := preset().teacher_password_hash:
            return [stored]
        return self._store.students.facts(CLASS).get(PASSWORD)
