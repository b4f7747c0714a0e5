"""A test's questions as one short text, and the start code under which it may be sealed."""

import json
import zlib
from base64 import b64decode, b64encode
from collections.abc import Iterable

from tutor.model.class_tests import StartCode
from tutor.model.question import Question
from tutor.store import question_json
from tutor.store.sealed.keys import SecretKey, bare_code, new_code, new_secret, unwrapped, wrapped

_START_SIGNS = 8  # 39 bits, each guess costing an Argon2id


def packed(questions: Iterable[Question], secret: str = "") -> str:
    bodies = [(question_json.VERSION, question_json.encode(one)) for one in questions]
    data = zlib.compress(json.dumps(bodies, ensure_ascii=False).encode())
    return b64encode(SecretKey(bytes.fromhex(secret)).seal(data) if secret else data).decode()


def unpacked(text: str, secret: str = "") -> list[Question]:
    """Only for what the teacher has signed."""
    data = SecretKey(bytes.fromhex(secret)).open(b64decode(text)) if secret else b64decode(text)
    return [question_json.decode(*one) for one in json.loads(zlib.decompress(data or b""))]


def new_start_code() -> StartCode:
    code, secret = new_code(_START_SIGNS), new_secret()
    return StartCode(code, secret.hex(), wrapped(secret, bare_code(code)).hex())


def secret_under(lock: str, typed: str) -> str | None:
    secret = unwrapped(bytes.fromhex(lock), bare_code(typed))
    return secret.hex() if secret else None
