"""The teacher's database as it last was, sealed, so that only new records need be read. It may be deleted."""

from contextlib import suppress

from tutor.base.atomic import save_privately
from tutor.base.errors import TutorError
from tutor.store.formats import REVISIONS
from tutor.store.sealed import letters
from tutor.store.sealed.keys import ClassKey
from tutor.store.sync.vault import Vault


def read_cache(vault: Vault, key: ClassKey) -> bytes | None:
    with suppress(OSError):
        label, _, image = (key.open(vault.path.with_suffix(".cache").read_bytes()) or b"").partition(b"\n")
        *made_by, last = label.decode("ascii", "replace").split(" ")
        # A vault that was put back from an older copy would give its numbers out again.
        if made_by == _maker(vault) and last.isdecimal() and int(last) <= vault.last_number():
            return image
    return None


def write_cache(vault: Vault, key: ClassKey, image: bytes) -> None:
    label = " ".join([*_maker(vault), str(vault.last_number())])
    with suppress(TutorError):
        save_privately(vault.path.with_suffix(".cache"), key.seal(f"{label}\n".encode() + image))


def _maker(vault: Vault) -> list[str]:
    return [REVISIONS[-1], str(letters.VERSION), vault.noted("id") or ""]
