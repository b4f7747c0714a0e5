"""Finds the phrases, things and clauses of a question that have one gist, or cut another short."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import TypeVar

from tutor.logic.formula import Atom, Formula, atoms, constants, with_atoms
from tutor.wording.reader.gists import DOER, Gist, Gists
from tutor.wording.reader.phrases import NOBODY, SETTINGS, Phrasebook

_One = TypeVar("_One")


class Matching:
    """Each gives way to the first of its kind, so that the text's own words are the ones said back."""

    def __init__(
        self, book: Phrasebook, formulas: Mapping[str, Formula], given: Collection[str], *, shortens: bool
    ) -> None:
        self._book, self._gists, self._shortens = book, Gists(book), shortens
        self._formulas = dict(sorted(formulas.items(), key=lambda one: one[0] not in given))
        self._given = given
        self._things: dict[str, str] = {}
        self._keys: dict[tuple[str, int], tuple[str, int]] = {}
        self._clauses: dict[Atom, Atom] = {}
        if book.language.noun_comes_first:
            self._things = self._of_things()
            self._keys = self._of_keys()
            self._clauses = self._of_clauses()

    def matched(self, formula: Formula) -> Formula:
        return with_atoms(formula, self._atom)

    def _atom(self, atom: Atom) -> Atom:
        key, count = self._shape(atom)
        same = self._keys.get((key, count), (key, count))[0] + atom.predicate.removeprefix(key)
        atom = Atom(same, tuple(self._things.get(term, term) for term in atom.terms))
        return self._clauses.get(atom, atom)

    def _shape(self, atom: Atom) -> tuple[str, int]:
        key = atom.predicate.rstrip(SETTINGS)
        return key, len(atom.terms) - len(atom.predicate) + len(key)

    def _places(self, found_in: Callable[[Formula], Sequence[_One]]) -> dict[_One, set[str]]:
        places: dict[_One, set[str]] = {}
        for label, formula in self._formulas.items():
            for one in found_in(self.matched(formula)):
                places.setdefault(one, set()).add(label)
        return places

    def _of_things(self) -> dict[str, str]:
        book = self._book
        places = self._places(lambda one: [term for term in constants(one) if term != NOBODY])
        gists = {
            term: Gist("", (self._gists.part(book.language.tokens(book.things[term]), DOER),))
            for term in places
            if term not in book.people and term in book.things and self._shortens
        }
        return self._linked(gists, places)

    def _of_keys(self) -> dict[tuple[str, int], tuple[str, int]]:
        groups = self._book.groups
        places = self._places(lambda one: list(map(self._shape, atoms(one))))
        gists = {
            (key, count): self._gists.of([f"§{count}"], groups[key]) for key, count in places if key in groups
        }
        return self._linked(gists, places)

    def _of_clauses(self) -> dict[Atom, Atom]:
        book, places = self._book, self._places(atoms)
        gists = {
            one: self._gists.of(book.language.tokens(book.things[one.terms[0]]), book.groups[one.predicate])
            for one in places
            if len(one.terms) == 1 and one.terms[0] in book.things and one.predicate in book.groups
        }
        found = self._linked(gists, places)
        lacking = (one for one in gists if one.terms == (NOBODY,) and book.skims and one not in found)
        for atom in (one for one in lacking if book.groups[one.predicate].lemma not in book.language.weather):
            # A clause with no subject has that of the only clause with its other words.
            doers = {
                found.get(other, other)
                for other, gist in gists.items()
                if other.terms != (NOBODY,)
                and not places[other].isdisjoint(self._given)
                and (other.predicate == atom.predicate or gist.without_its_doer.core == gists[atom].core)
            }
            if len(doers) == 1:
                found[atom] = doers.pop()
        return {one: found.get(other, other) for one, other in found.items()}

    def _linked(self, gists: Mapping[_One, Gist], places: Mapping[_One, set[str]]) -> dict[_One, _One]:
        firsts: dict[tuple[object, ...], _One] = {}
        same = {one: firsts.setdefault(gist.core, one) for one, gist in gists.items()}
        stated = [one for one in firsts.values() if not places[one].isdisjoint(self._given)]
        whole: dict[_One, _One] = {}
        for short in firsts.values() if self._shortens else ():
            longer = [
                one
                for one in stated
                if one != short
                and self._gists.cuts_short(gists[short], gists[one], freely=short not in stated)
            ]
            if len(longer) == 1 and not places[short] & places[longer[0]]:
                whole[short] = longer[0]
        return {one: found for one, first in same.items() if (found := whole.get(first, first)) != one}
