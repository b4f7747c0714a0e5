"""Moves a box's records under a new key."""

from tutor.store.database import batches
from tutor.store.sealed.keys import ClassKey, Key
from tutor.store.sealed.letters import is_signed, signed_anew, text_of
from tutor.store.sync.vault import Record, Vault, digest_of


def seal_anew(source: Vault, old: Key, target: Vault, new: Key, teacher: ClassKey, last: int) -> None:
    """The teacher's own records, and the others up to the number `last`. None that is there already."""
    there = {_identity(new.open(record) or b"\0") for _, record in target.records(new.box)}
    texts = ((number, old.open(record)) for number, record in source.records(old.box))
    wanted = (
        plain
        for number, plain in texts
        if plain and (number <= last or is_signed(plain)) and _identity(plain) not in there
    )
    for some in batches(wanted):
        target.add(
            [Record(new.box, new.seal(signed_anew(one, teacher.signer)), is_signed(one)) for one in some]
        )


def _identity(plain: bytes) -> bytes:
    return digest_of(text_of(plain))
