"""Italian says one thing in several ways. This restates a question in the way that the grammar has."""

import re
from collections.abc import Mapping

from tutor.wording.reader.language import LIKELY, Language

_THE = r"(?i:il|lo|la|l’|i|gli|le)"
_THING = rf"{_THE} [a-zà-ù]+(?: [A-Z]\b)?"
_NAME = r"[A-Z][a-zà-ù]+"
_IS_DONE = (
    r"(?:(?:è|sia|sono|siano|era|sarà) (?:certamente )?(?:stat[oaie] )?|(?:viene|vengono|venga|verrà) )"
)
_PASSIVE = re.compile(rf"(?<!\S)(?P<thing>{_THING}) (?:non )?{_IS_DONE}(?P<done>\w+[ts][oaie])\b")
_ENDS = r"(?= ,|$| (?:allora|è|non|occorre|basta|bisogna|per|e|o|il|la|lo|l’)(?!\S))"
_NOBODY_DOES_IT = (
    r"(?:^|(?<=[Pp]er )|(?<=necessario )|(?<=sufficiente )|(?<=occorre )|(?<=[Bb]asta )|(?<=, ))"
)
_RELATIVE = re.compile(rf"(?<=\S )(?P<who>{_NAME}|{_THING}) , che (?:però |a sua volta )?(?=[^,]+$)")
_ALTHOUGH = re.compile(r"\bpur (non )?(avendo|essendo) ")
_THERE_WAS = re.compile(r"\b([Cc]’) (?:è stat[oa]|era|sarà|fosse) ")
_IN_BRACKETS = re.compile(r"\( (ma non (?:sufficiente|necessari[oa])) \)")
_PRONOUN = re.compile(
    rf"(?P<before>(?:(?<!\S){_THING}|{_NAME}|,|allora|che) (?:non )?)(?P<pronoun>lo|la|l’) "
    r"(?P<verb>(?:(?:ha|ho|hanno|abbia) )?(?P<main>\w+))(?P<after>(?: (?:in|a|con|al) \w+)?(?= ,|$))"
)
_GENDERS = {"lo": "il lo l’", "la": "la l’", "l’": "il lo la l’"}


def restated(texts: Mapping[str, str], language: Language) -> Mapping[str, str]:
    passives = {
        (found["thing"][0].lower() + found["thing"][1:], verb): found["done"]
        for text in texts.values()
        for found in _PASSIVE.finditer(text)
        if (verb := language.verb_group(["ha", f"{found['done'][:-1]}o"]).lemma) != "avere"
        and verb not in language.intransitive
    }

    def plain(text: str) -> str:
        text = _THERE_WAS.sub(r"\1 è ", _IN_BRACKETS.sub(r", \1 ,", text))
        text = _ALTHOUGH.sub(
            lambda one: f"benché {one[1] or ''}{'abbia' if one[2] == 'avendo' else 'sia'} ", text
        )
        text = _with_its_object(_as_two_clauses(text), language)
        for (thing, verb), done in passives.items():
            text = _in_the_passive(text, thing, verb, done, language)
        return text

    return {label: plain(text) for label, text in texts.items()}


def _as_two_clauses(text: str) -> str:
    """ "Ada batte Ugo, che batte Pia". Not under a condition or a denial, which may not reach so far."""
    if re.search(r"(?i)\b(?:se|quando|chi|tutt[ie]|ogni|nessun\w*|falso|vero|sa|noto|o)\b", text):
        return text
    found = _RELATIVE.search(text)
    is_of_a_longer_phrase = found and re.search(r"\b(?:il|lo|la|l’) \w+ d\w+ $", text[: found.start()])
    return text if not found or is_of_a_longer_phrase else _RELATIVE.sub(r"\g<who> e \g<who> ", text)


def _with_its_object(text: str, language: Language) -> str:
    """ "Se Pia cade, il nonno la aiuta", where nothing else before it in the sentence could be "la"."""
    found = _PRONOUN.search(text)
    if not found or not language.verb(found["main"]) or language.is_function_word(found["main"]):
        return text
    has_a_subject = found["before"].split()[0] not in (",", "allora", "che")
    earlier = re.findall(rf"(?<!\S)(?:{_THING}|{_NAME})", text[: found.start()])
    articles = _GENDERS[found["pronoun"]].split()
    fitting = {
        one if one.istitle() and " " not in one else one[0].lower() + one[1:]
        for one in earlier
        if (
            one.split()[0].lower() in articles
            if " " in one
            else has_a_subject and not language.is_function_word(one)
        )
    }
    # "Il cuoco la porta" ends in a verb, since a clause needs one; "apre la porta" has had its own.
    subject = found["before"].replace(" non ", " ").split()[-1]
    if len(fitting) != 1 or (has_a_subject and language.likelihood(subject, None) >= LIKELY):
        return text
    return (
        f"{text[: found.start()]}{found['before']}{found['verb']} {fitting.pop()}{text[found.end('verb') :]}"
    )


def _in_the_passive(text: str, thing: str, verb: str, done: str, language: Language) -> str:
    """Where nobody is said to do it: "aprire il forno", "si apre il forno", "il forno si apre"."""
    it, doing = rf"(?i:{re.escape(thing)})", r"(?P<not>non )?(?P<how>si |si può )(?P<verb>\w+)"
    ways = (
        rf"{_NOBODY_DOES_IT}(?P<not>non )?(?P<verb>\w+re) {it}{_ENDS}",
        rf"{doing} {it}{_ENDS}",
        rf"{it} {doing}{_ENDS}",
        rf"(?P<not>non )?{_IS_DONE}(?P<verb>{done}) {it}{_ENDS}",
    )

    def passive(found: re.Match[str]) -> str:
        is_able = found.groupdict().get("how") == "si può "
        if (found["verb"] != done and language.verb(found["verb"]) != verb) or (is_able and not found["not"]):
            return found[0]
        return f"{thing} {found['not'] or ''}è {done}"

    for way in ways:
        text = re.sub(way, passive, text)
    return text
