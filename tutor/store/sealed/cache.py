"""The teacher's database as it last was, sealed, so that only new records need be read. It may be deleted."""

from contextlib import suppress
from hashlib import blake2b

from tutor.base.atomic import save_privately
from tutor.base.errors import TutorError
from tutor.store.formats import REVISIONS
from tutor.store.sealed import letters
from tutor.store.sealed.keys import ClassKey
from tutor.store.sync.vault import Vault

_PIECE = 2**22  # sealing copies its text several times, so the whole is never sealed at once
_HEAD = 24  # of a piece: its nonce, by which the label fixes the pieces and their order


def read_cache(vault: Vault, key: ClassKey) -> bytearray | None:
    with suppress(OSError, ValueError), vault.path.with_suffix(".cache").open("rb") as file:
        pieces = iter(lambda: file.read(min(2 * _PIECE, int.from_bytes(file.read(4)))), b"")
        *made_by, last, digest = (key.open(next(pieces, b"")) or b"").decode().split(" ")
        # A vault that was put back from an older copy would give its numbers out again.
        if made_by == _maker(vault) and int(last) <= vault.last_number():
            image, seen = bytearray(), blake2b()
            for piece in pieces:
                if (text := key.open(piece)) is None:
                    return None
                image += text
                seen.update(piece[:_HEAD])
            return image if seen.hexdigest() == digest else None
    return None


def write_cache(vault: Vault, key: ClassKey, image: bytes) -> None:
    pieces = [key.seal(image[start : start + _PIECE]) for start in range(0, len(image), _PIECE)]
    digest = blake2b(b"".join(piece[:_HEAD] for piece in pieces)).hexdigest()
    label = key.seal(" ".join([*_maker(vault), str(vault.last_number()), digest]).encode())
    data = b"".join(part for piece in (label, *pieces) for part in (len(piece).to_bytes(4), piece))
    with suppress(TutorError):
        save_privately(vault.path.with_suffix(".cache"), data)


def _maker(vault: Vault) -> list[str]:
    return [REVISIONS[-1], str(letters.VERSION), vault.noted("id") or ""]
