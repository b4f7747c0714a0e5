"""Spells out the words that point at a pair which the text has named: "almeno una delle due prove"."""

import re
from collections.abc import Collection, Mapping

from tutor.wording.reader.language import Language

_ONE = r"(?:il|lo|la|l’|i|gli|le)(?: (?!(?:sia|né|e|o|oppure) )[\w’]+){1,5}"
_NAMED = re.compile(
    rf"(?P<verb>\w+) (?:sia |né )?(?P<one>{_ONE}) (?:sia|né|e|o|oppure) (?P<other>{_ONE})(?= »|$)"
)
_POINTED_AT = re.compile(
    r"(?P<who>[A-Z]\w+ )?(?P<deed>(?P<not>non )?(?:ha )?(?P<verb>\w+)) "
    r"(?:(?P<some>almeno un[oa] de(?:i|lle) due)"
    r"|(?P<none>nessun[oa] de(?:i|lle) due|né l’ un[oa] né l’ altr[oa])"
    r"|(?P<just>(?:un[oa] e )?un[oa] sol[oa] de(?:i|lle) due))(?: [a-zà-ù]+[ei]| (?<=altr[oa] )\w+)?"
)


def with_the_two_things(
    texts: Mapping[str, str], given: Collection[str], language: Language
) -> Mapping[str, str]:
    """Only after the same verb as in the text."""
    named = [one for label in given for one in _NAMED.finditer(texts[label])]
    if len(named) != 1:
        return texts
    verb, one, other = named[0].groups()

    def lemma(word: str) -> str | None:
        return language.participle(word) or language.verb(word)

    def plain(text: str) -> str:
        found = _POINTED_AT.fullmatch(text)
        if not found or not lemma(verb) or lemma(found["verb"]) != lemma(verb):
            return text
        who, deed = found["who"] or "", found["deed"]
        if found["some"]:  # with a "non", it is one of the two that is lacking
            return f"{who}{deed} {one} o {deed} {other}"
        if bool(found["none"]) != bool(found["not"]):
            return text
        return (
            f"{who}{deed} né {one} né {other}"
            if found["none"]
            else f"{who}{deed} {one} o {other} , ma non entrambi"
        )

    return {label: plain(text) for label, text in texts.items()}
