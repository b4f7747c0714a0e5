"""Finds the surname in a name that is written in one cell."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from tutor.rosters.given_names import is_given_name
from tutor.rosters.model import Order

_PARTICLES = re.compile(
    "d[aeiou]|d[ae]l|d[ae]ll[aeo]|d[ae]gli|dei|de'|d'|d[ae]ll'|l[aeio]|las|los|dos|das|"
    "el|al|ben|bin|ibn|abu|abou|ait|van|von|der|den|ter|mc|mac|san"
)
_ELIDED = re.compile(r"(?:d|d[ae]ll|o|l|sant)'\w.+")
_ALSO_GIVEN_NAMES = frozenset({"ben", "al", "bin", "abu", "abou", "mac", "san", "li", "le", "do", "du"})
_SUFFIXES = frozenset({"II", "III", "IV", "JR", "JR."})


@dataclass(frozen=True)
class Parts:
    given: str
    surname: str
    guessed: bool = False  # it could be divided elsewhere


def split(text: str, order: Order | None) -> Parts | None:
    """None where there is nothing to go on. With no order, only a comma or capitals tell."""
    if "," in text:
        surname, _, given = (part.strip() for part in text.partition(","))
        return Parts(given, surname) if given and surname and "," not in given else None
    if parts := _by_capitals(text.split(), order):
        return parts
    units = _units(text)
    if order is None or len(units) < 2:
        return None
    return _given_first(units) if order == "given-first" else _surname_first(units)


def _given_first(units: list[str]) -> Parts:
    """The surname begins at the first word that is no given name."""
    last = len(units) - 1
    start = next((at for at in range(1, last) if not is_given_name(units[at])), last)
    guessed = (start < last or not _has_particle(units[last])) and last > 1
    return Parts(
        " ".join(units[:start]), " ".join(units[start:]), guessed or _shows(units) == "surname-first"
    )


def _surname_first(units: list[str]) -> Parts | None:
    """The surname ends before the first given name, or else with its particle."""
    last = len(units) - 1
    if last == 1 or _has_particle(units[last - 1]):
        return Parts(units[last], " ".join(units[:last]), _shows(units) == "given-first")
    start = next((at for at in range(1, last + 1) if is_given_name(units[at])), None)
    if start is None and not _has_particle(units[0]):
        return None
    return Parts(" ".join(units[start or 1 :]), " ".join(units[: start or 1]), guessed=True)


def order_shown_by(names: Sequence[str]) -> Order | None:
    """What surnames such as De Luca and D’Angelo show, if they all agree; or else, the given names."""
    divisible = [units for name in names if "," not in name and len(units := _units(name)) > 1]
    shown: set[Order] = set()
    for units in divisible:
        if opens_as_surname(units[0]):
            shown.add("surname-first")
        elif opens_as_surname(units[-1]):
            shown.add("given-first")
    return shown.pop() if len(shown) == 1 else order_of_given_names(divisible)


def order_of_given_names(names: Sequence[Sequence[str]]) -> Order | None:
    """One name is not enough, since Simone and Rosa are surnames too."""
    votes = Counter(order for units in names if (order := _shows(units)))
    return next(
        (order for order, count in votes.items() if count > 1 and 4 * count >= 3 * votes.total()), None
    )


def _shows(units: Sequence[str]) -> Order | None:
    first, last = is_given_name(units[0]), is_given_name(units[-1])
    return None if first == last else "given-first" if first else "surname-first"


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
