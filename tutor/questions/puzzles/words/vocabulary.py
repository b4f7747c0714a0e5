"""The words of the tables in i18n/lexicon/words, and how each is put into a sentence.

A word is written "il sarto/a tailor", with its articles, or once if the languages agree. A plus ends an
English plural. What has neither an Italian article nor a capital is not a noun, and is quoted in a sentence.
"""

import re
from dataclasses import dataclass
from typing import TypeVar, cast

from tutor.base.bundled import bundled
from tutor.base.entry import Entry, from_json
from tutor.questions.kit.words import Words

E = TypeVar("E", bound=Entry)

_ARTICLES = {"it": re.compile("(?:il|lo|la|i|gli|le) |l’|"), "en": re.compile("(?:an?|the) |")}
_FUSED = {"il ": "l ", "lo ": "llo ", "la ": "lla ", "l’": "ll’", "i ": "i ", "gli ": "gli ", "le ": "lle "}
_STEMS = {"di": "de", "da": "da"}
_READ: dict[str, Entry] = {}


def table(name: str, shape: type[E]) -> E:
    if name not in _READ:
        _READ[name] = from_json(shape, (bundled("i18n") / "lexicon" / "words" / f"{name}.json").read_bytes())
    return cast(E, _READ[name])


def written(entry: str, lang: str) -> str:
    return entry.split("/")[0 if lang == "it" else -1].removesuffix("+")


def bare(entry: str, lang: str) -> str:
    return _ARTICLES[lang].sub("", written(entry, lang), count=1)


def spellings(*entries: str) -> set[str]:
    """In every language, since a question must be fair in all of them."""
    return {f"{lang}:{bare(entry, lang).lower()}" for entry in entries for lang in _ARTICLES}


def all_differ(*entries: str) -> bool:
    return len(spellings(*entries)) == len(_ARTICLES) * len(entries)


def is_a_noun(entry: str) -> bool:
    return entry[0].isupper() or bare(entry, "it") != written(entry, "it")


def opening(sentence: str) -> str:
    """With a capital, which may come after a quotation mark."""
    return re.sub(r"\w", lambda first: first[0].upper(), sentence, count=1)


@dataclass(frozen=True)
class Said:
    """In a message, `{a}` is "il sarto"; also `{a:di}`, `{a:da}`, `{a:bare}`, `{a:quoted}`, `{a:è|sono}`."""

    entry: str
    words: Words

    def __format__(self, how: str) -> str:
        lang = self.words.lang
        whole, word = written(self.entry, lang), bare(self.entry, lang)
        article = whole.removesuffix(word)
        if "|" in how:
            is_plural = article in ("i ", "gli ", "le ") if lang == "it" else self.entry.endswith("+")
            return how.split("|")[is_plural]
        if how == "bare":
            return word
        if how == "quoted" or not is_a_noun(self.entry):
            whole = self.words.spec.grammar.quotation(word)
        if how in _STEMS:
            return f"{_STEMS[how]}{_FUSED[article]}{word}" if article else f"{how} {whole}"
        return whole


def about(words: Words, **entries: str) -> Words:
    return words.knowing(**{name: Said(entry, words) for name, entry in entries.items()})
