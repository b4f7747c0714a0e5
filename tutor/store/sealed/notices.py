"""What a teacher says to every computer: which boxes are retired, the experiments, the models' switch."""

import json
from collections import defaultdict
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any

from tutor.store.sealed.keys import NOTICES, NoticeKey
from tutor.store.sealed.letters import Newer, judge_for, letter_in
from tutor.store.sync.bundles import unbundled
from tutor.store.sync.exchange import Exchange
from tutor.store.sync.parcel import Fact
from tutor.store.sync.place import Link
from tutor.store.sync.vault import Vault

RETIRED = "retired/"  # and a box, under whose key nothing more is accepted
ENDED = "ended"  # the class has been replaced by one with a new key
TAKEN = "taken/"  # the beginnings of the ids of the students and answers that the class was made from
IS_TEACHERS = "teacher"  # noted in a vault that a teacher has opened
_PUBLIC_KEY = 32
_MOST_RECORDS = 20_000

Said = dict[str, Any]  # the latest value of each name


def records_at(
    link: Link, box: str, wanted: Callable[[bytes], object], tick: Callable[[], None]
) -> list[bytes]:
    """Whoever wrote them. No amount of what is not `wanted` hides one that is."""
    found: dict[bytes, None] = {}
    for name in link.files(box):
        tick()
        found |= dict.fromkeys(filter(wanted, unbundled(link.read(box, name))[0]))
        if len(found) > _MOST_RECORDS:
            break
    return list(found)


def is_notice(record: bytes) -> bool:
    teacher = record[:_PUBLIC_KEY]
    return bool(judge_for(NoticeKey(teacher), teacher, only_signed=True)(record))


def notices_in(records: Iterable[bytes]) -> dict[bytes, Said]:
    """For each class, by its id, from records whose signatures have been checked."""
    facts: dict[bytes, list[Fact]] = defaultdict(list)
    for record in set(records):
        with suppress(ValueError, Newer):
            facts[record[:_PUBLIC_KEY]] += letter_in(record[_PUBLIC_KEY:]).facts
    return {
        teacher: {one.name: json.loads(one.value) for one in sorted(said, key=lambda one: (one.at, one.id))}
        for teacher, said in facts.items()
    }


def kept_notices(vault: Vault) -> list[bytes]:
    return [record for _, record in vault.records(NOTICES)]


def taken_in(vault: Vault) -> set[str]:
    return {one for name, ids in _said_in(vault).items() if name.startswith(TAKEN) for one in ids.split()}


def short(row_id: str) -> str:
    return row_id[:13]


def _said_in(vault: Vault) -> Said:
    return notices_in(kept_notices(vault)).get(vault.teacher, {})


def retired_boxes(vault: Vault) -> set[str]:
    return {name.removeprefix(RETIRED) for name in _said_in(vault) if name.startswith(RETIRED)}


def fetch_notices(exchange: Exchange) -> None:
    teacher = exchange.vault.teacher
    exchange.fetch(NOTICES, judge_for(NoticeKey(teacher), teacher, only_signed=True))


def send_without_a_key(exchange: Exchange, *, repair: bool) -> None:
    """Whoever left it, and whoever is here now. `repair` also sends again what the place has lost."""
    vault = exchange.vault
    fetch_notices(exchange)
    retired = retired_boxes(vault)
    # A teacher's copy may hold the only records of a retired box, until the teacher has sealed them anew.
    is_teachers = vault.noted(IS_TEACHERS) is not None
    if not is_teachers:
        for box in retired & vault.boxes():
            vault.forget_box(box)
    for box in (vault.boxes(own=True) if repair and not is_teachers else set(vault.unsent())) - retired:
        with exchange.apart():
            exchange.fetch(box, None)
            exchange.send(box, only_own=True)
