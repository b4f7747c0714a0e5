"""A class as its teacher holds it: every box is read, and whatever a place lacks is put back."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from contextlib import suppress
from time import monotonic

from sqlalchemy import Connection, delete, func, select

from tutor.base.clock import Clock
from tutor.base.errors import TutorError
from tutor.store.database import batches
from tutor.store.facts import latest, state
from tutor.store.records import CLASS
from tutor.store.schema import bookmarks, preferences, students
from tutor.store.sealed.cache import read_cache, write_cache
from tutor.store.sealed.forwarding import EXPERIMENT, for_notices, for_students
from tutor.store.sealed.keyring import KEY, Keyring
from tutor.store.sealed.keys import LOCKS, NOTICES, ClassKey, Key, NoticeKey, RunKey, SecretKey, new_secret
from tutor.store.sealed.letters import Letter, identity_of, judge_for
from tutor.store.sealed.memory import delivered, opened, owners, unsealed
from tutor.store.sealed.notices import IS_TEACHERS, RETIRED, retired_boxes
from tutor.store.sealed.opened import Changes, Draft, Opened, Texts
from tutor.store.sealed.private import as_private
from tutor.store.sealed.receipts import (
    contradicts,
    holds,
    mark_late,
    meetings_of,
    note_late,
    note_read,
    ranks_of,
)
from tutor.store.sealed.resealing import seal_anew
from tutor.store.sync.exchange import Exchange, Judge
from tutor.store.sync.filling import fill
from tutor.store.sync.vault import Vault, digest_of, vaults_in

_OF_A_RUN = {"experiment", "participation", "questionnaire"}
_ACCEPTED = "accepted"  # the number of the last record that came before the teacher's last reading ended
_WORTH_A_CACHE = 200  # records
_NOTE_EVERY = 300  # seconds; each time adds a record for each student


class ClassReplaced(TutorError):
    def __init__(self) -> None:
        super().__init__("classes.class_replaced")


class TeacherClass(Opened):
    def __init__(self, vault: Vault, clock: Clock, key: ClassKey) -> None:
        super().__init__(vault, clock, read_cache(vault, key))
        self.key, self.signer, self._notices = key, key.signer, NoticeKey(key.public)
        self.put_back, self.refused = Counter[str](), Counter[str]()
        self.found_readable = False  # work that an old program has left
        self.is_replaced = False  # by one with a new key
        self._uncached = 0
        self._owner_of: dict[str, str] = {}
        self._unnoted: dict[str, list[str]] = defaultdict(
            list
        )  # the records of each student, as they were read
        self._note_at = 0.0
        self._unread: list[tuple[str, str, list[tuple[str, tuple[int, bytes]]]]] = []
        vault.note(IS_TEACHERS, "")

    def keyring(self) -> Keyring:
        with self.database.reading() as connection:
            return Keyring.of(connection)

    def keys(self) -> Mapping[str, Key]:
        with self.database.reading() as connection:
            theirs = Keyring.of(connection).keys
            runs = [RunKey(self.key.public, one, self.key) for one in latest(connection, CLASS, EXPERIMENT)]
        self._owner_of = {key.box: student for student, keys in theirs.items() for key in keys}
        every: list[Key] = [self.key, *(key for keys in theirs.values() for key in keys), *runs]
        return {key.box: key for key in every}

    def refresh(self) -> None:
        """From the vault alone."""
        if self.key.box in retired_boxes(self.vault):
            self.is_replaced = True
            raise ClassReplaced
        self._uncached += self.catch_up([self.key, self._notices])
        self._uncached += self.catch_up(self.keys().values())
        with self.database.writing() as connection:
            mark_late(connection)
        if self._unnoted and monotonic() >= self._note_at:
            self._note_what_was_read()
        self.tidy()

    def exchange(self, exchange: Exchange) -> None:
        def fetch(judges: Mapping[str, Judge]) -> None:
            for box, judge in judges.items():
                with exchange.apart():
                    exchange.fetch(box, judge)

        first = {
            one.box: judge_for(one, self.key.public, only_signed=True) for one in (self.key, self._notices)
        }
        exchange.fetch(self.key.box, first[self.key.box])  # it says which keys still count
        self._uncached += self.catch_up([self.key])
        judges = self._judges(first[NOTICES])
        fetch(judges)
        self.refresh()
        self.vault.note(_ACCEPTED, str(self.vault.last_number()))
        ring = self.keyring()
        fetch({box: judge for box, judge in self._judges(first[NOTICES]).items() if box not in judges})
        for box in [self.key.box, *sorted(set(self._judges(first[NOTICES])) - ring.retired)]:
            with exchange.apart():
                exchange.send(box)
        for box in ring.retired & exchange.link.boxes():
            with exchange.apart():
                exchange.link.remove_box(box)
        with exchange.apart():
            self.found_readable = exchange.link.readable.exists()
            if not self.found_readable:
                exchange.link.readable.stop_writers()
        self.put_back += exchange.put_back
        self.refused += Counter(
            {box: n for box, n in exchange.refused.items() if box not in (LOCKS, NOTICES)}
        )

    def read_back(self, exchange: Exchange) -> None:
        """Raises unless the place gives back every record."""
        for box in self.vault.boxes():
            there = set(map(digest_of, exchange.all_in(box)))
            if any(digest_of(record) not in there for _, record in self.vault.records(box)):
                raise TutorError("classes.not_read_back", address=exchange.address)

    def _judges(self, of_notices: Judge) -> dict[str, Judge]:
        ring = self.keyring()
        known = {one.data for one in (*ring.published, *ring.old_locks)}

        def is_known(record: bytes) -> bool | None:
            return False if record in known else None

        return {
            **dict.fromkeys((LOCKS, *(one.box for one in ring.published)), is_known),
            NOTICES: lambda record: False if record in known else of_notices(record),
            **{
                box: judge_for(key, self.key.public)
                for box, key in self.keys().items()
                if key is not self.key
            },
        }

    def tidy(self) -> None:
        """Makes the vault agree with the facts. A kill may stop it anywhere, and the next call goes on."""
        with self.database.writing() as connection:
            self._issue_keys(connection)
        with self.database.writing() as connection:
            ring, vault = Keyring.of(connection), self.vault
            held = vault.boxes()
            for student, old in (
                (student, key) for student, keys in ring.retired_keys.items() for key in keys
            ):
                if old.box in held and student in ring.keys:
                    seal_anew(
                        vault, old, vault, ring.keys[student][-1], self.key, int(vault.noted(_ACCEPTED) or 0)
                    )
                    self.keys()
                    self.catch_up(ring.keys[student])
            erased = select(students.c.id).where(students.c.erased)
            about_them = (
                select(opened.c.number).filter_by(box=self.key.box).where(opened.c.subject.in_(erased))
            )
            old_locks = {one.data for one in ring.old_locks}
            gone = {*connection.scalars(about_them)} & vault.numbers(self.key.box)
            gone.update(number for number, record in vault.records(LOCKS) if record in old_locks)
            if gone or ring.retired & held:
                vault.forget_copies()
                self._uncached += _WORTH_A_CACHE
            vault.forget(gone)
            for box in ring.retired & held:
                vault.forget_box(box)
            for some in batches(ring.retired):
                connection.execute(delete(opened).where(opened.c.box.in_(some)))
            shared = {record for box in (LOCKS, NOTICES) for _, record in vault.records(box)}
            lacking = (one for one in ring.published if one.box in (LOCKS, NOTICES) or one.box not in held)
            if new := [one for one in lacking if one.data not in shared]:
                vault.add(new)
            for other in vaults_in(vault.folder) if ring.replaced else ():
                if other.teacher in ring.replaced:
                    other.destroy()
            # Only now, since other computers drop a retired box as soon as they hear of it.
            self._post(connection, self._deliver(connection, self._notices, for_notices(connection)))
            self._post(connection, self._forward(connection, ring))

    def gaps(self) -> set[str]:
        """The boxes in which a stream lacks a record."""
        streams = (
            select(opened.c.box).where(opened.c.stream.is_not(None)).group_by(opened.c.box, opened.c.stream)
        )
        with self.database.reading() as connection:
            broken = streams.having(func.count(opened.c["count"].distinct()) < func.max(opened.c["count"]))
            return set(connection.scalars(broken)) - {self.key.box, NOTICES}

    def owner_of(self, box: str) -> str | None:
        with self.database.reading() as connection:
            owner: str | None = connection.scalar(select(owners.c.student_id).filter_by(box=box))
            return owner

    def close(self) -> None:
        try:
            if not self.is_replaced:
                with suppress(TutorError):  # they are then noted at the next reading
                    self._note_what_was_read()
            if not self._unnoted and self._uncached >= _WORTH_A_CACHE and not self.is_replaced:
                self.catch_up([self.key])  # another window may have erased someone
                write_cache(self.vault, self.key, self.database.image())
        finally:
            super().close()

    def _read_box(self, box: str, texts: Texts, *, signed: bool) -> None:
        if signed or not (student := self._owner_of.get(box)):
            super()._read_box(box, texts, signed=signed)
            return
        with self.database.reading() as connection:
            ranks = ranks_of(connection, student)
        named = [(identity_of(plain), (number, plain)) for number, plain in texts]
        known = sorted((ranks[one], text) for one, text in named if one in ranks)
        super()._read_box(box, [text for _, text in known], signed=False)
        if new := [(one, text) for one, text in named if one not in ranks]:
            self._unread.append((box, student, new))

    def catch_up(self, keys: Iterable[Key]) -> int:
        """What a teacher has read before comes first, in all the boxes, so that nobody can claim its ids."""
        with self.database.writing() as connection:
            read = super().catch_up(keys)
            unread, self._unread = self._unread, []
            for box, student, new in unread:
                mark_late(connection)
                before, faults = meetings_of(connection, student), self.faulty[box]
                super()._read_box(box, [text for _, text in new], signed=False)
                note_late(connection, student, before, self.clock())
                is_clean = self.faulty[box] == faults
                self._unnoted[student] += [
                    one for one, (_, plain) in new if is_clean or holds(connection, plain)
                ]
        return read

    def _note_what_was_read(self) -> None:
        with self.database.writing() as connection:
            for student, identities in self._unnoted.items():
                note_read(connection, student, identities, self.clock())
            self._unnoted.clear()
        self._note_at = monotonic() + _NOTE_EVERY

    def _is_allowed(self, box: str, letter: Letter) -> bool:
        if box in self._owner_of:
            return letter.authors <= {self._owner_of[box]} and not letter.facts
        about = letter.authors | {one.subject for one in letter.facts}
        of_the_class = (students.c.name != "") | students.c.merged_into.is_not(None)
        with self.database.reading() as connection:
            someone_else = connection.scalar(
                select(students.c.id).filter_by(id=min(about, default="")).where(of_the_class)
            )
        return (
            len(about) == 1
            and CLASS not in about
            and not (someone_else or letter.plays or letter.exams)
            and all(one.name in _OF_A_RUN for one in letter.facts)
            and all(one.mode == "experiment" for one in letter.showings)
        )

    def _take(self, connection: Connection, box: str, letters: list[Letter], *, signed: bool) -> None:
        if is_copy := box in self._owner_of or box == NOTICES:
            fill(
                connection,
                delivered,
                ({"box": box, "fact": fact.id} for one in letters for fact in one.facts),
            )
        self._unpack(connection, letters, facts=not is_copy)
        if is_copy and not signed and contradicts(connection, letters):
            self.faulty[box] += 1

    def _before_sealing(self, connection: Connection) -> None:
        if connection.execute(select(unsealed).filter_by(kind="fact").limit(1)).first():
            self._issue_keys(connection)

    def _issue_keys(self, connection: Connection) -> None:
        """Everyone with a name has a key, and nobody who has been erased."""
        ring, now = Keyring.of(connection), self.clock()
        for student in connection.scalars(select(students.c.id).where(students.c.name != "")).all():
            if student not in ring.keys:
                key = SecretKey(new_secret())
                state(connection, student, {f"{KEY}{key.box}": key.secret.hex()}, now)
        of_the_erased = select(owners.c.box).join_from(owners, students, owners.c.student_id == students.c.id)
        if boxes := set(connection.scalars(of_the_erased.where(students.c.erased))) - ring.retired:
            state(connection, CLASS, {f"{RETIRED}{box}": True for box in boxes}, now)

    def _drafts(self, connection: Connection, changes: Mapping[str, Changes]) -> Iterable[Draft]:
        """A record is about one subject, so that erasing a student leaves every other record whole."""
        if not changes:
            return
        if self.is_replaced:
            raise ClassReplaced
        ring = Keyring.of(connection)
        for subject, own in changes.items():
            yield from self._draft(connection, self.key, facts=own["fact"])
            theirs = ring.keys.get(subject)
            private = [
                as_private(connection, subject, kind, item, None)
                for kind in ("preference", "bookmark")
                for item in own[kind]
                if theirs
            ]
            yield from self._draft(
                connection, theirs[-1] if theirs else self.key, work=own["work"], private=private
            )
        for table in (preferences, bookmarks):
            connection.execute(delete(table))
        if any(own["fact"] for own in changes.values()):
            yield from self._forward(connection, ring)

    def _forward(self, connection: Connection, ring: Keyring) -> Iterable[Draft]:
        for key, fact_ids in list(for_students(connection, ring.keys)):
            yield from self._deliver(connection, key, fact_ids)

    def _deliver(self, connection: Connection, key: Key, fact_ids: list[str]) -> Iterable[Draft]:
        fill(connection, delivered, ({"box": key.box, "fact": fact} for fact in fact_ids))
        return self._draft(connection, key, facts=fact_ids)
