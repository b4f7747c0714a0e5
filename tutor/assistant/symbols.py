"""Gives the reader's phrases the symbols and meanings of a working memory."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from tutor.assistant.memory import Meaning, Memory, Statement
from tutor.assistant.wordbook import new_symbol
from tutor.logic.formula import (
    And,
    Atom,
    Equal,
    Exists,
    ForAll,
    Formula,
    Not,
    Or,
    atoms,
    children,
    opposite,
)
from tutor.logic.names import name_key
from tutor.logic.printer import show
from tutor.logic.problem import Choice, show_choice
from tutor.wording.reader.phrases import Phrasebook, Saying

_TELLING_WORDS = 6


def with_atoms(formula: Formula, change: Callable[[Atom], Formula]) -> Formula:
    match formula:
        case Atom():
            return change(formula)
        case Equal():
            return formula
        case Not(body):
            changed = with_atoms(body, change)
            return opposite(changed) if isinstance(body, Atom) else Not(changed)
        case ForAll(variable, body) | Exists(variable, body):
            return type(formula)(variable, with_atoms(body, change))
        case And(parts) | Or(parts):
            return type(formula)(tuple(with_atoms(part, change) for part in parts))
    return type(formula)(*(with_atoms(part, change) for part in children(formula)))


class Symbols:
    """A phrase that is never said of a variable becomes a whole statement: "the train is late"."""

    def __init__(self, book: Phrasebook, formulas: list[Formula]) -> None:
        self._book, self._taken = book, set[str]()
        self._general = {
            atom.predicate
            for atom in atoms(*formulas)
            if len(atom.terms) > 1 or not atom.terms[0].startswith("@")
        }
        self._predicates: dict[tuple[object, ...], Meaning] = {}
        self._things: dict[str, Meaning] = {}

    def written(
        self, memory: Memory, choices: Mapping[str, Choice], granted: Mapping[Formula, str]
    ) -> Memory:
        """`granted` are further premises, which no sentence states, each with the reason for it."""
        formulas = {
            label: show_choice(claim and replace(claim, formula=with_atoms(claim.formula, self._atom)))
            for label, claim in choices.items()
        }
        more = [Statement(why, show(with_atoms(one, self._atom))) for one, why in granted.items()]
        memory = memory.read_as(formulas)
        return replace(
            memory,
            premises=(*memory.premises, *more),
            predicates=tuple(self._predicates.values()),
            objects=tuple(self._things.values()),
        )

    def _atom(self, atom: Atom) -> Atom:
        book = self._book
        if atom.predicate in self._general:
            key: tuple[object, ...] = (atom.predicate, len(atom.terms))
            saying, terms = book.sayings[atom.predicate], tuple(map(self._term, atom.terms))
            places, frame = ("(x)", "x {}") if len(terms) == 1 else ("(x, y)", "x {} y")
            named = saying.affirmed
        else:
            key, terms, places = (atom,), (), ""
            saying = book.facts.get(atom) or book.sayings[atom.predicate]
            frame = f"{book.things[atom.terms[0]]} {{}}".strip()
            named = frame.format(saying.affirmed)
        if key not in self._predicates:
            self._predicates[key] = _meaning(self._new(named, "property") + places, frame, saying)
        return Atom(self._predicates[key].symbol.partition("(")[0], terms)

    def _term(self, term: str) -> str:
        if not term.startswith("@"):
            return term
        if term not in self._things:
            words = self._book.things[term]
            self._things[term] = Meaning(self._new(words, "name"), words)
        return self._things[term].symbol

    def _new(self, words: str, kind: str) -> str:
        symbol = new_symbol(words, kind, self._taken, _TELLING_WORDS)
        self._taken.add(name_key(symbol))
        return symbol


def _meaning(symbol: str, frame: str, saying: Saying) -> Meaning:
    return Meaning(symbol, frame.format(saying.affirmed), saying.denied and frame.format(saying.denied))
