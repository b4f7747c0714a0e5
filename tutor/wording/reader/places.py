"""Drops the place in which a whole question is set: "In questa biblioteca…", and later "nella biblioteca"."""

import re
from collections.abc import Collection, Mapping

from tutor.wording.reader.language import Language

_IN = r"(?i:in (?:un[oa’]?(?: cert[oa])?|quest[oa’]|quel(?:l[oa’])?)|nel(?:l[oa’])?)"
_CLAUSE = (
    r"(?:,|tutt[ie]|ogni|nessun\w*|chi|chiunque|se|quando|solo|soltanto|alcun[ie]|non c’|c’|esiste"
    r"|il|la|lo|l’|i|gli|le)(?!\S)"
)
_SCENE = re.compile(
    rf"(?P<quote>« )?{_IN} (?P<noun>[a-zà-ù]+)(?P<of> d(?:i|el|ella) \w+)? (?={_CLAUSE})(?:, )?"
)
_SOME_PLACE = re.compile(r" in un[oa’]? cert[oa] (?P<noun>\w+)(?P<of>)")


def without_the_only_place(
    texts: Mapping[str, str], given: Collection[str], language: Language
) -> Mapping[str, str]:
    """Not where a sentence speaks of being there, or of any other place that is put first."""
    openings = [
        found for label in given if (found := _SCENE.match(texts[label]) or _SOME_PLACE.search(texts[label]))
    ]
    if (
        len({found["noun"] for found in openings}) != 1
        or len({found["of"] for found in openings} - {None}) > 1
    ):
        return texts
    noun, of = openings[0]["noun"], re.escape(openings[0]["of"] or "")
    if language.times_of_day.fullmatch(noun) or re.fullmatch("cas[oi]|occasione", noun):
        return texts
    # "Nella nebbia" may be a condition. A setting has a name, or is pointed at.
    if openings[0][0].lower().lstrip("« ").startswith("nel") and not of:
        return texts
    there = re.compile(
        rf"(?:^|(?<=« )){_IN} {noun}(?:{of})? (?={_CLAUSE}|non )(?:, )?"
        rf"| in (?:un[oa’]? cert[oa]|quel(?:l[oa’])?) {noun}\b"
    )
    # In an option, "in una classe" is some class, and not the one.
    if any(
        re.match(rf"(?i)in un[oa’]? {noun}\b", text) for label, text in texts.items() if label not in given
    ):
        return texts
    if (
        len(
            {
                found.lower()
                for text in texts.values()
                for found in re.findall(rf"(?i)\bque([sl])\S* {noun}\b", text)
            }
        )
        > 1
    ):
        return texts
    plain = {label: there.sub("", text) for label, text in texts.items()}
    stem = language.stem(noun)
    left = (word for label in given for word in plain[label].split())
    return texts if any(language.stem(word) == stem for word in left) else plain
