"""Tells, in Italian and English, whether a question points at its own options.

A false alarm costs only a shuffle, while a miss makes the key false. So the patterns are generous.
"""

import re
import unicodedata
from collections.abc import Iterable


def _any(*lines: str) -> str:
    """A pattern for any of the words. An underscore joins the words of a phrase."""
    return "(?:" + "|".join(" ".join(lines).split()).replace("_", " ") + ")"


_OPTION = _any(
    "rispost[ae] opzion[ei] alternativ[ae] scelt[ae] letter[ae]",
    "answers? options? choices? alternatives? letters?",
)
_SENTENCE = _any("affermazion[ei] fras[ei] conclusion[ei] proposizion[ei] punt[oi] statements? conclusions?")
_ORDINAL = _any(
    r"prim[aeoi] second[aeoi] terz[ao] quart[ao] quint[ao] (?:pen)?ultim[aeoi] \d[ao°]",
    r"first second third fourth fifth last former latter \d(?:st|nd|rd|th)",
)
_NUMBER = _any("[1-5] i{1,3} iv")
_FEW = _any("due tre quattro two three four")
_AND = rf"(?:[,&+/]|\b{_any('e ed o od oppure ne sia che ma and or nor but')}\b)"
_RIGHT = _any(
    "(?:ver|fals|corrett|giust|esatt|errat|sbagliat|valid)[aeoi]",
    "true false (?:in)?correct right wrong valid",
)
_IS = _any("sono e are is")
_ALL = _any(f"tutt[ei](?:_e_{_FEW})? entramb[ei] ambedue nessun[ao] all(?:_{_FEW})? both neither none either")
_NEARBY = _any(
    r"precedent[ei] precedono sopra(?!ttutto)\w* su(?:ddett|indicat|elencat|ccitat)\w+ anzidett\w+",
    r"predett\w+ seguenti successive sottostanti qui_sotto",
    r"above\w* below preceding previous foregoing afore\w+",
)
_THE_OTHERS = _any(
    "(?:le|[dn]elle|dalle)_altre (?:nessuno_degli|tutti_gli)_altri",
    "elencat[ei] proposte indicate restanti rimanenti",
    rf"(?:di|tra|fra|tutt[ei]|entramb[ei])_(?:quest|ess)[ei] (?:nessuna|una)_delle_{_FEW}",
    r"l'un[ao]_(?:\S+_)?l'altr[ao]",
    "of_the_(?:others?|rest) (?:of|all|both)_these all_(?:the_)?others listed the_following",
)
_BEFORE_A_NUMBER = _any(f"la le alla della solo soltanto sia ne only both neither either {_SENTENCE}")

# These two read text in small letters, with no accents. Being slow to compile, they wait for first use.
_IN_ANY_TEXT = "|".join(
    (
        rf"\b{_OPTION} (?:n\.? ?)?\W?(?:[a-e]|{_NUMBER})\b(?!'|(?<=[aei]) \w)",
        rf"\b{_ORDINAL} (?:{_FEW} )?{_OPTION}\b",
        rf"\b{_OPTION} (?:qui )?{_NEARBY}\b(?<!below)(?<!seguenti)",
        rf"\b(?:previous|preceding|next) {_OPTION}\b",
    )
)
_IN_AN_OPTION = "|".join(
    (
        rf"\b(?:{_OPTION}|{_NEARBY}|{_THE_OTHERS})\b",
        rf"^\W*(?:{_IS} )?(?:{_RIGHT} )?{_ALL}(?: of them| quante)?(?: {_IS})?(?: {_RIGHT})?\W*$",
        rf"\b(?:(?:la|le|il|i|the|alla|della|solo|only) |l'|^){_ORDINAL}"
        rf"(?: ?{_AND}|\W*$| (?:{_FEW}|{_IS}|{_SENTENCE}|one|only|soltanto)\b)",
        rf"\b{_BEFORE_A_NUMBER} \(?{_NUMBER}\b(?!'|(?<= i) \w)",
        rf"^\W*{_NUMBER}\b\)?(?: ?{_AND} ?\(?{_NUMBER}\b\)?)+",
        r"(?<![\w'])(?:[bcd](?![\w'>])|[ae]\)|(?:a|la e|^e)\W*$|a (?:e|ed|o|and|or) e\b)",
    )
)
_NAMED_LETTER = re.compile(rf"\b(?i:{_OPTION}) [A-E]\b")
# At the start of a sentence, A and E are mostly words: "A Roma piove", "A cat sleeps".
_AFTER_A_LETTER = _any("e ed o ma non solo soltanto and or but is only alone")
_LETTER = re.compile(
    rf"(?<![\w'])(?:[BCD]|(?<=[\w,] )[AE]|[AE](?! \w)|[AE](?= {_AFTER_A_LETTER}\b))(?![\w'])"
)


def cites_options(story: str, options: Iterable[str], feedback: Iterable[str]) -> bool:
    choices, remarks = [*map(_plain, options)], [*map(_plain, feedback)]
    return (
        any(re.search(_IN_AN_OPTION, text.lower()) for text in choices)
        or any(map(_LETTER.search, (*choices, *remarks)))
        or any(
            re.search(_IN_ANY_TEXT, text.lower()) or _NAMED_LETTER.search(text)
            for text in (_plain(story), *remarks)
        )
    )


def _plain(text: str) -> str:
    """With no accents, one kind of apostrophe and single spaces. È stays apart from the letter E."""
    apart = unicodedata.normalize("NFC", text).replace("È", "è").replace("’", "'")
    return " ".join(
        "".join(one for one in unicodedata.normalize("NFKD", apart) if not unicodedata.combining(one)).split()
    )
