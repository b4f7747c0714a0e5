"""Keys, and the boxes that they open. Every primitive is PyNaCl's, as it comes."""

import secrets
import unicodedata
from hashlib import blake2b
from typing import Protocol

from nacl.exceptions import CryptoError
from nacl.public import SealedBox
from nacl.pwhash import argon2id
from nacl.secret import SecretBox
from nacl.signing import SigningKey, VerifyKey

# Two boxes that all the classes of a place share.
LOCKS = "locks"  # each class's key, wrapped under its password
NOTICES = "notices"  # what a computer must know without a card, signed and not sealed

# RFC 9106's second choice. They are fixed here, so that no file can ask for weaker or costlier ones.
_PASSES, _MEMORY = 3, 64 * 2**20
_SIGNS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # none that looks like another
CARD_SIGNS, RECOVERY_SIGNS = 12, 16  # 59 and 79 bits


class Key(Protocol):
    box: str

    def seal(self, plain: bytes) -> bytes: ...

    def open(self, record: bytes) -> bytes | None: ...


class SecretKey:
    """The name of its box follows from it, and says nothing to anyone else."""

    def __init__(self, secret: bytes) -> None:
        self.secret, self.box = secret, _derived(secret, "box").hex()[:32]
        self._cipher = SecretBox(_derived(secret, "seal"))

    def seal(self, plain: bytes) -> bytes:
        return bytes(self._cipher.encrypt(plain))

    def open(self, record: bytes) -> bytes | None:
        try:
            return self._cipher.decrypt(record)
        except CryptoError:
            return None


class ClassKey(SecretKey):
    """The class is this key. `public` follows from it, and is the class's id."""

    def __init__(self, secret: bytes) -> None:
        super().__init__(secret)
        self.signer = SigningKey(_derived(secret, "sign"))
        self.public = bytes(self.signer.verify_key)


class NoticeKey:
    box = NOTICES

    def __init__(self, teacher: bytes) -> None:
        self._teacher = teacher

    def seal(self, plain: bytes) -> bytes:
        return self._teacher + plain

    def open(self, record: bytes) -> bytes | None:
        return record.removeprefix(self._teacher) if record.startswith(self._teacher) else None


class RunKey:
    """Of an experiment's runs. Anyone can seal one, and only the teacher can open it."""

    def __init__(self, teacher: bytes, experiment: str, key: ClassKey | None = None) -> None:
        self.box = experiment_box(teacher, experiment, "runs")
        self._sealer = SealedBox(VerifyKey(teacher).to_curve25519_public_key())
        self._opener = SealedBox(key.signer.to_curve25519_private_key()) if key else None

    def seal(self, plain: bytes) -> bytes:
        return self._sealer.encrypt(plain)

    def open(self, record: bytes) -> bytes | None:
        try:
            return self._opener.decrypt(record) if self._opener else None
        except CryptoError:
            return None


def experiment_box(teacher: bytes, experiment: str, part: str) -> str:
    return blake2b(f"{experiment}/{part}".encode(), key=teacher, digest_size=16).hexdigest()


def new_secret() -> bytes:
    return secrets.token_bytes(SecretBox.KEY_SIZE)


def new_code(signs: int) -> str:
    return "-".join("".join(secrets.choice(_SIGNS) for _ in range(4)) for _ in range(signs // 4))


def bare_code(typed: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed).upper()))


def key_of_code(code: str) -> SecretKey:
    """It must find its own record, so the salt is fixed. A code is random, so no table can hold it."""
    return _stretched(bare_code(code), b"logic-tutor code")


def wrapped(secret: bytes, password: str) -> bytes:
    salt = secrets.token_bytes(argon2id.SALTBYTES)
    return salt + _stretched(password, salt).seal(secret)


def is_lock(record: bytes) -> bool:
    return len(record) == argon2id.SALTBYTES + SecretBox.NONCE_SIZE + SecretBox.KEY_SIZE + SecretBox.MACBYTES


def unwrapped(lock: bytes, password: str) -> bytes | None:
    return _stretched(password, lock[: argon2id.SALTBYTES]).open(lock[argon2id.SALTBYTES :])


def _stretched(typed: str, salt: bytes) -> SecretKey:
    """An accented letter is the same whichever way a keyboard composes it."""
    text = unicodedata.normalize("NFC", typed).encode("utf-8", "surrogatepass")
    return SecretKey(argon2id.kdf(SecretBox.KEY_SIZE, text, salt, _PASSES, _MEMORY))


def _derived(secret: bytes, purpose: str) -> bytes:
    return blake2b(key=secret, person=purpose.encode(), digest_size=32).digest()
