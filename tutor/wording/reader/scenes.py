"""Drops the words that only set the scene of an Italian question, for a verdict that rests on a proof."""

import re
from collections.abc import Collection, Mapping

from tutor.wording.reader.language import Language

_SETTING = re.compile(
    r"(?:(?:^|(?<=« )|(?<=, ))(?:in (?:quest[oa’]|quel(?:l[oa’])?)|(?<!, )in un[oa’]?(?: cert[oa])?)"
    r"|(?:^|(?<=« ))nel(?:l[oa’])?(?= \w+ di (?-i:[A-Z]))) (?P<noun>[a-zà-ù]+)"
    r"(?P<more>(?: di \w+)?(?: \w+(?:ic[oa]|ale|re|stre|ol[oa]))?)",
    re.I,
)
_THE = r"(?:(?:in|di) (?:quest[oa’]|quel(?:l[oa’])?)|(?:ne|de)l(?:l[oa’])?)"
_PAST = re.compile(r"(?i)\b(?:ha|hanno|è|sono) \w+[ts][oaie]\b")
_MINE = {"mio": "suo", "mia": "sua", "miei": "suoi", "mie": "sue"}
_PERIOD = r"(?:\w+dì|sabato|domenica|anno|mese|settimana|estate|inverno|\w+(?:bre|aio)|pomeriggio|sera|notte)"
_A_TIME = re.compile(
    rf"(?:^|(?<=« )|(?<=se )|(?<=che ))(?<!anche )(?:(?:l[oa’]|il) scors[oa] (?P<a>{_PERIOD})"
    rf"|(?:(?:l[a’]|il) )?(?P<b>{_PERIOD}) scors[oa]|quest[oa’] (?P<c>{_PERIOD})"
    r"|(?:(?:il|la|di) )?(?P<d>\w+dì|sabato|domenica)|(?:l’ indo(?=mani)|do)(?P<e>mani)|(?P<f>ieri|oggi))"
    r" (?!(?:è|era|e|o|mattina|sera)\b)(?:, )?",
    re.I,
)


def without_scenes(texts: Mapping[str, str], given: Collection[str], language: Language) -> Mapping[str, str]:
    return _as_reported(_without_the_time(_without_the_setting(texts, given, language), given), given)


def _as_reported(texts: Mapping[str, str], given: Collection[str]) -> Mapping[str, str]:
    """ "Le mie capre" of the text are "le sue capre" of the options, if neither has the other."""
    stated = {word.lower() for label in given for word in texts[label].split()}
    offered = {word.lower() for label in texts.keys() - set(given) for word in texts[label].split()}
    if stated & set(_MINE.values()) or offered & _MINE.keys() or not offered & set(_MINE.values()):
        return texts
    return {
        label: " ".join(_MINE.get(word.lower(), word) for word in text.split())
        for label, text in texts.items()
    }


def _without_the_setting(
    texts: Mapping[str, str], given: Collection[str], language: Language
) -> Mapping[str, str]:
    """ "In questa galleria", then "nella galleria" and "della galleria", if nothing else is said of it."""
    found = [one for label in given for one in _SETTING.finditer(texts[label])]
    if len({one["noun"] for one in found}) != 1 or len({one["more"] for one in found} - {""}) > 1:
        return texts
    noun, more = found[0]["noun"], re.escape(found[0]["more"])
    everything = " ; ".join(texts.values()).lower()
    if language.times_of_day.fullmatch(noun) or re.fullmatch("cas[oi]|occasione|modo", noun):
        return texts
    if len(set(re.findall(rf"\bque([sl])\S* {noun}\b", everything))) > 1:
        return texts
    there = re.compile(rf"(?i)(?:, )?(?<!\S){_THE} {noun}(?:{more})?(?!\S)(?! di )(?: ,)?")
    plain = dict(texts)
    first = next(label for label in given if found[0].string == texts[label])
    plain[first] = re.sub(rf"(?:, )?{re.escape(found[0][0])}(?: ,)?", "", plain[first], count=1)
    plain = {label: " ".join(there.sub("", text).split()) for label, text in plain.items()}
    left = (word for label in given for word in plain[label].split())
    return texts if language.stem(noun) in map(language.stem, left) else plain


def _without_the_time(texts: Mapping[str, str], given: Collection[str]) -> Mapping[str, str]:
    """ "Il sabato" in a rule, and "sabato scorso" in a fact, if the question has no other time."""

    def times(labels: Collection[str]) -> set[tuple[str, str]]:
        found = (one for label in labels for one in _A_TIME.finditer(texts[label]))
        return {(one[one.lastgroup or 0].lower(), one[0].lower().strip(" ,")) for one in found}

    named = times(given)
    if any(
        said.startswith(("il ", "la ", "di ")) and "scors" not in said for _, said in times(texts) - named
    ):
        return texts  # one Saturday is no habit
    singles = {said for _, said in times(texts) if not re.match(r"(?:il|la|di) \w+$", said)}
    if len({time for time, _ in times(texts)}) != 1 or (len(singles) > 1 and min(times(texts))[0] != "mani"):
        return texts
    if min(times(texts))[0] == "mani" and any(_PAST.search(texts[label]) for label in given):
        return texts
    # What holds on Saturdays says nothing of a fact with no date.
    is_a_habit = any(said not in singles for _, said in named)
    untimed = [label for label in given if not _A_TIME.search(texts[label])]
    if (is_a_habit and (untimed or not singles)) or (not named and not _are_rules(texts, given)):
        return texts
    return {label: _A_TIME.sub("", text) for label, text in texts.items()}


def _are_rules(texts: Mapping[str, str], given: Collection[str]) -> bool:
    return all(re.search(r"(?i)\b(?:se|quando|volt[ae] che|chi|condizione)\b", texts[one]) for one in given)
