"""The keys and locks that a teacher holds. They are facts, so two computers' keyrings are merged by union."""

import json
from base64 import b64decode, b64encode
from dataclasses import dataclass, field

from sqlalchemy import Connection, or_, select

from tutor.store.schema import facts
from tutor.store.sealed.keys import LOCKS, SecretKey
from tutor.store.sealed.notices import RETIRED
from tutor.store.sync.vault import Record

KEY = "key/"  # and its box
CARD = "card/"  # and the box that its code finds
PASSWORD_LOCK, RECOVERY_LOCK = "lock/password", "lock/recovery"
REPLACES = "replaces/"  # and the id of a class whose password was seen
SECRETS = (KEY, CARD, "lock/", RETIRED)


def as_text(record: Record) -> dict[str, str]:
    return {"box": record.box, "data": b64encode(record.data).decode()}


def as_record(value: dict[str, str]) -> Record:
    return Record(value["box"], b64decode(value["data"]))


@dataclass
class Keyring:
    """Where a student has several keys or cards, the last is the newest."""

    keys: dict[str, list[SecretKey]] = field(default_factory=dict)
    retired_keys: dict[str, list[SecretKey]] = field(default_factory=dict)
    cards: dict[str, list[tuple[str, Record]]] = field(default_factory=dict)  # each code, and what it unwraps
    locks: dict[str, Record] = field(default_factory=dict)
    old_locks: list[Record] = field(default_factory=list)
    retired: set[str] = field(default_factory=set)  # boxes
    replaced: dict[bytes, Record] = field(default_factory=dict)  # each class, and the notice that ends it

    @classmethod
    def of(cls, connection: Connection) -> "Keyring":
        wanted = or_(*(facts.c.name.startswith(prefix) for prefix in (*SECRETS, REPLACES)))
        query = select(*facts.c["subject", "name", "value"]).where(wanted).order_by(facts.c.at, facts.c.id)
        rows = [(subject, name, json.loads(value)) for subject, name, value in connection.execute(query)]
        ring = cls(retired={name.removeprefix(RETIRED) for _, name, _ in rows if name.startswith(RETIRED)})
        for subject, name, value in rows:
            is_retired = name.partition("/")[2] in ring.retired
            if name.startswith(KEY):
                keys = ring.retired_keys if is_retired else ring.keys
                keys.setdefault(subject, []).append(SecretKey(bytes.fromhex(value)))
            elif name.startswith(CARD) and not is_retired:
                ring.cards.setdefault(subject, []).append((value["code"], as_record(value)))
            elif name in (PASSWORD_LOCK, RECOVERY_LOCK):
                ring.old_locks += [ring.locks[name]] if name in ring.locks else []
                ring.locks[name] = as_record(value)
            elif name.startswith(REPLACES):
                ring.replaced[bytes.fromhex(name.removeprefix(REPLACES))] = as_record(value["notice"])
                ring.old_locks += map(as_record, value["locks"])
                ring.retired.update(value["boxes"])
        ring.retired.update(one.box for one in ring.old_locks if one.box != LOCKS)
        return ring

    @property
    def published(self) -> list[Record]:
        """What must be in every place, beside the letters."""
        cards = (record for cards in self.cards.values() for _, record in cards)
        return [*self.locks.values(), *cards, *self.replaced.values()]
