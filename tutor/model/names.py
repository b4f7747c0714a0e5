"""What may be a student's name."""

import re
import unicodedata

from tutor.base.errors import TutorError

MAX_NAME_LENGTH = 80
_JOINERS = "\u200c\u200d"  # invisible, but part of the spelling in Persian and in Indic scripts


def matches(name: str, typed: str) -> bool:
    """Whether a search for the typed words should find this name, whatever their case and accents."""
    return all(word in _bare(name) for word in _bare(typed).split())


def _bare(text: str) -> str:
    return "".join(
        sign for sign in unicodedata.normalize("NFD", text.casefold()) if sign.isalnum() or sign == " "
    )


def alphabetical(name: str) -> tuple[str, ...]:
    """Sorts word by word, whatever the case and accents: Rossi, Rossi Bianchi, Rossini."""
    return tuple(_bare(re.sub("[-‐‑–]", " ", name)).split())


def given_name(name: str, surname: str) -> str:
    """The whole name, where the surname is not known."""
    return name.removesuffix(surname).strip()


def with_surname_last(name: str, surname: str) -> tuple[str, str] | None:
    """Also the surname as the name spells it. None unless it opens or closes the name."""
    words, count = name.split(), len(surname.split())
    for turned in (words, [*words[count:], *words[:count]]):
        if alphabetical(spelt := " ".join(turned[-count:])) == alphabetical(surname):
            return " ".join(turned), spelt
    return None


def has_control_signs(text: str) -> bool:
    return any(unicodedata.category(sign) in ("Cc", "Cs") for sign in text)


def clean_name(typed: str) -> str:
    """Trimmed, singly spaced and in NFC, with nothing that a terminal would obey or that hides text."""
    visible = "".join(sign for sign in typed if unicodedata.category(sign) != "Cf" or sign in _JOINERS)
    name = unicodedata.normalize("NFC", " ".join(visible.split()))
    if not name.strip(_JOINERS + " "):
        raise TutorError("practice.name_empty")
    if len(name) > MAX_NAME_LENGTH:
        raise TutorError("practice.name_too_long", limit=MAX_NAME_LENGTH)
    if has_control_signs(name):
        raise TutorError("practice.name_unprintable")
    return name
