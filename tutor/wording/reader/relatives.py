"""A noun that comes before the clause whose object it is: "c’è un farmaco al quale tutti sono allergici"."""

from collections.abc import Callable

from tutor.logic.formula import Formula, atoms, constants, rename
from tutor.wording.reader.attempt import (
    GAP,
    Attempt,
    denied_if,
    every,
    some,
)
from tutor.wording.reader.language import Unreadable
from tutor.wording.reader.phrases import UNSAID, Phrasebook
from tutor.wording.reader.predicates import Predicates


class Relatives:
    def __init__(self, book: Phrasebook, attempt: Attempt, read: Callable[[str], Formula]) -> None:
        self._book, self._language, self._read = book, book.language, read
        self._predicates = Predicates(book, attempt)

    def read(self, text: str) -> Formula:
        """Raises Unreadable, unless the question has its verb with an object elsewhere."""
        language = self._language
        each = language.for_each.fullmatch(text)
        exists = language.there_is.fullmatch(each["rest"] if each else text)
        found = exists and not exists["might"] and language.object_first.fullmatch(exists["what"])
        if not exists or not found or set(found["clause"].split()) & set(language.conjunctions):
            raise Unreadable
        link = language.prepositions.get(found["link"] or "", "")
        said = self._read(f"{found['clause']} {link} {GAP}")
        related = {one.predicate for one in atoms(said) if "y" in one.terms}
        if not related & self._book.relations or (UNSAID in constants(said)) != bool(each):
            raise Unreadable
        is_denied = bool(exists["not"] or exists["no"])
        formula = denied_if(is_denied, some("y", self._predicates.kind(found["noun"].split(), "y"), said))
        if not each:
            return formula
        return every("x", self._predicates.kind(each["noun"].split(), "x"), rename(formula, {UNSAID: "x"}))
