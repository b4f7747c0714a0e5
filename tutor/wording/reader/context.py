"""Restates the words that take their meaning from the rest of the question: "oggi", "lo", "quello di"."""

import re
from collections.abc import Collection, Mapping
from itertools import pairwise

from tutor.wording.reader.language import Language
from tutor.wording.reader.pairs import with_the_two_things
from tutor.wording.reader.places import without_the_only_place
from tutor.wording.reader.pronouns import without_pronouns
from tutor.wording.reader.restating import restated
from tutor.wording.reader.scenes import without_scenes

Tokens = dict[str, list[str]]  # of each sentence, by label

_TITLED = re.compile(
    r"\b(?:(?:[Ii]l|[Ll]a|[Ll]’) )?((?i:signor|signora|dottor|dottoressa|professor|professoressa|avvocato"
    r"|nonn[oa]|zi[oa]|don|(?:sig|dott|prof|mr|mrs|ms|dr)(?: \.)?(?: ssa| ra)?)) ([A-Z]\w+)"
)
_CONTRACTED = re.compile(r"\b(d|a|da|su)(?:el|ella|l|lla) (?=(?:signor|dottor|professor)\w* [A-Z])")
_ONES_OWN = re.compile(r"\b(?:his|her)(?= (?!an? |the |and |or |to |if )\w)")
_PASSIVE = re.compile(r"\b(può|possono) essere (\w+[ts])(?=[oaie]\b)")
_PAIR = re.compile(r"\b([A-Z]\w+) (?:e|o|oppure|né|sia) ([A-Z]\w+)\b")
_OF_THE_TWO = re.compile(r"(?:(?<=un[oa] )|(?<=sol[oa] ))de(?:i|lle) due(?= (?:non|è|ha)\b)")
_FUTURE = re.compile(r"\b(\w+r(?:à|anno))\b|\bwill (?:not )?(\w+)")
_PAST = re.compile(r"^(?:ha|hanno|aveva|did) | (?:\w\w+[aei]vano|era|erano|was|were)$")
_AND_NOT = re.compile(
    r"^([A-Z]\w+) (?!.*\b(?:non|se|o)\b)([a-zà-ù’ ]+?) (?:, (?:e |ma )?|e |ma )([A-Z]\w+) no$"
)
_RULE = re.compile(
    r"(?i)\b(?:se|quando|qualora|chi|chiunque|volt[ae] che|affinché|a meno che|condizione|if|when|whoever)\b"
)
_PERFECT = re.compile(r"(?i)\b(?:ha|hanno|è|sono) \w+[aui]t[oaie]\b|\b(?:did|was|were)\b")
_IS_A_DAY = re.compile(r"\b(?:è|era|is|was) $")
_MAY = re.compile(r"\bmay\b(?! (?:not )?(?:be|have)\b)")


def in_context(tokens: Tokens, given: Collection[str], language: Language, *, skims: bool = False) -> Tokens:
    """`given` are the labels of all but the options."""
    texts: Mapping[str, str] = {label: " ".join(said) for label, said in tokens.items()}
    if skims:
        texts = without_scenes(texts, given, language)
    texts = _without_titles(_without_the_only_time(texts, given, language))
    if language.noun_comes_first:
        texts = {label: _AND_NOT.sub(r"\1 \2 e \3 non \2", text) for label, text in texts.items()}
        texts = _with_the_pair(_with_leave(without_the_only_place(texts, given, language), given), given)
        texts = with_the_two_things(texts, given, language)
        texts = restated(without_pronouns(texts, given, language), given, language)
    elif not {"his", "her"} <= {word for said in tokens.values() for word in said}:
        texts = {label: _ONES_OWN.sub("their", text) for label, text in texts.items()}
    if any(_MAY.search(texts[label]) and re.search(r"(?i)\bonly\b", texts[label]) for label in given):
        texts = {label: _MAY.sub("can", text) for label, text in texts.items()}  # it gives leave
    return {
        label: [] if _foretells_the_past(label, texts, given, language) else text.split()
        for label, text in texts.items()
    }


