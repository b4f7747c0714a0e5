""" "Al massimo due" is the negation of "almeno tre". The number itself stays a word, with no arithmetic."""

import re
from collections.abc import Callable
from dataclasses import replace

from tutor.logic.formula import Exists, Formula, atoms, constants
from tutor.wording.reader.attempt import denied_if
from tutor.wording.reader.language import BE, Language, Unreadable, VerbGroup, joined
from tutor.wording.reader.phrases import Phrasebook, Saying


def _least(found: re.Match[str], language: Language) -> tuple[int, bool]:
    """As "at least so many", and whether that is denied."""
    number = language.numbers.get(found["number"].lower(), 1)
    return number + bool(found["most"] or found["over"]), bool(found["most"] or found["under"])


def bounded_subject(text: str, book: Phrasebook, read: Callable[[str], Formula]) -> Formula | None:
    """ "Almeno due soci votano", or "ci sono almeno due soci", as one statement."""
    language = book.language
    if not (found := language.bounded.search(text)) or found["link"] or language.counted.fullmatch(text):
        return None
    (least, is_denied), before = _least(found, language), text[: found.start()]
    if least < 2 or (before and not language.there_is.fullmatch(f"{before}x")):
        return None
    some = language.some[
        found["number"].lower() in language.numbers and language.numbers[found["number"].lower()] > 1
    ]
    said = read(f"{before}{some}{text[found.end() :]}")
    if not isinstance(said, Exists) or constants(said):
        raise Unreadable
    words = joined(text.split())
    words = words[0].lower() + words[1:]
    sides = (words, f"{language.is_false} {words}")[:: -1 if is_denied else 1]
    shape = re.sub(r"\W+", "_", repr(said))
    key = f"{least}: {' '.join(one.predicate for one in atoms(said))} {shape}"
    return denied_if(is_denied, book.event(key, Saying(*sides)))


def bounded_object(group: VerbGroup, term: str, book: Phrasebook) -> Formula | None:
    """Only where the question also has the phrase with "almeno"."""
    language, text = book.language, " ".join(group.rest)
    if group.lemma == BE or not (found := language.bounded.search(text)) or found["least"]:
        return None
    least, is_denied = _least(found, language)
    number = next((word for word, value in language.numbers.items() if value == least > 1), None)
    rest = f"{text[: found.start()]}{found['link'] or ''}{language.at_least} {number}{text[found.end() :]}"
    plain = replace(group, rest=tuple(rest.split()))
    if not number or book.key(plain) not in book.properties:
        return None
    return denied_if(is_denied != group.negated, book.atom(plain, term))
