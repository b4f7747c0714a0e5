"""A class's password. Anyone who can read its folder can guess at it offline, without limit."""

import secrets

from tutor.base.errors import TutorError
from tutor.base.messages import LANGUAGES, Messages

LEAST_LENGTH = 12
_LEAST_GUESSES = 10**10
_WORDS_TO_A_PHRASE = 5
_WEIGHED = 64  # characters; zxcvbn is slow beyond that


def is_strong(password: str) -> bool:
    from zxcvbn import zxcvbn  # noqa: PLC0415, slow to import, and needed only for a new password

    known = [word for lang in LANGUAGES for word in Messages(lang)("passwords.obvious").split()]
    return len(password) >= LEAST_LENGTH and zxcvbn(password[:_WEIGHED], known)["guesses"] >= _LEAST_GUESSES


def require_strong(password: str, lang: str) -> None:
    if not is_strong(password):
        raise TutorError("classes.weak_password", example=passphrase(lang))


def passphrase(lang: str) -> str:
    words = Messages(lang)("passwords.words").split()
    return " ".join(secrets.SystemRandom().sample(words, _WORDS_TO_A_PHRASE))
