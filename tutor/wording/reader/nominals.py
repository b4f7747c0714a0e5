"""A noun that stands for a statement of the same question: "l’arrivo del pezzo" for "il pezzo arriva"."""

from itertools import pairwise

from tutor.logic.formula import Atom
from tutor.wording.reader.language import Words
from tutor.wording.reader.phrases import COMPARED, Phrasebook

_LONGEST = 8
_ENDINGS = (
    "",
    "ament",
    "iment",
    "azion",
    "izion",
    "zion",
    "ion",
    "ur",
    "atur",
    "enz",
    "anz",
    "at",
    "it",
    "t",
)
_BARE_VERBS = ("avere:", "there:")
_IRREGULAR = {"apertur": "aprire:", "introduzion": "introdott", "vittor": "vincere:", "piogg": "piovere:"}


def _names(noun: str, word: str) -> bool:
    """Both are stems, but for a verb, which ends in a colon."""
    if noun == word or _IRREGULAR.get(noun) == word:
        return True
    root = word[:-4] if word.endswith(":") else word.removesuffix("ent").removesuffix("at").removesuffix("it")
    return noun.startswith(root) and len(root) > 2 and noun.removeprefix(root) in _ENDINGS


def as_a_statement(said: Words, book: Phrasebook) -> Atom | None:
    """Only if the two have the same words, one for one. The subject may be left out, if there is no other."""
    language = book.language
    if said[0].lower() not in language.definite or not 1 < len(said) <= _LONGEST:
        return None
    if any(language.is_auxiliary(word) or word.lower() in language.loaded for word in said):
        return None
    # "Il cane morde il postino" has the words of "il postino morde il cane".
    if any(word in language.articles or language.prepositions.get(word, "di") != "di" for word in said[1:]):
        return None
    if any(
        word.istitle() and len(word) > 1 and before not in language.prepositions
        for before, word in pairwise(said)
    ):
        return None
    nouns = [language.stem(word) for word in said if not language.is_function_word(word)]
    found = set()
    for atom in book.particulars:
        words = [
            word for word in atom.predicate.split() if word not in (*language.prepositions, *_BARE_VERBS)
        ]
        subject = [
            language.stem(word) for word in atom.terms[0][1:].split() if not language.is_function_word(word)
        ]
        if nouns[:1] == subject[:1]:  # "il cane morde" is a clause
            continue
        for needed in [words + subject] if atom.terms[0] in book.people else [words, words + subject]:
            is_whole = len(needed) == len(nouns) > 0 and not atom.predicate.startswith(COMPARED)
            if is_whole and all(any(_names(noun, word) for noun in nouns) for word in needed):
                found.add(atom)
    return found.pop() if len(found) == 1 else None
