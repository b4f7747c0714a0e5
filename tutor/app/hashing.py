"""Passwords, PINs and recovery codes, kept only as Argon2 hashes."""

import secrets
import unicodedata

from argon2 import PasswordHasher, exceptions

_CODE_SIGNS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # none that looks like another


def hashed(secret: str) -> str:
    return PasswordHasher().hash(_as_bytes(secret))


def is_right(secret: str, stored: str) -> bool:
    try:
        return PasswordHasher().verify(stored, _as_bytes(secret))
    except (exceptions.VerificationError, ValueError):
        return False


def new_recovery_code() -> str:
    return "-".join("".join(secrets.choice(_CODE_SIGNS) for _ in range(4)) for _ in range(4))


def bare_code(typed: str) -> str:
    return "".join(filter(str.isalnum, typed.upper()))


def _as_bytes(secret: str) -> bytes:
    """An accented letter is the same whichever way a keyboard composes it."""
    return unicodedata.normalize("NFC", secret).encode("utf-8", "surrogatepass")
