"""Finds the surname in a name that is written in one cell."""

import re
from collections.abc import Iterable

from tutor.app.class_list.model import Order
from tutor.immutable import immutable

_PARTICLES = re.compile(
    "d[aeiou]|d[ae]l|d[ae]ll[aeo]|d[ae]gli|dei|de'|d'|d[ae]ll'|l[aeio]|las|los|dos|das|"
    "el|al|ben|bin|ibn|abu|abou|ait|van|von|der|den|ter|mc|mac|san"
)
_ELIDED = re.compile(r"(?:d|d[ae]ll|o|l|sant)'\w.+")
_ALSO_GIVEN_NAMES = frozenset({"ben", "al", "bin", "abu", "abou", "mac", "san", "li", "le", "do", "du"})
_SUFFIXES = frozenset({"II", "III", "IV", "JR", "JR."})


@immutable
class Parts:
    given: str
    surname: str
    worth_a_look: bool = False  # right unless the surname is a double one


def split(text: str, order: Order | None) -> Parts | None:
    """None where it is not sure. With no order, only a comma or capitals tell."""
    if "," in text:
        surname, _, given = (part.strip() for part in text.partition(","))
        return Parts(given, surname) if given and surname and "," not in given else None
    if parts := _by_capitals(text.split(), order):
        return parts
    units = _units(text)
    if order is None or len(units) < 2:
        return None
    if order == "given-first":
        start = next((at for at, unit in enumerate(units) if at and _has_particle(unit)), 1)
        sure = start == len(units) - 1
        return Parts(" ".join(units[:start]), " ".join(units[start:])) if sure else None
    last = max((at for at, unit in enumerate(units) if _has_particle(unit)), default=None)
    if len(units) == 2 or last == len(units) - 2:
        return Parts(units[-1], " ".join(units[:-1]))
    return Parts(" ".join(units[1:]), units[0], worth_a_look=True) if last == 0 else None


def order_shown_by(names: Iterable[str]) -> Order | None:
    """What surnames such as De Luca and D’Angelo show, if they all agree."""
    shown: set[Order] = set()
    for units in (_units(name) for name in names if "," not in name):
        if len(units) > 1 and opens_as_surname(units[0]):
            shown.add("surname-first")
        elif len(units) > 1 and opens_as_surname(units[-1]):
            shown.add("given-first")
    return shown.pop() if len(shown) == 1 else None


def opens_as_surname(text: str) -> bool:
    units = _units(text)
    return bool(units) and _has_particle(units[0]) and _plain(text.split()[0]) not in _ALSO_GIVEN_NAMES


def could_be_whole(text: str) -> bool:
    return len(_units(text)) > 1


def _by_capitals(words: list[str], order: Order | None) -> Parts | None:
    """As in "DE LUCA Maria Chiara", or "Maria Chiara DE LUCA"."""
    capitals = [
        word.isupper() and sum(map(str.isalpha, word)) > 1 and word not in _SUFFIXES for word in words
    ]
    count = sum(capitals)
    if not count or not any(sign.islower() for word in words for sign in word):
        return None
    if (
        all(capitals[:count])
        and order != "given-first"
        and not _PARTICLES.fullmatch(_plain(words[count - 1]))
    ):
        return Parts(" ".join(words[count:]), " ".join(words[:count]))
    if all(capitals[-count:]) and order != "surname-first":
        return Parts(" ".join(words[:-count]), " ".join(words[-count:]))
    return None


def _units(text: str) -> list[str]:
    """The words, with each particle joined to the word that it introduces."""
    words = text.split()
    if len(words) == 2 and _plain(words[0]) in _ALSO_GIVEN_NAMES:  # Li Wei, Ben Smith
        return words
    units: list[str] = []
    joining = False
    for word in words:
        if joining:
            units[-1] += " " + word
        else:
            units.append(word)
        joining = _PARTICLES.fullmatch(_plain(word)) is not None
    return units


def _has_particle(unit: str) -> bool:
    return " " in unit or _ELIDED.fullmatch(_plain(unit)) is not None


def _plain(word: str) -> str:
    return re.sub("[’‘`´ʼ]", "'", word.casefold())
