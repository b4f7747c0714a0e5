"""The spellings of one class: 5A, 5 a, 5^A, 5ª A, V A and Quinta A. And its names from year to year."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import count

from tutor.model.names import MAX_NAME_LENGTH

_YEARS = {
    word: str(year)
    for words in ("i ii iii iv v", "prima seconda terza quarta quinta")
    for year, word in enumerate(words.split(), 1)
}
_MARK = "[ªºᵃ°^]"
_LETTERS = r"(?:[A-Z]{1,3}|[a-z])(?![^\W_])"  # and so not the "nd" of "2nd year"
_YEAR_AND_SECTION = re.compile(
    r"(?i:classe? ?|cl\. ?)?(?:"
    # The a of "5a B" is the ordinal's, and that of "5a" the section.
    rf"(?P<figure>[1-9]|1[0-3])(?: ?{_MARK}|a(?= (?:{_LETTERS}(?<=[A-Z])|(?i:sez))))?"
    r"|(?P<word>(?i:prima|seconda|terza|quarta|quinta))\b"
    # Joined to more than one letter, a Roman numeral would be found in INF and VIP.
    rf"|(?P<roman>(?i:I{{1,3}}|IV|V))(?:{_MARK}|\b|(?=[A-HL-U]\b)(?<=[IV]))"
    rf")[ ./_-]*(?i:sezione ?|sez\b\.? ?)?(?P<section>{_LETTERS})(?P<rest>.*)"
)
_LAST_YEAR = 5  # of an Italian secondary school
_IN_A_YEAR = re.compile(r"[1-5](?=[A-Z]|$)")
_ARCHIVED = re.compile(r".* \(([0-9]{4})(?:\.[0-9]+)?\)")


@dataclass(frozen=True)
class Move:
    """A whole class takes another name."""

    before: str
    after: str
    archives: bool = False


@lru_cache(maxsize=4096)
def standard_class(written: str) -> str:
    """A year and a section are written 5A. What follows them, and any other name, is left as it is."""
    text = " ".join(written.split())
    if not (found := _YEAR_AND_SECTION.fullmatch(text)):
        return text
    year = found["figure"] or _YEARS[(found["word"] or found["roman"]).lower()]
    return year + found["section"].upper() + found["rest"]


@lru_cache(maxsize=4096)
def class_key(name: str | None) -> str:
    """Equal for the spellings of one class, and empty for none. 1.2 is not 12, nor is B1+ B1."""
    text = standard_class(name or "").casefold()
    bare = "".join(sign for sign in unicodedata.normalize("NFD", text) if not unicodedata.combining(sign))
    spaced = re.sub(r"(?:[^\w+]|[_ªº])+", " ", bare)
    return re.sub(r"(?<!\d) | (?!\d)", "", spaced) or text


def same_class(one: str | None, other: str | None) -> bool:
    return class_key(one) == class_key(other)


def spellings(names: Iterable[str | None]) -> dict[str, str]:
    """How to show each class, by its key: in its commonest spelling, and the same on every computer."""
    counts = Counter(standard_class(name) for name in names if name)
    chosen: dict[str, str] = {}
    for name in sorted(counts, key=lambda name: (-counts[name], name)):
        chosen.setdefault(class_key(name), name)
    return chosen


def next_year(name: str) -> str | None:
    """None in the last year, and for a name that does not tell the year."""
    return f"{int(name[0]) + 1}{name[1:]}" if _IN_A_YEAR.match(name) and int(name[0]) < _LAST_YEAR else None


def is_in_the_last_year(name: str) -> bool:
    return bool(_IN_A_YEAR.match(name)) and int(name[0]) == _LAST_YEAR


def archive_names(name: str, year: int) -> Iterator[str]:
    """5A (2026), and then 5A (2026.2) in case that one is taken."""
    for number in count(1):
        ending = f" ({year})" if number == 1 else f" ({year}.{number})"
        yield name[: MAX_NAME_LENGTH - len(ending)].rstrip() + ending


def year_of_archive(name: str) -> int | None:
    return int(found[1]) if (found := _ARCHIVED.fullmatch(name)) else None
