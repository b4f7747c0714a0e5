"""The links between phrases that the language itself makes: "è acceso" and "è spento"."""

import re
from collections.abc import Iterator, Sequence
from itertools import permutations

from tutor.wording.reader.language import Language

_DENYING = ("in", "im", "il", "ir", "dis", "un")


def abilities(keys: Sequence[str], language: Language) -> Iterator[tuple[str, str]]:
    """Whoever does the first can do it."""
    return ((key, able) for key in keys if (able := f"{language.can} {key}") in keys)


def complements(keys: Sequence[str], language: Language) -> Iterator[tuple[str, str]]:
    """Each is the other's negation."""
    known = {(language.stem(one), language.stem(other)) for one, other in language.complements}
    for one, other in permutations(keys, 2):
        (first, *rest), (second, *same) = one.split(), other.split()
        if ((first, second) in known and rest == same and (not rest or first != "on")) or (
            first == "in" and rest and re.fullmatch(f"fuor (?:di |da )?{re.escape(' '.join(rest))}", other)
        ):
            yield one, other


def contraries(keys: Sequence[str], language: Language) -> Iterator[tuple[str, str]]:
    """They cannot both hold, though both may fail. With more words they could: "ha un figlio alto"."""
    known = {(language.stem(one), language.stem(other)) for one, other in language.contraries}
    for one, other in permutations(keys, 2):
        (*before, first), (*same, second) = one.split(), other.split()
        # A participle's prefix is seldom a denial: "formato", "informato".
        is_denied = (
            len(first) > 4 and second.removesuffix(first) in _DENYING and not first.endswith(("at", ":"))
        )
        if ((first, second) in known or is_denied) and before == same and before[-1:] in ([], ["in"]):
            yield one, other


def callings(keys: Sequence[str], language: Language) -> Iterator[tuple[str, str]]:
    """Each is the other: "è un medico" and "fa il medico"; "gioca a golf" and "è un giocatore di golf"."""

    def telling(words: Sequence[str]) -> list[str]:
        return [word for word in words if word not in language.prepositions]

    for doing, being in permutations(keys, 2) if language.noun_comes_first else ():
        (verb, *rest), (noun, *same) = doing.split(), being.split()
        is_its_doer = re.fullmatch(rf"{re.escape(verb[:-4])}(?:[ai]tor|ist)", noun) and verb.endswith("re:")
        is_what_it_has = (verb, noun) == ("avere:", "con") and rest == same
        if doing == f"fare: {being}" or is_what_it_has or (is_its_doer and telling(rest) == telling(same)):
            yield doing, being


def rewordings(keys: Sequence[str], language: Language) -> Iterator[tuple[str, str]]:
    """ "Va a piedi al mare" and "va al mare a piedi"."""

    def parts(key: str) -> list[str]:
        links = "|".join(set(language.prepositions.values()) - {"di", "of"})
        first, *others = re.split(rf" (?=(?:{links}) )", key)
        return [first, *sorted(others)]

    known: dict[tuple[str, ...], str] = {}
    for key in keys:
        if (first := known.setdefault(tuple(parts(key)), key)) != key:
            yield first, key
