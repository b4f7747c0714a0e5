"""When two spellings are one name."""

from collections.abc import Iterable
from functools import lru_cache

from tutor.logic.formula import Atom, Formula, constants, rename, subformulas


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    """Letter case counts only in a name of one letter: textbooks set `A` beside `a`.

    A last dot never counts, since it cannot be told from the full stop after a formula.
    """
    name = name.rstrip(".")
    return name.lower() if sum(map(str.isalpha, name)) > 1 else name


class Spellings:
    """Gives each name of one problem one spelling: as it was declared, or else as it was first met."""

    def __init__(self, predicates: Iterable[str] = (), things: Iterable[str] = ()) -> None:
        self._predicates, self._things = _declared(predicates), _declared(things)

    def predicate(self, name: str) -> str:
        return _spelling(name, self._predicates)

    def thing(self, name: str) -> str:
        return _spelling(name, self._things)

    def unified(self, formula: Formula) -> Formula:
        used = (part.predicate for part in subformulas(formula) if isinstance(part, Atom))
        predicates = {name: new for name in used if (new := self.predicate(name)) != name}
        things = {name: new for name in constants(formula) if (new := self.thing(name)) != name}
        return rename(formula, things, predicates) if predicates or things else formula


def _declared(names: Iterable[str]) -> dict[str, list[str]]:
    """Names that are declared apart stay apart, as they do in a template."""
    spellings: dict[str, list[str]] = {}
    for name in names:
        spellings.setdefault(name_key(name), []).append(name)
    return spellings


def _spelling(name: str, known: dict[str, list[str]]) -> str:
    spellings = known.setdefault(name_key(name), [name])
    return name if name in spellings else spellings[0]
