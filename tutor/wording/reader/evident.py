"""The links between a question's phrases that nobody need be asked about."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import permutations, product

from tutor.logic.formula import Atom, ForAll, Formula, Implies, Not, atoms, constants
from tutor.wording.reader.meanings import abilities, callings, complements, rewordings
from tutor.wording.reader.phrases import SETTINGS, Phrasebook

Pair = tuple[str, str]  # the second gives way to the first
_OWNED = ("mio", "mia", "suo", "sua", "questo", "questa", "quest’")


def properties(formulas: Iterable[Formula]) -> list[str]:
    return list(dict.fromkeys(one.predicate for one in atoms(*formulas) if len(one.terms) == 1))


def places_of(formulas: Mapping[str, Formula]) -> dict[str, set[str]]:
    """The labels of the sentences that have each phrase and each thing."""
    places: dict[str, set[str]] = {}
    for label, formula in formulas.items():
        for key in (*(atom.predicate for atom in atoms(formula)), *constants(formula)):
            places.setdefault(key, set()).add(label)
    return places


def kinds_of_things(formulas: Collection[Formula], book: Phrasebook) -> Iterator[Atom]:
    """ "Il bagaglio di Ada" is a "bagaglio"."""
    language, kinds = book.language, book.nouns & set(properties(formulas))
    for term in constants(*formulas) if language.noun_comes_first else ():
        head, *rest = term[1:].split() or [""]
        is_of_something = rest and term not in book.people and language.prepositions.get(rest[0]) == "di"
        if is_of_something and language.stem(head) in kinds:
            yield Atom(language.stem(head), (term,))


class Evident:
    def __init__(self, book: Phrasebook, formulas: Mapping[str, Formula], premises: Collection[str]) -> None:
        self._book, self._language, self._formulas = book, book.language, list(formulas.values())
        self._premises = [one for label, one in formulas.items() if label in premises]
        self._keys, self._places = properties(self._formulas), places_of(formulas)
        self._things = constants(*self._formulas)

    def opposite(self) -> Iterator[Pair]:
        return complements(self._keys, self._language)

    def same(self, speaker: str, hearer: str) -> Iterator[Pair]:
        yield from callings(self._keys, self._language)
        yield from rewordings(self._keys, self._language)
        yield from self._partitives()
        for done, able in abilities(self._keys, self._language):
            # What is needed for doing a thing is needed for being able to.
            if done in _only_in_conditions(self._premises) and able not in properties(self._premises):
                yield done, able
        for person, who in (("speaker", speaker), ("hearer", hearer)):
            pronoun = {str(one): word for one, word in self._language.speakers.items()}.get(person)
            if who and pronoun and (name := f"@{who.lower()}") in self._things:
                yield name, f"@{pronoun.lower()}"
        if self._language.noun_comes_first:
            yield from self._in_a_quotation(speaker)
            yield from self._shortened_things()
            yield from self._owned_things()

    def _partitives(self) -> Iterator[Pair]:
        """ "Rileva del fumo" is "rileva fumo", but "chiede del medico" is not "chiede il medico"."""
        for key in self._keys:
            if (bare := key.replace(": di ", ": ", 1)) != key and bare in self._keys:
                noun = self._book.sayings[bare.rstrip(SETTINGS)].affirmed.split()[1:]
                if noun[0].islower() and not re.match(r"(?:il|l[oae]|i|gli|un[oa]?)$|(?:l|un)’", noun[0]):
                    yield key, bare

    def _in_a_quotation(self, speaker: str) -> Iterator[Pair]:
        """ "I miei nipoti" are the speaker's."""
        language = self._language
        for key in self._keys if speaker else ():
            if (noun := key.removeprefix(f"{language.stem('mio')} ")) != key:
                owned = (f"{noun} di {one}" for one in (speaker.lower(), language.stem(speaker)))
                yield from ((one, key) for one in owned if one in self._keys)

    def _shortened_things(self) -> Iterator[Pair]:
        """ "Il semaforo del cantiere", and later "il semaforo"."""
        for at, short in enumerate(self._things):
            longer = [one for one in self._things if one.startswith(f"{short} ")]
            is_new = short in self._book.people or not set(longer) <= set(self._things[:at])
            is_clear = len(longer) == 1 and not is_new and not self._book.is_one_of_two(short[1:])
            if is_clear and not self._places[short] & self._places[longer[0]]:
                yield longer[0], short

    def _owned_things(self) -> Iterator[Pair]:
        """ "Sua moglie" is "la moglie di Ugo", where there is no other wife, and nobody but Ugo."""
        for owned in self._things:
            whose, _, noun = owned[1:].partition(" ")
            others = [one for one in self._things if one != owned and noun in one[1:].split()]
            if whose not in _OWNED or len(others) != 1 or self._places[owned] & self._places[others[0]]:
                continue
            owners = [f"@{noun} di {name.lower()}" for name in self._book.names]
            is_pointed_at = whose.startswith("que") and others[0].startswith(f"@{noun} ")
            if others == [f"@{noun}"] or is_pointed_at or (whose.startswith("su") and others == owners):
                yield others[0], owned

    def restated(self) -> Iterator[tuple[Atom, Formula]]:
        """ "La valvola è aperta" is "la valvola si apre"; "il ponte è riparato" is "ripariamo il ponte"."""
        language, book = self._language, self._book
        facts = dict.fromkeys(one for one in atoms(*self._formulas) if len(one.terms) == 1)
        things = (one for one in facts if one.terms[0].startswith("@") and one.terms[0] not in book.people)
        undone = {
            language.stem(one): other for both in language.complements for one, other in permutations(both)
        }
        for state, deed in product(things, facts):
            (word, *rest), (verb, *same) = state.predicate.split(), deed.predicate.split()
            is_by_itself = deed.terms == state.terms and rest == same and self._is_reflexive(deed)
            if is_by_itself and f"{language.participle(undone.get(word, ''))}:" == verb:
                yield state, Not(deed)
            elif f"{language.participle(f'{word}o')}:" != verb:
                continue
            elif is_by_itself:
                yield state, deed
            elif self._is_ours(deed) and same == [*map(language.stem, state.terms[0][1:].split()), *rest]:
                yield deed, state

    def _is_reflexive(self, deed: Atom) -> bool:
        return self._book.sayings[deed.predicate.rstrip(SETTINGS)].affirmed.startswith("si ")

    def _is_ours(self, deed: Atom) -> bool:
        doers = {one.terms[0] for one in atoms(*self._formulas) if one.predicate == deed.predicate}
        return doers == {f"@{self._language.speakers['speakers'].lower()}"}


def _only_in_conditions(premises: Iterable[Formula]) -> set[str]:
    """The phrases that are all of a rule's condition, and nowhere else."""
    conditions, others = set[str](), set[str]()
    for formula in premises:
        match formula.body.body if isinstance(formula, Not) and isinstance(formula.body, Not) else formula:
            case Implies(Atom(key, _), said) | ForAll(_, Implies(Atom(key, _), said)):
                conditions.add(key)
                others.update(properties([said]))
            case _:
                others.update(properties([formula]))
    return conditions - others
