"""A class as its teacher holds it: every box is read, and whatever a place lacks is put back."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from time import monotonic

from sqlalchemy import Connection, delete, func, select

from tutor.base.clock import Clock
from tutor.base.errors import TutorError
from tutor.store.database import batches
from tutor.store.facts import latest
from tutor.store.records import CLASS
from tutor.store.schema import bookmarks, facts, preferences
from tutor.store.sealed.cache import read_cache, write_cache
from tutor.store.sealed.forwarding import EXPERIMENT, for_notices, for_students
from tutor.store.sealed.judging import is_an_anonymous_run, judges_of
from tutor.store.sealed.keyring import Keyring
from tutor.store.sealed.keys import LOCKS, NOTICES, ClassKey, Key, NoticeKey, RunKey
from tutor.store.sealed.letters import Letter, identity_of, judge_for
from tutor.store.sealed.memory import delivered, opened, owners, unsealed
from tutor.store.sealed.notices import IS_TEACHERS, retired_boxes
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
from tutor.store.sealed.saved_answers import add_answers
from tutor.store.sealed.tidying import forget_what_is_retired, issue_keys, publish
from tutor.store.set_work import kept_test
from tutor.store.sync.exchange import Exchange, Judge
from tutor.store.sync.filling import fill
from tutor.store.sync.vault import Vault, digest_of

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
        self._unnoted = defaultdict[str, list[str]](list)  # the records of each student, as they were read
        self._note_at = 0.0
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

        own = self.key.box  # first, as it says which keys still count
        exchange.fetch(own, judge_for(self.key, self.key.public, only_signed=True))
        self._uncached += self.catch_up([self.key])
        fetch(before := judges_of(self.key, self.keyring(), self.keys()))
        self.refresh()
        self.vault.note(_ACCEPTED, str(self.vault.last_number()))
        judges = judges_of(self.key, ring := self.keyring(), self.keys())  # tidying may have issued keys
        fetch({box: judge for box, judge in judges.items() if box not in before})
        for box in [own, *sorted(set(judges) - ring.retired)]:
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

    def tidy(self) -> None:
        """A kill may stop it anywhere, and the next call goes on."""
        with self.database.writing() as connection:
            issue_keys(connection, self.clock())
        with self.database.writing() as connection:
            ring = Keyring.of(connection)
            self._seal_under_new_keys(ring)
            if forget_what_is_retired(connection, self.vault, ring, self.key.box):
                self._uncached += _WORTH_A_CACHE
            publish(self.vault, ring)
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

    def catch_up(self, keys: Iterable[Key]) -> int:
        """What a teacher has read before comes first, in all the boxes, so that nobody can claim its ids."""
        keys, unread = list(keys), dict[Key, list[int]]()
        with self.database.writing() as connection:
            read = sum(self._read_new(key, signed=True) for key in keys)
            for key in keys:
                if key.box == NOTICES:  # those that it did not sign end the classes that it replaced
                    continue
                if key.box not in self._owner_of:
                    read += self._read_new(key, signed=False)
                elif texts := self._new_in(key, signed=False):
                    read += len(texts)
                    unread[key] = self._read_again(connection, key.box, texts)
            for key, numbers in unread.items():
                if numbers:
                    self._read_at_first(connection, key, numbers)
        return read

    def _read_again(self, connection: Connection, box: str, texts: Texts) -> list[int]:
        """Those that a teacher has read before, in that order. Gives the numbers of the others."""
        ranks = ranks_of(connection, self._owner_of[box])
        ranked = [(ranks.get(identity_of(plain)), (number, plain)) for number, plain in texts]
        known = sorted((rank, text) for rank, text in ranked if rank is not None)
        self._read_box(box, [text for _, text in known], signed=False)
        return [number for rank, (number, _) in ranked if rank is None]

    def _read_at_first(self, connection: Connection, key: Key, numbers: list[int]) -> None:
        student = self._owner_of[key.box]
        texts = [(number, key.open(one.data) or b"\0") for number, one in self.vault.numbered(numbers)]
        mark_late(connection)
        before, faults = meetings_of(connection, student), self.faulty[key.box]
        self._read_box(key.box, texts, signed=False)
        note_late(connection, student, before, self.clock())
        is_clean = self.faulty[key.box] == faults
        self._unnoted[student] += [
            identity_of(plain) for _, plain in texts if is_clean or holds(connection, plain)
        ]

    def _seal_under_new_keys(self, ring: Keyring) -> None:
        vault, held = self.vault, self.vault.boxes()
        accepted = int(vault.noted(_ACCEPTED) or 0)
        for student, old in ((student, key) for student, keys in ring.retired_keys.items() for key in keys):
            if old.box in held and student in ring.keys:
                seal_anew(vault, old, vault, ring.keys[student][-1], self.key, accepted)
                self.keys()
                self.catch_up(ring.keys[student])

    def _note_what_was_read(self) -> None:
        with self.database.writing() as connection:
            for student, identities in self._unnoted.items():
                note_read(connection, student, identities, self.clock())
            self._unnoted.clear()
        self._note_at = monotonic() + _NOTE_EVERY

    def _is_allowed(self, box: str, letter: Letter) -> bool:
        if box in self._owner_of:
            return letter.authors <= {self._owner_of[box]} and not letter.facts
        with self.database.reading() as connection:
            return is_an_anonymous_run(connection, letter)

    def _take(self, connection: Connection, box: str, letters: list[Letter], *, signed: bool) -> None:
        if is_copy := box in self._owner_of or box == NOTICES:
            fill(
                connection,
                delivered,
                ({"box": box, "fact": fact.id} for one in letters for fact in one.facts),
            )
        self._unpack(connection, letters, facts=not is_copy)
        if owner := self._owner_of.get(box):
            add_answers(connection, owner, (saved for one in letters for saved in one.answers))
        if is_copy and not signed and contradicts(connection, letters):
            self.faulty[box] += 1

    def _before_sealing(self, connection: Connection) -> None:
        if connection.execute(select(unsealed).filter_by(kind="fact").limit(1)).first():
            issue_keys(connection, self.clock())

    def _drafts(self, connection: Connection, changes: Mapping[str, Changes]) -> Iterable[Draft]:
        """A record is about one subject, so that erasing a student or a test leaves the others whole."""
        if not changes:
            return
        if self.is_replaced:
            raise ClassReplaced
        ring = Keyring.of(connection)
        for subject, own in changes.items():
            for together in _by_test(connection, own["fact"]) if subject == CLASS else [own["fact"]]:
                yield from self._draft(connection, self.key, facts=together)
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


def _by_test(connection: Connection, fact_ids: Sequence[str]) -> Iterable[list[str]]:
    """Those that belong to no test stay together."""
    groups = defaultdict[str | None, list[str]](list)
    for some in batches(fact_ids):
        for fact, name in connection.execute(select(facts.c.id, facts.c.name).where(facts.c.id.in_(some))):
            groups[kept_test(name)].append(fact)
    return groups.values()
