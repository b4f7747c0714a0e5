"""Moves a box's records under a new key."""

from tutor.store.database import batches
from tutor.store.sealed.keys import ClassKey, Key
from tutor.store.sealed.letters import identity_of, is_signed, signed_anew
from tutor.store.sync.vault import Record, Vault


def seal_anew(source: Vault, old: Key, target: Vault, new: Key, teacher: ClassKey, last: int) -> None:
    """The teacher's own records, and the others up to the number `last`. None that is there already."""
    there = {identity_of(new.open(record) or b"\0") for _, record in target.records(new.box)}
    texts = ((number, old.open(record)) for number, record in source.records(old.box))
    wanted = (
        plain
        for number, plain in texts
        if plain and (number <= last or is_signed(plain)) and identity_of(plain) not in there
    )
    for some in batches(wanted):
        target.add(
            [
                Record(new.box, new.seal(signed_anew(one, teacher.signer, new.box)), is_signed(one))
                for one in some
            ]
        )
