"""Puts a noun for each Italian pronoun that can stand for just one: "lo pota", "quello di Ada"."""

import re
from collections.abc import Collection, Iterator, Mapping

from tutor.wording.reader.language import LIKELY, Language, Words

NAME = r"[A-Z][a-zà-ù]+"
THING = r"(?i:il|lo|la|l’|i|gli|le) [a-zà-ù]+(?: [A-Z]\b)?"
_OBJECT = re.compile(
    rf"(?P<before>(?:(?<!\S){THING}|{NAME}|,|allora|che|[Ss]e|^[Nn]on|(?<= )non) "
    r"(?:non )?)(?P<pronoun>lo|la|l’|li|le|ci) "
    r"(?P<verb>(?:(?:ha|ho|hanno|abbia|avrebbe|avesse) )?(?P<main>\w+))"
    r"(?:(?= (?:,|e|o|ma|oppure)(?!\S)|$|(?P<more> (?:in|a|con|al) \w+(?: ,|$)))|(?: anche| pure)? "
    rf"(?P<who>{NAME})(?= ,|$))"
)
_ATTACHED = re.compile(r"\b(?P<verb>\w+[aei]r)(?P<pronoun>l[oaie])(?= ,|$)")
_ARTICLES = {
    "lo": "il lo l’",
    "la": "la l’",
    "l’": "il lo la l’",
    "li": "i gli",
    "le": "le",
    "ci": "a al alla in",
}
_INDEFINITE = {"lo": "un uno", "la": "una un’", "l’": "un uno una un’", "li": "dei degli", "le": "delle"}
_BEFALLS = re.compile(
    rf"(?<!\S)(?:[Aa]d? (?P<who>{NAME}) (?P<not>non )?|(?P<pronoun>gli|le|ti) )(?:viene|venga|verrà|è "
    r"venut[oa]) "
    r"(?=(?:il|lo|la|l’) (?:mal\w*|febbre|tosse|raffreddore|orticaria|influenza|nausea|emicrania"
    r"|\w+ite|allergia)\b)"
)
_TO_HIM = re.compile(
    rf"(?:(?P<who>{NAME}|{THING}|su[oa] \w+) (?P<not>non )?(?:gli|le)|(?<!\S)(?P<you>[Tt]i)) "
    r"(?P<deed>(?:ha )?(?P<verb>\w+) (?:il|lo|la|l’|un[oa’]?) \w+)(?= (?:,|e|se|solo|soltanto)\b| ,|$)"
)
_SO_IS = re.compile(
    r"(?P<first>^[Ss]e [^,]*?\bè (?P<what>[^,]+) ,(?: allora)?) (?P<not>non )?lo è (?:anche|neppure"
    r"|nemmeno|neanche) "
    rf"(?P<who>{NAME}|{THING})$"
)
_THE_ONE = re.compile(
    r"\b(?:(?P<link>di|a|da) )?(?i:quell(?P<gender>[oa])) (?=(?P<of>d(?:i|el|ella)|al(?:la|l’)?) )"
)
_CONTRACTED = {"di": "de", "a": "a", "da": "da"}


def without_pronouns(
    texts: Mapping[str, str], given: Collection[str], language: Language
) -> Mapping[str, str]:
    said = [texts[label].split() for label in given]
    names = {
        word
        for one in map(str.split, texts.values())
        for at, word in enumerate(one)
        if re.fullmatch(NAME, word) and (at or one[1:2] in (["non"], ["è"], ["ha"]))
    }
    everything = " ; ".join(texts.values())

    def plain(text: str) -> str:
        text = _THE_ONE.sub(lambda one: _the_one(one, everything), text)
        text = _TO_HIM.sub(lambda one: _with_its_receiver(one, names, language), _BEFALLS.sub(_as_had, text))
        text = _SO_IS.sub(lambda one: f"{one['first']} {one['who']} {one['not'] or ''}è {one['what']}", text)
        text = _ATTACHED.sub(lambda one: _detached(one, said, language), text)
        return _OBJECT.sub(lambda one: _with_its_object(one, said, language), text)

    return {label: plain(text) for label, text in texts.items()}


def _as_had(found: re.Match[str]) -> str:
    """ "A Ugo viene la febbre" is "Ugo ha la febbre"."""
    return (
        f"{found['who']} {found['not'] or ''}ha "
        if found["who"]
        else "hai "
        if found["pronoun"] == "ti"
        else "ha "
    )


def _with_its_receiver(found: re.Match[str], names: set[str], language: Language) -> str:
    """ "Il padre gli presta l’auto", and "ti presterò l’auto", where just one other is named."""
    others, verb = names - {found["who"]}, found["verb"]
    is_a_verb = language.likelihood(verb, None) >= LIKELY or found["deed"].startswith("ha ")
    is_a_verb |= bool(language.verb(verb)) and (
        verb.endswith("a") or found["who"] in names or " gli " in found[0]
    )
    if len(others) != 1 or not is_a_verb or (found["you"] and not verb.endswith(("o", "ò"))):
        return found[0]
    return f"{found['who'] or ''} {found['not'] or ''}{found['deed']} a {min(others)}".strip()


