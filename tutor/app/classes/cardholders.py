"""A student's way in with a card."""

import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from tutor.app.classes.bringing import bring_former_work, bring_profile, has_work
from tutor.app.classes.card_files import MyCard, forget_card, my_cards, read_card, remember_card
from tutor.app.classes.entry import Classes
from tutor.app.classes.sharing import Sharing
from tutor.base.class_link import ClassLink
from tutor.base.errors import TutorError
from tutor.store.records import Student
from tutor.store.sealed.keys import bare_code
from tutor.store.sealed.student import CardWithdrawn, StudentClass
from tutor.store.store import Store
from tutor.store.sync.vault import vaults_in

CODE_VARIABLE = "TUTOR_STUDENT_CODE"
_DECLINED = "not-mine/"  # a preference, with the id of a profile that is not to be offered again


@dataclass(frozen=True)
class Cardholder:
    held: StudentClass
    student: Student
    code: str
    local: Callable[[], Store | None]  # None on a computer that has no profiles

    @property
    def is_remembered(self) -> bool:
        return any(one.code == self.code for one in my_cards(self.held.vault.folder))

    def remember(self, mine: bool) -> None:
        if mine:
            card = MyCard(student=self.student.id, name=self.student.name, code=self.code)
            remember_card(self.held.vault.folder, card)
        else:
            forget_card(self.held.vault.folder, self.code)

    def profiles_here(self) -> list[Student]:
        with suppress(TutorError):  # a fault in this computer's own file must not keep them out of the class
            if local := self.local():
                return [one for one in local.students.all() if has_work(local, one)]
        return []

    def namesake(self) -> Student | None:
        """A profile on this computer that is probably theirs."""
        declined = self.held.store.students.preferences(self.student.id)
        theirs = (one for one in self.profiles_here() if self.student.answers_to(one.name))
        return next((one for one in theirs if f"{_DECLINED}{one.id}" not in declined), None)

    def decline(self, profile: Student) -> None:
        self.held.store.students.set_preferences(self.student.id, {f"{_DECLINED}{profile.id}": ""})

    def bring(self, profile: Student) -> int:
        """The caller has signed in to the profile. Gives the number of new answers."""
        return bring_profile(local, profile, self.held) if (local := self.local()) else 0


class Cards:
    def __init__(
        self, folder: Path, classes: Classes, sharing: Sharing, local: Callable[[], Store | None]
    ) -> None:
        self._folder, self._classes, self._sharing, self._local = folder, classes, sharing, local

    def remembered(self) -> tuple[MyCard, ...]:
        return my_cards(self._folder)

    def code_for(self, name_or_id: str) -> str | None:
        """From the environment, or from a card that this computer remembers."""
        theirs = (one for one in self.remembered() if _is_called(Student(one.student, one.name), name_or_id))
        return os.environ.get(CODE_VARIABLE, "").strip() or next((one.code for one in theirs), None)

    def is_needed(self, name_or_id: str) -> bool:
        """Until a first-release class is upgraded, its students have no cards."""
        if not self._sharing.link:
            return bool(self.code_for(name_or_id) and vaults_in(self._folder))
        return bool(self.code_for(name_or_id)) or self._classes.state() != "upgrade"

    def sign_in_as(self, name_or_id: str, code: str) -> Cardholder:
        holder = self.sign_in(code)
        if not _is_called(holder.student, name_or_id):
            self._sharing.shut()
            raise TutorError("classes.not_theirs", name=name_or_id)
        return holder

    def sign_in(self, code: str, link: ClassLink | None = None) -> Cardholder:
        try:
            return self._entered(self._classes.student(code, link), code)
        except TutorError as refusal:
            if isinstance(refusal, CardWithdrawn):
                forget_card(self._folder, bare_code(code))
            raise

    def sign_in_with_file(self, path: Path) -> Cardholder:
        """Its folder is taken only by a computer that has none, and only if the class is found there."""
        card = read_card(path)
        link = ClassLink(card.folder) if card.folder and not self._sharing.link else None
        held = self._classes.student(card.code, link, card.wrapped)
        held.take_records(card.records)
        return self._entered(held, card.code)

    def _entered(self, held: StudentClass, code: str) -> Cardholder:
        student = held.store.students.with_id(held.student_id)
        if student is None or student.archived:
            self._sharing.shut()
            raise TutorError("practice.archived")
        with suppress(TutorError):  # it is tried again at the next sign-in
            if (local := self._local()) and bring_former_work(local, held):
                self._sharing.send_soon()
        return Cardholder(held, student, bare_code(code), self._local)


def _is_called(student: Student, name_or_id: str) -> bool:
    return name_or_id.strip().lower() == student.id or student.answers_to(name_or_id)
