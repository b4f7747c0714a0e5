"""Gives the reader's phrases the symbols and meanings of a working memory."""

from collections.abc import Mapping
from dataclasses import replace

from tutor.assistant.memory import Meaning, Memory, Statement
from tutor.assistant.wordbook import new_symbol
from tutor.logic.formula import (
    Atom,
    Formula,
    atoms,
    with_atoms,
)
from tutor.logic.names import name_key
from tutor.logic.printer import show
from tutor.logic.problem import Choice, show_choice
from tutor.wording.reader.phrases import PLACE, Phrasebook, Saying, without_settings

_TELLING_WORDS = 6


class Symbols:
    """A phrase that is never said of a variable becomes a whole statement: "the train is late".

    While a sentence is unread, what is said of a person stays a property, which that sentence may need.
    """

    def __init__(self, book: Phrasebook, formulas: list[Formula], *, is_complete: bool) -> None:
        self._book, self._taken = book, set[str]()
        parts = map(without_settings, atoms(*formulas))
        self._general = {
            one.predicate
            for one in parts
            if len(one.terms) > 1
            or one.terms[0][0] != "@"
            or (not is_complete and one.terms[0] in book.people)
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

    def formula(self, formula: Formula) -> Formula:
        return with_atoms(formula, self._atom)

    def _atom(self, atom: Atom) -> Atom:
        book, plain = self._book, without_settings(atom)
        marks, saying = atom.predicate.removeprefix(plain.predicate), book.sayings[plain.predicate]
        if plain.predicate in self._general:
            subject, terms, places = "", atom.terms, list("xy"[: len(plain.terms)])
            frame = " ".join(["x", "{}", *places[1:]])
        else:
            subject, terms, places = book.things[plain.terms[0]], atom.terms[1:], []
            saying, frame = book.facts.get(plain) or saying, f"{subject} {{}}".strip()
        for mark, place in zip(marks, "uv", strict=False):
            frame += f" {book.language.in_a_setting[mark == PLACE]} {place}"
            places.append(place)
        key = (atom.predicate, len(terms), subject)
        if key not in self._predicates:
            symbol = self._new(f"{subject} {saying.affirmed}", "property")
            self._predicates[key] = _meaning(
                f"{symbol}({', '.join(places)})" if places else symbol, frame, saying
            )
        return Atom(self._predicates[key].symbol.partition("(")[0], tuple(map(self._term, terms)))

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