def _the_one(found: re.Match[str], everything: str) -> str:
    """The only noun of its sentence, or else of the question, that is followed by the same preposition."""
    article = "la|l’|della|dell’" if found["gender"] == "a" else "il|lo|l’|del|dello|dell’"
    link = "d(?:i|el|ella)" if found["of"][0] == "d" else "al(?:la|l’)?"
    for text in (found.string[: found.start()], everything):
        if nouns := re.findall(rf"(?<!\S)(?i:({article})) ((?!più|meno)[a-zà-ù]+) {link} ", text):
            if len({noun for _, noun in nouns}) > 1:
                break
            the = re.sub("^del(?=l)", "", nouns[0][0].lower()).replace("del", "il")
            if found["link"]:
                the = _CONTRACTED[found["link"]] + ("l" if the == "il" else f"l{the}")
            return f"{the} {nouns[0][1]} "
    return found[0]


def _with_its_object(found: re.Match[str], given: list[list[str]], language: Language) -> str:
    """The only thing that its sentence has named, or else the only object that its verb has in the text."""
    lemma = language.participle(found["main"]) or language.verb(found["main"])
    if not lemma or language.is_function_word(found["main"]):
        return found[0]
    first = found["before"].split()[0].lower()
    has_a_subject = first not in (",", "allora", "che", "se", "non")
    # "Il cuoco la porta" ends in a verb, since a clause needs one; "apre la porta" has had its own.
    subject = found["before"].replace(" non ", " ").split()[-1]
    if has_a_subject and language.likelihood(subject, None) >= LIKELY:
        return found[0]
    articles, earlier = _ARTICLES[found["pronoun"]].split(), found.string[: found.start()]
    named = set(_named_in(earlier, articles, with_names=has_a_subject, language=language))
    objects = {one for said in given for one in _objects_of(lemma, said, language)}
    usual = objects.pop() if len(objects) == 1 else ()
    like = "|".join([*articles, *_INDEFINITE.get(found["pronoun"], "").split()])
    rivals = set(re.findall(rf"(?<= )(?:{like}) (\w+)", earlier)) - set(usual)
    if usual and usual[0] in articles and not rivals and not found["more"]:
        what = " ".join(usual)
    elif usual and usual[0] in articles and not rivals and " ".join(usual).endswith(found["more"] or "?"):
        what = " ".join(usual).removesuffix(found["more"])  # "l’ha presa a digiuno"
    elif len(named) == 1 and found["pronoun"] in ("lo", "la", "l’") and not found["who"] and first != "se":
        what = named.pop()
    else:
        return found[0]
    before = found["before"]
    if found["who"]:  # "ci va anche Pia"
        before = re.sub("(non )?$", lambda one: f"{found['who']} {one[0]}", before, count=1)
    verb = re.sub(r"(?<= )(\w+[ts])[aie]$", r"\1o", found["verb"])  # it agreed with the pronoun
    return f"{before}{verb} {what}"


def _detached(found: re.Match[str], given: list[list[str]], language: Language) -> str:
    """ "Passa a trovarla", where only "la zia" is ever visited."""
    verb, articles = f"{found['verb']}e", _ARTICLES[found["pronoun"]].split()
    objects = {one for said in given for one in _objects_of(verb, said, language)}
    if len(objects) != 1 or (what := objects.pop())[0] not in articles:
        return found[0]
    named = list(_named_in(found.string[: found.start()], articles, with_names=False, language=language))
    return f"{verb} {' '.join(what)}" if set(named) <= {" ".join(what[:2])} else found[0]


def _named_in(text: str, articles: Words, *, with_names: bool, language: Language) -> Iterator[str]:
    for one in re.findall(rf"(?<!\S)(?:{THING}|{NAME})", text):
        if " " in one and one.split()[0].lower() in articles:
            yield one[0].lower() + one[1:]
        elif " " not in one and with_names and not language.is_function_word(one):
            yield one


def _objects_of(lemma: str, said: Words, language: Language) -> Iterator[tuple[str, ...]]:
    for at, word in enumerate(said[:-1]):
        is_it = word.islower() and lemma in (language.verb(word), language.participle(word))
        before = said[max(0, at - 1 - (said[at - 1] in ("ha", "hanno"))) : at]
        if is_it and not set(before[:1]) & set(_ARTICLES):
            rest = said[at + 1 :]
            ends = next((n for n, one in enumerate(rest) if one == "," or one in language.loaded), len(rest))
            if ends:
                yield tuple(rest[:ends])
