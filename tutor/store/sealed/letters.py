"""What a record says once it is opened.

A version, a byte that says whether the teacher's signature follows, and then the length of the rows, the
rows and the questions. Each of the last two is compressed JSON: a question is unpacked only when it is shown.
"""

import zlib
from collections.abc import Sequence
from contextlib import suppress
from hashlib import sha256

from nacl.exceptions import CryptoError
from nacl.signing import SigningKey, VerifyKey
from pydantic import BaseModel, Field

from tutor.base.errors import FaultyInput, TutorError
from tutor.store.sealed.keys import Key
from tutor.store.sync.exchange import Judge
from tutor.store.sync.parcel import Body, Count, Many, Rows, Word

VERSION = 1
_SIGNED, _PLAIN = b"T", b"S"
_SIGNATURE = 64
_MOST_BYTES, _MOST_GROWTH, _FREE_BYTES = 32 * 2**20, 100, 2**16
_MOST_OBJECTS = 200_000


class Newer(Exception):
    """From a later release. It is kept whole, and read after the update."""


class Private(BaseModel):
    """A setting, or a paused quiz. Of those with one name, the highest clock holds."""

    name: Word
    clock: Count
    value: str | None


class Letter(Rows):
    stream: Word  # one run of the program
    count: Count  # from 1 within the stream and the box, so that a gap shows
    digests: Many[Word] = Field(default_factory=list)  # of the questions that come with it
    private: Many[Private] = Field(default_factory=list)


class _Bodies(BaseModel):
    bodies: Many[Body]


def written(letter: Letter, bodies: Sequence[Body], signer: SigningKey | None) -> bytes:
    rows = _deflated(letter.model_dump_json(exclude_defaults=True))
    questions = _deflated(_Bodies.model_construct(bodies=list(bodies)).model_dump_json()) if bodies else b""
    return _signed(bytes([VERSION]), len(rows).to_bytes(4) + rows + questions, signer)


def signed_anew(plain: bytes, signer: SigningKey) -> bytes:
    return _signed(plain[:1], text_of(plain), signer) if is_signed(plain) else plain


def is_signed(plain: bytes) -> bool:
    return plain[1:2] == _SIGNED


def judge_for(key: Key, teacher: bytes, *, only_signed: bool = False) -> Judge:
    def judge(record: bytes) -> bool | None:
        plain = key.open(record)
        if not plain or not is_signed(plain):
            return False if plain and not only_signed else None
        with suppress(CryptoError):
            VerifyKey(teacher).verify(plain[:1] + text_of(plain), plain[2 : 2 + _SIGNATURE])
            return True
        return None

    return judge


def letter_in(plain: bytes) -> Letter:
    """Raises ValueError for what no release wrote."""
    if plain[0] > VERSION:
        raise Newer
    text = text_of(plain)
    try:
        return Letter.model_validate_json(_inflated(text[4 : 4 + int.from_bytes(text[:4])]))
    except (TutorError, RecursionError) as fault:
        raise ValueError("faulty") from fault


def body_in(plain: bytes, digest: str) -> Body | None:
    text = text_of(plain)
    with suppress(ValueError, FaultyInput):
        bodies = _Bodies.model_validate_json(_inflated(text[4 + int.from_bytes(text[:4]) :])).bodies
        return next(
            (one for one in bodies if one.digest == digest == sha256(one.body.encode()).hexdigest()), None
        )
    return None


def _signed(version: bytes, text: bytes, signer: SigningKey | None) -> bytes:
    return version + (_SIGNED + signer.sign(version + text).signature if signer else _PLAIN) + text


def text_of(plain: bytes) -> bytes:
    return plain[2 + _SIGNATURE * is_signed(plain) :]


def _deflated(text: str) -> bytes:
    """What is written must be readable, however much it repeats itself."""
    if len(data := text.encode()) > _MOST_BYTES:
        raise TutorError("classes.too_large", megabytes=_MOST_BYTES // 2**20)
    small = zlib.compress(data, 3)
    return small if len(data) <= _most_from(small) else zlib.compress(data, 0)


def _inflated(data: bytes) -> bytes:
    try:
        text = (inflater := zlib.decompressobj()).decompress(data, _most_from(data) + 1)
    except zlib.error as fault:
        raise ValueError("damaged") from fault
    if not inflater.eof or text.count(b"},{") > _MOST_OBJECTS:
        raise ValueError("too large")
    return text


def _most_from(data: bytes) -> int:
    return min(_MOST_BYTES, _FREE_BYTES + _MOST_GROWTH * len(data))
