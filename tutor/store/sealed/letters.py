"""What a record says once it is opened.

A version, a byte that says whether the teacher's signature follows, and then the length of the rows, the
rows and the questions. Each of the last two is compressed JSON: a question is unpacked only when it is shown.
"""

import zlib
from collections.abc import Sequence
from contextlib import suppress
from hashlib import blake2b, sha256
from typing import Annotated, NamedTuple

from nacl.exceptions import CryptoError
from nacl.signing import SigningKey, VerifyKey
from pydantic import AfterValidator, BaseModel, Field

from tutor.base.errors import FaultyInput, TutorError
from tutor.model.assignment import COUNTS
from tutor.model.class_tests import SavedAnswers
from tutor.model.question import LETTERS
from tutor.store.sealed.keys import Key
from tutor.store.sync.exchange import Judge
from tutor.store.sync.parcel import Body, Count, Many, Rows, Word, within_reason

VERSION = 1
_SIGNED, _PLAIN = b"T", b"S"
_SIGNATURE = 64
_FREE_BYTES = 2**12
_MOST_LISTED = 5000
_LONGEST_ID = 36


class _Limit(NamedTuple):
    """On a part, once unpacked. JSON costs many times its size to read."""

    size: int
    growth: int

    def of(self, packed: bytes) -> int:
        return min(self.size, _FREE_BYTES + self.growth * len(packed))


_ROWS = {False: _Limit(4 * 2**20, 20), True: _Limit(32 * 2**20, 100)}  # by whether they are signed
_QUESTIONS = _Limit(16 * 2**20, 100)


class Newer(Exception):
    """From a later release. It is kept whole, and read after the update."""


class Private(BaseModel):
    """A setting, or a paused quiz. Of those with one name, the highest clock holds."""

    name: Word
    clock: Count
    value: str | None


def _possible(saved: SavedAnswers) -> SavedAnswers:
    if not (
        max(len(saved.paper), len(saved.run)) <= _LONGEST_ID
        and saved.started_at.tzinfo
        and all(0 <= one < 2**40 for one in (saved.number, saved.seconds))
        and len(saved.choices) in COUNTS
        and all(one is None or 0 <= one < len(LETTERS) for one in saved.choices)
    ):
        raise ValueError("answers")
    within_reason(saved.started_at)
    return saved


class Letter(Rows):
    stream: Word  # one run of the program
    count: Count  # from 1 within the stream and the box, so that a gap shows
    digests: Many[Word] = Field(default_factory=list, max_length=_MOST_LISTED)  # of its questions
    private: Many[Private] = Field(default_factory=list, max_length=_MOST_LISTED)
    answers: Many[Annotated[SavedAnswers, AfterValidator(_possible)]] = Field(
        default_factory=list, max_length=1
    )


class _Bodies(BaseModel):
    bodies: Many[Body]


def written(letter: Letter, bodies: Sequence[Body], signer: SigningKey | None, box: str) -> bytes:
    rows = _deflated(letter.model_dump_json(exclude_defaults=True), _ROWS[signer is not None])
    listed = _Bodies.model_construct(bodies=list(bodies))
    questions = _deflated(listed.model_dump_json(), _QUESTIONS) if bodies else b""
    return _signed(bytes([VERSION]), len(rows).to_bytes(4) + rows + questions, signer, box)


def signed_anew(plain: bytes, signer: SigningKey, box: str) -> bytes:
    return _signed(plain[:1], _text(plain), signer, box) if is_signed(plain) else plain


def identity_of(plain: bytes) -> str:
    """The same under any key."""
    return blake2b(_text(plain), digest_size=12).hexdigest()


def is_signed(plain: bytes) -> bool:
    return plain[1:2] == _SIGNED


def judge_for(key: Key, teacher: bytes, *, only_signed: bool = False) -> Judge:
    def judge(record: bytes) -> bool | None:
        plain = key.open(record)
        if not plain or not is_signed(plain):
            return False if plain and not only_signed else None
        with suppress(CryptoError):
            VerifyKey(teacher).verify(key.box.encode() + plain[:1] + _text(plain), plain[2 : 2 + _SIGNATURE])
            return True
        return None

    return judge


def letter_in(plain: bytes) -> Letter:
    """Raises ValueError for what no release wrote."""
    if plain[0] > VERSION:
        raise Newer
    text = _text(plain)
    try:
        return Letter.model_validate_json(
            _inflated(text[4 : 4 + int.from_bytes(text[:4])], _ROWS[is_signed(plain)])
        )
    except (TutorError, RecursionError) as fault:
        raise ValueError("faulty") from fault


def body_in(plain: bytes, digest: str) -> Body | None:
    text = _text(plain)
    with suppress(ValueError, FaultyInput):
        bodies = _Bodies.model_validate_json(
            _inflated(text[4 + int.from_bytes(text[:4]) :], _QUESTIONS)
        ).bodies
        return next(
            (one for one in bodies if one.digest == digest == sha256(one.body.encode()).hexdigest()), None
        )
    return None


def _signed(version: bytes, text: bytes, signer: SigningKey | None, box: str) -> bytes:
    """For one box, so that a student cannot pass their own letter off as a notice."""
    signature = signer and signer.sign(box.encode() + version + text).signature
    return version + (_SIGNED + signature if signature else _PLAIN) + text


def _text(plain: bytes) -> bytes:
    return plain[2 + _SIGNATURE * is_signed(plain) :]


def _deflated(text: str, limit: _Limit) -> bytes:
    """What is written must be readable, however much it repeats itself."""
    if len(data := text.encode()) > limit.size:
        raise TutorError("classes.too_large", megabytes=limit.size // 2**20)
    small = zlib.compress(data, 3)
    return small if len(data) <= limit.of(small) else zlib.compress(data, 0)


def _inflated(data: bytes, limit: _Limit) -> bytes:
    try:
        text = (inflater := zlib.decompressobj()).decompress(data, limit.of(data) + 1)
    except zlib.error as fault:
        raise ValueError("damaged") from fault
    if not inflater.eof:
        raise ValueError("too large")
    return text
