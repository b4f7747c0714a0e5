"""A class as one student sees it: their own box, and nothing else."""

from collections.abc import Iterable, Mapping
from typing import Annotated

from pydantic import BaseModel, Field
from sqlalchemy import Connection, select

from tutor.base.clock import Clock
from tutor.base.errors import TutorError
from tutor.store.identities import ensure
from tutor.store.schema import questions, students
from tutor.store.sealed.keys import Key, SecretKey
from tutor.store.sealed.letters import Letter, judge_for
from tutor.store.sealed.notices import IS_TEACHERS, fetch_notices, retired_boxes
from tutor.store.sealed.opened import UNSEALED_QUESTION, Changes, Draft, Opened
from tutor.store.sealed.private import as_private, take_private
from tutor.store.sealed.saved_answers import add_answers, answers_numbered
from tutor.store.sync.bundles import bundled
from tutor.store.sync.exchange import Exchange
from tutor.store.sync.parcel import Id
from tutor.store.sync.vault import Record, Vault

_Key = Annotated[str, Field(pattern="^[0-9a-f]{64}$")]


class Pass(BaseModel):
    """What a card's code unwraps."""

    student: Id
    name: str  # until the teacher's own word on it has arrived
    key: _Key
    teacher: _Key


class CardWithdrawn(TutorError):
    def __init__(self) -> None:
        super().__init__("classes.card_withdrawn")


class StudentClass(Opened):
    def __init__(self, vault: Vault, clock: Clock, wrapped: Record, found: Pass) -> None:
        super().__init__(vault, clock)
        self.student_id, self._key, self._wrapped = (
            found.student,
            SecretKey(bytes.fromhex(found.key)),
            wrapped,
        )
        self.is_withdrawn = False
        self._check_card()
        vault.add([wrapped], own=False)
        with self.database.writing() as connection:
            ensure(connection, [found.student], clock())
            connection.execute(students.update().values(name=found.name, listed=True))
        self._refresh()

    def keys(self) -> Mapping[str, Key]:
        return {self._key.box: self._key}

    def exchange(self, exchange: Exchange) -> None:
        with exchange.apart():
            fetch_notices(exchange)
        self._check_card()
        exchange.fetch(self._key.box, judge_for(self._key, self.vault.teacher))
        exchange.send(self._key.box)
        self._refresh()
        with exchange.apart():
            exchange.fetch(self._wrapped.box, lambda record: False if record == self._wrapped.data else None)
            exchange.send(self._wrapped.box)

    def take_records(self, records: Iterable[bytes]) -> None:
        """From the file of a card."""
        judge, box = judge_for(self._key, self.vault.teacher), self._key.box
        self.vault.add(
            [Record(box, one, signed) for one in records if (signed := judge(one)) is not None], own=False
        )
        self._refresh()

    def hand_in(self) -> bytes:
        """The name of the box, and then all that is in it."""
        return bundled([self._key.box.encode(), *(record for _, record in self.vault.records(self._key.box))])

    def _refresh(self) -> None:
        self.catch_up([self._key])
        with self.database.reading():  # so that no answer is stored in between
            self.has_unsent = self._key.box in self.vault.unsent()

    def _check_card(self) -> None:
        if retired := {self._key.box, self._wrapped.box} & retired_boxes(self.vault):
            self.is_withdrawn, self.has_unsent = True, False
            for box in retired if self.vault.noted(IS_TEACHERS) is None else ():
                self.vault.forget_box(box)
            raise CardWithdrawn

    def _is_allowed(self, box: str, letter: Letter) -> bool:
        return letter.authors <= {self.student_id} and not letter.facts

    def _take(self, connection: Connection, box: str, letters: list[Letter], *, signed: bool) -> None:
        self._unpack(connection, letters, facts=signed)
        add_answers(connection, self.student_id, (saved for one in letters for saved in one.answers))
        take_private(
            connection, self.student_id, ((one.stream, value) for one in letters for value in one.private)
        )

    def _drafts(self, connection: Connection, changes: Mapping[str, Changes]) -> Iterable[Draft]:
        if self.is_withdrawn:
            raise CardWithdrawn
        own = changes.get(self.student_id, {})
        private = [
            as_private(connection, self.student_id, kind, item, self.stream)
            for kind in ("preference", "bookmark")
            for item in own.get(kind, ())
        ]
        work = own.get("work", ())
        to_come = (
            () if work else connection.scalars(select(questions.c.digest).where(UNSEALED_QUESTION)).all()
        )
        yield from self._draft(connection, self._key, work=work, private=private, digests=to_come)
        for saved in answers_numbered(connection, own.get("answers", ())):
            yield Draft(self._key, Letter(answers=[saved], stream=self.stream, count=0), [])
