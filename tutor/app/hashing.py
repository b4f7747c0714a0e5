"""The password, recovery code and PINs of a computer with no class, kept only as Argon2 hashes."""

import unicodedata

from argon2 import PasswordHasher, exceptions

from tutor.base.preset import preset
from tutor.store.records import CLASS, PASSWORD
from tutor.store.store import Store


def hashed(secret: str) -> str:
    return PasswordHasher().hash(_as_bytes(secret))


def is_right(secret: str, stored: str) -> bool:
    try:
        return PasswordHasher().verify(stored, _as_bytes(secret))
    except (exceptions.VerificationError, ValueError):
        return False


def local_hashes(store: Store) -> list[str] | None:
    """Of the password, and of the recovery code, which the administrator's password does not have."""
    if stored := preset().teacher_password_hash:
        return [stored]
    return store.students.facts(CLASS).get(PASSWORD)


def _as_bytes(secret: str) -> bytes:
    """An accented letter is the same whichever way a keyboard composes it."""
    return unicodedata.normalize("NFC", secret).encode("utf-8", "surrogatepass")
