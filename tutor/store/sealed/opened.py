"""A class that someone has opened: each write is sealed as it is committed, and records are read back in."""

from abc import ABC, abstractmethod
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple
from uuid import uuid4

from nacl.signing import SigningKey
from sqlalchemy import Connection, delete, func, literal_column, select, update

from tutor.base.clock import Clock
from tutor.store.log import ELSEWHERE
from tutor.store.records import CLASS
from tutor.store.schema import questions
from tutor.store.sealed.keys import Key
from tutor.store.sealed.letters import Letter, Newer, Private, body_in, letter_in, written
from tutor.store.sealed.memory import MemoryDatabase, opened, sealed_questions, unsealed
from tutor.store.sealed.private import digests_in
from tutor.store.set_work import kept_test
from tutor.store.store import Store
from tutor.store.sync.exchange import Exchange
from tutor.store.sync.filling import fill
from tutor.store.sync.packing import rows_of, unpack
from tutor.store.sync.parcel import Body, Rows
from tutor.store.sync.vault import Record, Vault

_WORK_TO_A_RECORD = 50  # showing one question unpacks all that came with it
_BYTES_AT_ONCE = 2**19
UNSEALED_QUESTION = questions.c.version != literal_column(str(ELSEWHERE))

Texts = Sequence[tuple[int, bytes]]  # opened records, with their numbers
Changes = Mapping[str, Sequence[str]]  # the items of each kind, about one subject


class Draft(NamedTuple):
    key: Key
    letter: Letter
    bodies: list[Body]