def _foretells_the_past(
    label: str, texts: Mapping[str, str], given: Collection[str], language: Language
) -> bool:
    """Tenses are merged, but outside a rule "ha vinto" and "vincerà" are two events."""
    future = {language.verb(one[1] or one[2]) for one in _FUTURE.finditer(texts[label])} - {None}
    if not future or _RULE.search(texts[label]):
        return False
    past, other = set[str | None](), set[str | None]()
    for said in (texts[one].lower().split() for one in given if one != label):
        for before, word in pairwise(["", *said]):
            (past if _PAST.search(f"{before} {word}") else other).add(language.verb(word))
    return bool(future & past - other)


def _with_the_pair(texts: Mapping[str, str], given: Collection[str]) -> Mapping[str, str]:
    """ "Uno dei due", where just two people are named."""
    said = " ; ".join(texts[label] for label in given)
    pair = _PAIR.search(said)
    if not pair or set(re.findall(r"(?<=[^;«] )[A-Z]\w+", said)) - set(pair.groups()):
        return texts
    return {label: _OF_THE_TWO.sub(f"tra {pair[1]} e {pair[2]}", text) for label, text in texts.items()}


def _without_the_only_time(
    texts: Mapping[str, str], given: Collection[str], language: Language
) -> Mapping[str, str]:
    """In "se piove, esco; oggi piove", all that is not a rule is about today."""

    def is_an_adverb(found: re.Match[str]) -> bool:
        before, after = found.string[: found.start()].lower().split(), found.string[found.end() :].split()
        if found["day"]:
            opens = not before or before[-1] in (",", "se", "che", "«")
            return opens and after[:1] not in (["è"], ["is"], ["e"], ["o"], [","], [])
        return not before or (before[-1] not in language.articles and before[-1] not in language.prepositions)

    def named(labels: Collection[str]) -> set[str]:
        found = (one for label in labels for one in language.moments.finditer(texts[label]))
        return {
            one["time"].lower()
            for one in found
            if is_an_adverb(one) or not _IS_A_DAY.search(one.string[: one.start()])
        }

    are_rules = all(_RULE.search(texts[label]) for label in given)
    times = named(given) or (named(texts) if are_rules else named(texts) & language.now)
    is_ahead = any(time.startswith(("domani", "tomorrow")) for time in times)
    if len(times) != 1 or (is_ahead and any(_PERFECT.search(texts[label]) for label in given)):
        return texts

    def dropped(found: re.Match[str]) -> str:
        time = found["time"].lower()
        is_that_time = time in times or (
            time == "oggi" and min(times) in ("stamattina", "stamani", "stasera")
        )
        return "" if is_that_time and is_an_adverb(found) else found[0]

    return {
        label: " ".join(language.moments.sub(dropped, text).split()).strip(" ,")
        for label, text in texts.items()
    }


def _without_titles(texts: Mapping[str, str]) -> Mapping[str, str]:
    """ "Il signor Neri" is a name like any other, unless there is also a "signora Neri"."""
    titles: dict[str, set[str]] = {}
    for title, name in _TITLED.findall(" ; ".join(texts.values())):
        titles.setdefault(name, set()).add(title.lower())
    if any(len(found) > 1 for found in titles.values()):
        return texts
    return {
        label: _TITLED.sub(r"\2", _CONTRACTED.sub(lambda one: "di " if one[1] == "d" else f"{one[1]} ", text))
        for label, text in texts.items()
    }


def _with_leave(texts: Mapping[str, str], given: Collection[str]) -> Mapping[str, str]:
    """In a rule, "può essere ammesso" gives leave, as "può venire ammesso" does, and is no guess."""
    rules = (
        texts[label] for label in given if re.search(r"(?i)\b(?:solo|soltanto|solamente)\b", texts[label])
    )
    allowed = {found[2] for text in rules for found in _PASSIVE.finditer(text)}
    return {
        label: _PASSIVE.sub(lambda one: f"{one[1]} venire {one[2]}" if one[2] in allowed else one[0], text)
        for label, text in texts.items()
    }
