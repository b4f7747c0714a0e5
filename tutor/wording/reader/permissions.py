"""Bans and duties, and the acts that lift them: "ha respinto la proposta di abolire il divieto di fumare"."""

import re
from collections.abc import Iterator

from tutor.logic.formula import Formula
from tutor.wording.reader.attempt import denied_if
from tutor.wording.reader.language import Language, Unreadable, Words, joined, pattern
from tutor.wording.reader.phrases import Phrasebook, Saying

_UNDOES = r"(?:respin[gt]|bocci|annull|revoc|abol|abrog|sospe(?:nd|s)|cancell|rigett|ritir)\w+"
_UPHOLDS = r"(?:approv|accol|conferm|introd(?:ott|u)|ripristin|reintrod|impo[ns]|manten)\w+"
_ACT = (
    r"(?:il|la|l’) (?:proposta|richiesta|mozione|norma|legge|decisione|delibera|ordinanza"
    r"|provvedimento|decreto"
    r"|sentenza|disposizione|regola|ricorso)"
)
_AUXILIARY = r"(?:(?:ha|aveva|è|era|sia|sarebbe|fosse|veniva|viene|si) )?(?:stat[oa] )?"
_STEP = (
    rf"(?:non (?=(?:\w+ ){{1,3}}(?:il divieto|l’ obbligo) ))?{_AUXILIARY}(?!\w+r(?:à|anno|ebbe) )"
    rf"(?:{_UNDOES}|{_UPHOLDS}) (?:{_ACT} (?:di|che|con cui) |(?:la revoca|l’ abolizione) )?"
)
_CHAIN = pattern(
    rf"(?P<who>(?:il|lo|la|l’) (?:\w+ ){{1,4}}?(?=(?:non )?ha ))?(?P<steps>(?:{_STEP}){{1,5}})"
    r"(?:(?P<ban>(?:il|del) divieto di|vieta(?:va|re)?(?: di)?|proibi(?:sce|va|re)(?: di)?)"
    r"|(?P<duty>(?:l’|dell’) obbligo di|obbliga(?:va)? a)|(?:l’|dell’) autorizzazione ad?|(?:il|del) "
    r"permesso di)"
    r" (?P<what>.+)"
)
_UNDOING = pattern(rf"\b(?:non|{_UNDOES})\b")
_STILL = r"(?:(?:ancora|tuttora|ora|di nuovo|nuovamente|più) )?"
_STATE = (
    rf"(?P<not>non )?(?:è|sia|resta|rimane|(?:continua|torna) ad? (?P<nor>non )?essere) {_STILL}"
    r"(?:(?P<ban>vietat|proibit)|(?P<duty>obbligatori)|consentit|permess)[oa]"
)
_STATES = (
    pattern(rf"(?P<more>(?:in|ne\w+|su\w+|a\w*) \w+ )?{_STATE} (?P<what>.+)"),
    pattern(rf"(?P<what>.+?) {_STATE}"),
    pattern(
        r"(?:(?P<ban>il divieto)|(?P<duty>l’ obbligo)) d\w+ (?P<what>.+?) (?P<not>non )?(?P<nor>)"
        rf"(?:è|resta|rimane|torna) {_STILL}in vigore"
    ),
    pattern(
        r"(?P<what>.+?) (?:(?P<duty>dev(?:e|ono))|(?P<not>non )?(?:può|possono))(?P<ban>)(?P<nor>) "
        rf"{_STILL}(?:essere )?(?P<more>\w+(?:re|[ts][oaie])\b.*)"
    ),
)


def permission(text: str, book: Phrasebook) -> Formula | None:
    """Each verb that undoes, and each "non", turns it round. What is not banned is allowed."""
    if book.language.code != "it":
        return None
    if found := _CHAIN.fullmatch(text):
        book.stems((found["who"] or "").split())
        turns = len(_UNDOING.findall(found["steps"]))
        return _ruling(found, found["what"], turns, book, is_new=True)
    for found in filter(None, (one.fullmatch(text) for one in _STATES)):
        what = f"{found['what']} {found.groupdict().get('more') or ''}"
        if ruling := _ruling(found, what, bool(found["not"]) + bool(found["nor"]), book, is_new=False):
            return ruling
    return None


def _roots(said: Words, language: Language) -> Iterator[str]:
    """Whatever their part of speech, so that "usare il telefono" meets "l’uso del telefono"."""
    link = ""
    for word in said:
        if word in language.prepositions:
            link = language.prepositions[word].replace("di", "")
        elif word not in language.articles:
            yield link + re.sub("(?:[aei]re|[aeio])$", "", language.participle(word) or word.lower())
            link = ""


def _ruling(found: re.Match[str], what: str, turns: int, book: Phrasebook, *, is_new: bool) -> Formula | None:
    """Only a chain brings one in: elsewhere "è vietato" and "può" are phrases like any other."""
    language, said = book.language, what.split()
    kind = "obbligatorio" if found["duty"] else "vietato"
    key = " ".join([f"{kind}:", *sorted(_roots(said, language))])
    if not is_new and (key not in book.sayings or set(said) & language.loaded):
        return None
    book.stems(said)
    if not said:
        raise Unreadable
    is_a_verb = said[0].endswith("re")
    kinds = "l’obbligo" if found["duty"] else "il divieto"
    state = f"è {kind} {joined(said)}" if is_a_verb else f"vale {kinds} per «{joined(said)}»"
    atom = book.event(key, Saying(state, f"non {state}"))
    return denied_if((turns + (not found["ban"] and not found["duty"])) % 2 == 1, atom)