class Opened(ABC):
    signer: SigningKey | None = None

    def __init__(self, vault: Vault, clock: Clock, image: bytearray | None = None) -> None:
        self.vault, self.clock, self.stream = vault, clock, uuid4().hex
        self.database = MemoryDatabase(vault.path, image)
        self.database.before_commit, self.database.find_question = self._seal_changes, self._question
        self.store = Store.on(self.database, vault.folder)
        self.tick: Callable[[], None] = lambda: None  # for each record that is read
        self.has_unsent = False
        self.faulty, self.newer = Counter[str](), 0
        self._counts = Counter[str]()

    @abstractmethod
    def exchange(self, exchange: Exchange) -> None:
        """With one place."""

    @abstractmethod
    def keys(self) -> Mapping[str, Key]:
        """For each box that may be read."""

    @abstractmethod
    def _drafts(self, connection: Connection, changes: Mapping[str, Changes]) -> Iterable[Draft]: ...

    @abstractmethod
    def _take(self, connection: Connection, box: str, letters: list[Letter], *, signed: bool) -> None: ...

    def _is_allowed(self, box: str, letter: Letter) -> bool:
        """Of a letter that the teacher did not sign."""
        return True

    def _before_sealing(self, connection: Connection) -> None:
        return

    def close(self) -> None:
        self.database.close()

    def catch_up(self, keys: Iterable[Key]) -> int:
        """The teacher's records come first, so that nobody can claim the ids in them. Gives how many."""
        keys = list(keys)
        return sum(self._read_new(key, signed=signed) for signed in (True, False) for key in keys)

    def _new_in(self, key: Key, *, signed: bool) -> Texts:
        last = select(func.max(opened.c.number)).filter_by(box=key.box, signed=signed)
        with self.database.reading() as connection:
            records = self.vault.records(key.box, signed=signed, after=connection.scalar(last) or 0)
        return [(number, key.open(record) or b"\0") for number, record in records]

    def _read_new(self, key: Key, *, signed: bool) -> int:
        self._read_box(key.box, texts := self._new_in(key, signed=signed), signed=signed)
        return len(texts)

    def _read_box(self, box: str, texts: Texts, *, signed: bool) -> None:
        start = size = 0
        for end, (_, plain) in enumerate(texts, 1):
            if (size := size + len(plain)) > _BYTES_AT_ONCE or end == len(texts):
                self._read(box, texts[start:end], signed=signed)
                start, size = end, 0

    def _read(self, box: str, records: Texts, *, signed: bool) -> None:
        letters: dict[int, Letter] = {}
        for number, plain in records:
            self.tick()
            try:
                letter = letter_in(plain)
                if not (signed or self._is_allowed(box, letter)):
                    raise ValueError("not theirs")
                letters[number] = letter
            except Newer:
                self.newer += 1
            except ValueError:
                self.faulty[box] += 1
        with self.database.writing() as connection:
            self._seal_if_needed(connection)
            self._take(connection, box, list(letters.values()), signed=signed)
            rows = (
                {"box": box, "signed": signed, "number": at} | _about(letters.get(at)) for at, _ in records
            )
            fill(connection, opened, rows)
            _note_questions(connection, letters.items())
            connection.execute(delete(unsealed))

    def _unpack(self, connection: Connection, letters: Sequence[Letter], *, facts: bool) -> None:
        rows: dict[str, Any] = {
            name: [row for one in letters for row in getattr(one, name)] for name in Rows.model_fields
        }
        rows["facts"] = rows["facts"] if facts else []
        for name in ("showings", "attempts"):  # each comes again with every later attempt
            firsts: dict[str, object] = {}
            rows[name] = [row for row in rows[name] if firsts.setdefault(row.id, row) is row]
        unpack(connection, Rows.model_construct(**rows), (), self.clock())

    def _draft(
        self,
        connection: Connection,
        key: Key,
        *,
        facts: Collection[str] = (),
        work: Sequence[str] = (),
        private: Sequence[Private] = (),
        digests: Collection[str] = (),  # of other questions to send along
    ) -> Iterable[Draft]:
        for start in range(0, len(work) or bool(facts or private or digests), _WORK_TO_A_RECORD):
            rows = rows_of(connection, facts, work[start : start + _WORK_TO_A_RECORD], by_author=True)
            wanted = {*digests, *(one.question_digest for one in rows.showings)}
            wanted |= digests_in(one.value for one in private)
            new = select(questions).where(UNSEALED_QUESTION, questions.c.digest.in_(wanted))
            bodies = [Body.model_construct(**row) for row in connection.execute(new).mappings()]
            extras: dict[str, Any] = {"digests": [one.digest for one in bodies], "private": list(private)}
            yield Draft(
                key, Letter.model_construct(**vars(rows), **extras, stream=self.stream, count=0), bodies
            )
            facts, private, digests = (), (), ()

    def _seal_if_needed(self, connection: Connection) -> None:
        """What a surrounding transaction has written, before the notes of it are cleared."""
        if connection.execute(select(unsealed).limit(1)).first():
            self._seal_changes(connection)

    def _seal_changes(self, connection: Connection) -> None:
        self._before_sealing(connection)
        changes: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
        for subject, kind, item in connection.execute(select(unsealed)):
            changes[subject][kind].append(item)
        self._post(connection, self._drafts(connection, changes))
        connection.execute(delete(unsealed))
        in_the_vault = {"version": ELSEWHERE, "body": questions.c.digest}
        connection.execute(update(questions).where(UNSEALED_QUESTION).values(in_the_vault))

    def _post(self, connection: Connection, drafts: Iterable[Draft]) -> None:
        counts, records, letters = self._counts.copy(), [], []
        for key, letter, bodies in drafts:
            counts[key.box] += 1
            letter.count = counts[key.box]
            records.append(
                Record(key.box, key.seal(written(letter, bodies, self.signer, key.box)), bool(self.signer))
            )
            letters.append(letter)
        if records:
            _note_questions(connection, zip(self.vault.add(records), letters, strict=True))
            self._counts, self.has_unsent = counts, True

    def _question(self, digest: str) -> tuple[int, str] | None:
        with self.database.reading() as connection:
            numbers = connection.scalars(select(sealed_questions.c.number).filter_by(digest=digest)).all()
        keys = self.keys()
        for _, record in self.vault.numbered(numbers):
            with suppress(KeyError):
                if (plain := keys[record.box].open(record.data)) and (found := body_in(plain, digest)):
                    return found.version, found.body
        return None


def _note_questions(connection: Connection, letters: Iterable[tuple[int, Letter]]) -> None:
    rows = [{"digest": digest, "number": number} for number, letter in letters for digest in letter.digests]
    fill(connection, sealed_questions, rows)
    fill(
        connection,
        questions,
        ({"digest": (one := row["digest"]), "version": ELSEWHERE, "body": one} for row in rows),
    )


def _about(letter: Letter | None) -> dict[str, object]:
    if letter is None:
        return {"stream": None, "count": None, "subject": None}
    subject = next(iter(letter.authors), None)
    for fact in letter.facts[:1]:
        subject = (fact.subject == CLASS and kept_test(fact.name)) or fact.subject
    return {"stream": letter.stream, "count": letter.count, "subject": subject}
