"""When or where a whole clause holds: "always", "at least once", "in every school".

Each atom of the clause takes the setting as a last term, and a mark on its key to say so.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress

from tutor.logic.formula import Atom, Exists, ForAll, Formula, Not, atoms, subformulas, with_atoms
from tutor.wording.reader.attempt import (
    Attempt,
    denied_if,
    every,
    some,
)
from tutor.wording.reader.language import Quantity, Unreadable, Words
from tutor.wording.reader.phrases import COMPARED, OCCASION, PLACE, Phrasebook
from tutor.wording.reader.predicates import Predicates

_VARIABLES = "zw"
_LONGEST_NOUN = 4


def has_a_quantifier(formula: Formula) -> bool:
    return any(isinstance(part, ForAll | Exists) for part in subformulas(formula))


class Settings:
    def __init__(self, book: Phrasebook, attempt: Attempt, read: Callable[[str], Formula]) -> None:
        self._language, self._read, self._predicates = book.language, read, Predicates(book, attempt)
        self._open: list[str] = []

    def around(self, text: str) -> Formula | None:
        """None where the sentence has no setting that can be read."""
        for quantity, noun, clause, is_in_front in self._found(text):
            with suppress(Unreadable):
                return self._within(quantity, noun, clause, is_in_front)
        return None

    def at_all_times(self, rule: Formula) -> Formula:
        """A rule, in a question that also speaks of occasions."""
        if self._open or has_a_quantifier(rule):
            return rule
        return ForAll(_VARIABLES[0], _set(rule, OCCASION, _VARIABLES[0]))

    def _found(self, text: str) -> Iterator[tuple[Quantity, Words, str, bool]]:
        language = self._language
        if (exists := language.there_is.fullmatch(text)) and not exists["might"]:
            noun, *clause = language.in_which.split(exists["what"], maxsplit=1)
            if clause:
                is_a_time = language.an_occasion.fullmatch(noun)
                yield (
                    "no" if exists["not"] or exists["no"] else "some",
                    [] if is_a_time else noun.split(),
                    clause[0],
                    True,
                )
        for words, quantity in language.places:
            if found := words.match(text):
                rest = text[found.end() :].split()
                for ends in range(min(_LONGEST_NOUN, len(rest) - 1), 0, -1):
                    if (
                        language.opens_a_clause.match(" ".join(rest[ends:]))
                        and rest[ends - 1] not in language.prepositions
                    ):
                        yield quantity, rest[:ends], " ".join(rest[ends:]), True
        for words, quantity in language.occasions:
            if found := words.search(text):
                before, after = text[: found.start()].split(), text[found.end() :].split()
                noun = found.groupdict().get("noun") or ""
                if (settled := self._beside_a_negation(quantity, before)) is not None:
                    clause_words = [word for word in before if word != language.negation] + after
                    yield settled, noun.split(), " ".join(clause_words), not before

    def _beside_a_negation(self, quantity: Quantity, before: Words) -> Quantity | None:
        """ "Non arriva sempre" denies the "always", and "non arriva mai" denies once."""
        language = self._language
        if language.negation not in before:
            return quantity
        if before.count(language.negation) > 1 or quantity == "some":
            return None
        return "not-all" if quantity == "all" else "no" if language.has_negative_concord else None

    def _within(self, quantity: Quantity, noun: Words, clause: str, is_in_front: bool) -> Formula:
        if len(self._open) == len(_VARIABLES):
            raise Unreadable
        self._open.append(variable := _VARIABLES[len(self._open)])
        try:
            said = self._read(clause)
        finally:
            self._open.pop()
        # From the middle of "ogni gatto dorme a volte", or of two clauses, its reach cannot be told.
        if not is_in_front and not isinstance(said.body if isinstance(said, Not) else said, Atom):
            raise Unreadable
        kind = self._predicates.kind(noun, variable) if noun else None
        said = _set(said, PLACE if noun else OCCASION, variable)
        quantified = (every if quantity in ("all", "not-all") else some)(variable, kind, said)
        return denied_if(quantity in ("no", "not-all"), quantified)


def _set(formula: Formula, mark: str, variable: str) -> Formula:
    if any(one.predicate.startswith(COMPARED) for one in atoms(formula)):
        raise Unreadable
    return with_atoms(formula, lambda atom: Atom(atom.predicate + mark, (*atom.terms, variable)))
