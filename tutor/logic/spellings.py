"""Reads the formulas of one problem together."""

from collections.abc import Iterable

from tutor.logic.formula import Formula, rename
from tutor.logic.names import name_key
from tutor.logic.parser import reading_of


class Spellings:
    """Gives each name of one problem one spelling: as it was declared, or else as it was first met."""

    def __init__(self, predicates: Iterable[str] = (), things: Iterable[str] = ()) -> None:
        self._predicates, self._things = _declared(predicates), _declared(things)

    def predicate(self, name: str) -> str:
        return _spelling(name, self._predicates)

    def thing(self, name: str) -> str:
        return _spelling(name, self._things)

    def formula(self, text: str, *, stored: bool = False) -> Formula:
        """Raises FormulaError."""
        read = reading_of(text, stored)
        predicates = {name: new for name in read.predicates if (new := self.predicate(name)) != name}
        things = {name: new for name in read.things if (new := self.thing(name)) != name}
        return rename(read.formula, things, predicates) if predicates or things else read.formula


def _declared(names: Iterable[str]) -> dict[str, list[str]]:
    """Names that are declared apart stay apart, as they do in a template."""
    spellings: dict[str, list[str]] = {}
    for name in names:
        spellings.setdefault(name_key(name), []).append(name)
    return spellings


def _spelling(name: str, known: dict[str, list[str]]) -> str:
    spellings = known.setdefault(name_key(name), [name])
    return name if name in spellings else spellings[0]
