"""What a cell appears to hold."""

import re
import unicodedata
from collections.abc import Iterable

from tutor.model.classes import class_key, standard_class

# 5A, 5 A, 5^A, 5ª B, 3BLS, 4-C, 5A LICEO SCIENTIFICO, V B
_CLASS = re.compile(
    r"(?:[1-9]|1[0-3])(?:[ªº°^]|a(?= ))?[ ./-]?[A-Za-z]{1,5}\d?(?:[ _-]+[A-Za-z(].*)?"
    r"|(?:I{1,3}|IV|V)[ ^°ª]+[A-Z]{1,3}"
)
_SHORT_CLASS = r"[1-5][ªº°^]? ?[A-Z]{1,4}|[1-5][ªº°^]? ?[a-z]|(?:I{1,3}|IV|V)[ªº°^]? [A-Z]"
_STANDARD_CLASS = re.compile(r"\d{1,2}[A-Z]{1,3}")
# Not the "2 e" of "Trimestri 2 e 3".
_CLASS_IN_SHEET_NAME = re.compile(rf"(?<![\w/-])(?!\d [a-z])(?:{_SHORT_CLASS})(?![^\W_])")
_CLASS_AFTER_NAME = re.compile(rf"(.*[^\W\d_]['’.]?)[ ,;(–-]+({_SHORT_CLASS})\)?")
_CLASS_IN_TITLE = re.compile(
    r"\b(?i:classe|class)\b[ :]*(\d{1,2}[ªº°^a]?|(?:I{1,3}|IV|V)\b"
    r"|(?i:prima|seconda|terza|quarta|quinta)\b)[ :]*"
    r"(?:(?i:sezione|sez\.?)[ :]*)?([A-Z]{1,4}|[a-z])\b"
)
_COURSE = re.compile(
    r"(?i:liceo|scien|classic|linguist|artist|musical|sportiv|umane|tecnic|profess|inform|elettr|meccan|"
    r"chimic|turis|econom|grafic|agrar|alberg|serale)|[ _-][A-Z]{2,4}$"
)
_LIST_MARK = re.compile(r"\d{1,4}(?: ?[.)°–-] ?| )(?=[^\W\d_])|[•·*–-] ")
_NUMBER = re.compile(r"[\d .,:/()°–-]+")
_PRIVATE = re.compile(
    r"\d{1,4}[/.-]\d{1,2}[/.-]\d{2,4}|\d:\d\d|\b[A-Za-z]{6}\d\d[A-Za-z]\d\d[A-Za-z]\w{3}[A-Za-z]\b|\w@[\w-]+\.\w"
)
_SPREADSHEET_ERROR = re.compile(r"#[A-Z/0]+[!?]?")
_NAME_SIGNS = frozenset(" '’‘`´ʼ.,-‐‑–·\u200c\u200d")


def is_class(text: str) -> bool:
    """Only the usual forms. Under the heading "Classe", any other is accepted too."""
    if _CLASS.fullmatch(text) is None:
        # "Quinta A" and "5 sez. A"; but Ia, Vu and "Prima Ada" may be people.
        worded = " " in text and (not text[-2:].isalpha() or any(map(str.isdigit, text)))
        return worded and _STANDARD_CLASS.fullmatch(standard_class(text)) is not None
    return not re.match(r"\d+[ .-]+(?:[A-Za-z][a-z]|[A-Z]{2,} )", text)  # "1 Rossi Anna" is a numbered name


def is_number(text: str) -> bool:
    return _NUMBER.fullmatch(text) is not None


def is_name(text: str) -> bool:
    return any(sign.isalpha() for sign in text) and all(
        sign in _NAME_SIGNS or unicodedata.category(sign)[0] in "LM" for sign in text
    )


def is_spreadsheet_error(text: str) -> bool:
    return _SPREADSHEET_ERROR.fullmatch(text) is not None


def holds_other_data(text: str) -> bool:
    """A date, a time, a tax code or an e-mail address, which must not be stored as part of a name."""
    return _PRIVATE.search(text) is not None


def without_other_data(text: str) -> str:
    return (
        " ".join(word for word in text.split() if not holds_other_data(word)).strip(" ,-–")
        if holds_other_data(text)
        else text
    )


def without_list_mark(text: str) -> str:
    mark = _LIST_MARK.match(text)
    return text[mark.end() :] if mark else text


def split_off_class(text: str) -> tuple[str, str]:
    """The name and the class in "Anna Neri 5A"."""
    found = _CLASS_AFTER_NAME.fullmatch(text)
    return (found[1], found[2]) if found else (text, "")


def class_in_title(title: str) -> str:
    """Empty unless the title names exactly one class."""
    if re.fullmatch(_SHORT_CLASS, title) or (is_class(title) and title[0].isalpha()):
        return title
    found = _CLASS_IN_TITLE.findall(title)
    if len(found) != 1 or re.search(rf"\b(?:{_SHORT_CLASS})\b", _CLASS_IN_TITLE.sub("", title)):
        return ""
    return class_with_section(*found[0])


def class_in_sheet_name(name: str | None) -> str:
    """A sheet's name is short, so "5A Scientifico" needs no word for class."""
    if titled := class_in_title(name or ""):
        return titled
    found = _CLASS_IN_SHEET_NAME.findall(name or "")
    return str(found[0]) if len(found) == 1 else ""


def names_a_course(sheet: str) -> bool:
    """As "5A Scientifico" does, and "5A voti" does not."""
    return is_class(sheet) and _COURSE.search(sheet) is not None


def class_among(texts: Iterable[str]) -> str:
    """Empty unless exactly one class is among them."""
    found = {class_key(text): text for text in texts if is_class(text)}
    return found.popitem()[1] if len(found) == 1 else ""


def class_in_group(text: str) -> str:
    """As in Moodle's groups, "5A, Recupero", and Google's units, "/Studenti/5A"."""
    if not re.search("[,;]|^/", text):
        return text
    return class_among(part.strip() for part in re.split("[,;/]", text))


def class_with_section(year: str, section: str) -> str:
    if not year or not section:
        return year or section
    if re.fullmatch(r"\d+[ªº°^]?", year):
        return year + section
    if is_class(year) and year.casefold().endswith(section.casefold()):
        return year
    return f"{year} {section}"
