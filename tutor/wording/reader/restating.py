"""Italian says one thing in several ways. This restates a question in the way that the grammar has."""

import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import replace
from itertools import pairwise

from tutor.wording.reader.language import LIKELY, UNLIKELY, Language, VerbGroup
from tutor.wording.reader.pronouns import NAME, THING

_IS_DONE = (
    r"(?:(?:è|sia|sono|siano|era|sarà) (?:certamente )?(?:stat[oaie] )?|(?:viene|vengono|venga|verrà) )"
)
_PASSIVE = re.compile(rf"(?<!\S)(?P<thing>{THING}) (?:non )?{_IS_DONE}(?P<done>\w+[ts][oaie])\b")
_ENDS = r"(?= ,|$| (?:allora|è|non|occorre|basta|bisogna|per|e|o|il|la|lo|l’)(?!\S))"
_NOBODY_DOES_IT = (
    r"(?:^|(?<=[Pp]er )|(?<=necessario )|(?<=sufficiente )|(?<=occorre )|(?<=[Bb]asta )|(?<=, ))"
)
_RELATIVE = re.compile(rf"(?<=\S )(?P<who>{NAME}|{THING}) , che (?:però |a sua volta )?(?=[^,]+$)")
_ALTHOUGH = re.compile(r"(?:, )?\bpur (?P<not>non )?(?P<verb>\w+ndo)(?P<rest>(?: [^, ]+)*)(?P<goes_on> , )?")
_ALL_AND_ONLY = re.compile(
    r"^(?P<does>[^,]+?) tutt[ie] e sol[ie] (?:i|gli|le) (?P<noun>\w+) che (?P<is>[^,]+)$"
)
_DULY = re.compile(
    r"\b((?:ha|hanno|è|sono|sta)(?: \w+(?:[ts][oaie]|ndo))?) regolarmente(?= \w+(?:to|ndo)\b|$| l[ae’] | il )"
)
_GENERAL = re.compile(r"(?i)\b(?:chi|chiunque|se|quando|ogni|tutt[ie]|solo|soltanto|che|per)\b")
_TO_BE_DONE = re.compile(r"(?<=, )va (?!subito|perdut)(\w+)")
_ONCE = re.compile(r"(\b(?:ha|hanno) \w+o\b.*) almeno una volta$")
_BY = re.compile(
    rf"^(?P<thing>{THING}) (?P<not>non )?{_IS_DONE}(?P<done>\w+[ts])[oaie] da "
    rf"(?P<who>(?:almeno un|tutt[ie]|ogni|qualche|alcun[ie]|(?P<no>nessun))[^,]*|{NAME})$"
)
_INSIDE = re.compile(
    rf"^(?P<who>{NAME}|{THING}(?: {NAME})?) (?:, )?(?P<if>se|quando) (?P<condition>[^,]+) , (?P<rest>[^,]+)$"
)
_THERE = re.compile(r"[Nn]e(?P<where>l(?:l[oa’])? \w+) (?P<is>c’ è (?:almeno )?un[oa’]? )(?P<what>\w+)")
_CAUSES = (
    re.compile(
        r"(?P<before>.+ (?:è sufficiente|basta)) (?:a|per) far (?P<verb>\w+re) (?P<who>(?:il|lo|la|l’) "
        r".+)(?P<rest>)"
    ),
    re.compile(
        r"(?P<before>(?i:solo|soltanto) .+) (?:permette|consente) a(?P<who>l(?:l[oa’])? \w+(?: [A-Z])?) "
        r"di (?P<verb>\w+r(?:e|si))(?P<rest>.*)"
    ),
)
_CIRCUMSTANCE = r"(?P<how>caso|presenza|assenza) di (?P<what>[a-zà-ù]{4,})(?! d\w+ )"
_WEATHER = {"pioggia": "piove", "neve": "nevica", "grandine": "grandina"}
_BY_DOING = re.compile(
    r"(?P<only>(?:solo|soltanto) )?(?!(?:Arma|Orla|Rola|Ferna|Ferdina|Na"
    r"|Serva)ndo)(?P<verb>\w+ndo)(?P<rest>(?: (?!non |si )[^, ]+)*) (?:, )?(?=(?:non )?si )"
)


def _holds(found: re.Match[str]) -> str:
    """ "In caso di nebbia" is "se c’è nebbia"."""
    return "non " * (found["how"] == "assenza") + _WEATHER.get(found["what"], f"c’ è {found['what']}")


_SIMPLER: tuple[tuple[re.Pattern[str], str | Callable[[re.Match[str]], str]], ...] = (
    (
        re.compile(r"^(?i:quel)(?:l([oa’]))? (?=[a-z]+ (?:non|è|era|ha) )"),
        lambda one: f"l{one[1]} " if one[1] else "il ",
    ),
    (
        re.compile(
            r"^[Ss]enza ((?:(?:il|lo|la|l’|un[oa’]?) )?\w+(?<!re)(?: d\w+ \w+)?) (?:, )?non si "
            r"(?!può)([^,]+)$"
        ),
        r"se si \2 , si ha \1",
    ),
    (
        re.compile(r"^[Nn]on si (?!può)([^,]+) senza ((?:(?:il|lo|la|l’|un[oa’]?) )?\w+(?<!re)(?<!si))$"),
        r"se si \1 , si ha \2",
    ),
    (re.compile(rf"^[Ii]n {_CIRCUMSTANCE} (?:, )?(?=\w)"), lambda one: f"se {_holds(one)} , "),
    (re.compile(rf"(?<!anche) in {_CIRCUMSTANCE}$"), lambda one: f" se {_holds(one)}"),
    (
        re.compile(r"^(nessun\w* (?:(?!se )\w+ )+)(?:, )?se non (?!i |gli |le |chi |per |in |con |a )"),
        r"\1a meno che non ",
    ),
    (
        re.compile(r"^nessuno (?:, )?(?:tranne|eccetto) ((?:i|gli|le) \w+) , (?!non )può "),
        r"solo \1 possono ",
    ),
    (
        re.compile(
            r"^((?![Ss]e )(?:(?!solo |soltanto |non |anche )[^, ]+ )+se [^,]+ o(?:ppure)?) se (?=[^,]+$)"
        ),
        r"\1 ",
    ),
    (re.compile(r"^[Ll]’ esistenza di (?=(?:almeno )?un)"), "esiste "),
    (re.compile(r"^Un giorno (?:in cui )?(?=.* (?:e|ma) )"), ""),
    (re.compile(r"^Un[oa]? \w+ (?:vi )?(?:incontra|conosce) ([A-Z]\w+) , che "), r"\1 "),
    (
        re.compile(r"(?:^|(?<=sa che ))(?:È|è) (fals|ver)a (?:l’ affermazione|la frase) (« .+ »)$"),
        r"\2 è \1a",
    ),
    (
        re.compile(r"\banche in presenza de(?:l|l(l[oa’])) (.+)"),
        lambda one: f"anche se {one[1] or 'il'} {one[2]} è presente",
    ),
    (
        re.compile(r"\banche in assenza de(?:l|l(l[oa’])) (.+)"),
        lambda one: f"anche se {one[1] or 'il'} {one[2]} non è presente",
    ),
    (re.compile(r"^([Ss]e ([^,]+) , [^,]+) (?:, )?altrimenti "), r"\1 e se è falso che \2 , "),
)
_INVERTED = re.compile(rf"(?<!\S){_IS_DONE}(?P<done>\w+[ts][oaie]) (?P<thing>{THING})(?= ,|$)")
_TITLED = re.compile(
    rf"^(?i:il|la|lo|l’|su[oa]|mi[oa]) (?!\w+dì |sabato |domenica )"
    rf"(?P<noun>[a-zà-ù]+) (?P<name>{NAME}) (?!,)"
)
_THERE_WAS = re.compile(r"\b([Cc]’) (?:è stat[oa]|era|sarà|fosse) ")
_IN_BRACKETS = re.compile(r"\( (ma non (?:sufficiente|necessari[oa])) \)")


def restated(texts: Mapping[str, str], given: Collection[str], language: Language) -> Mapping[str, str]:
    passives = {
        (found["thing"][0].lower() + found["thing"][1:], verb): found["done"]
        for text in texts.values()
        for found in (*_PASSIVE.finditer(text), *_INVERTED.finditer(text))
        if (verb := language.verb_group(["ha", f"{found['done'][:-1]}o"]).lemma) != "avere"
        and verb not in language.intransitive
    }

    everything, stated = " ; ".join(texts.values()), " ; ".join(texts[label] for label in given)

    def plain(text: str) -> str:
        text = _THERE_WAS.sub(r"\1 è ", _IN_BRACKETS.sub(r", \1 ,", text))
        for wordy, simple in _SIMPLER:
            text = wordy.sub(simple, text)
        text = _with_what_it_causes(text, language)
        if (there := _THERE.match(text)) and f"{there['what']} de{there['where']}" in everything:
            text = f"{there['is']}{there['what']} de{there['where']}{text[there.end() :]}"
        text = _with_its_condition_first(_without_a_gerund(text, language), language)
        text = _as_two_clauses(_with_a_bare_name(re.sub(r", (?:il|la) quale ", ", che ", text), everything))
        text = _ALL_AND_ONLY.sub(r"se e solo se un \g<noun> \g<is> , \g<does>", text)
        text = _in_the_active(text, everything, language)
        if _GENERAL.search(text):  # in a rule, "va annotato" is what is done
            text = _TO_BE_DONE.sub(
                lambda one: (
                    f"viene {one[1]}" if language.participle(one[1]) and "se " in text.lower() else one[0]
                ),
                text,
            )
        elif everything.count("regolarmente") == 1:  # as expected, and not as a habit
            text = _DULY.sub(r"\1", text)
        if re.search(r"\b(?:ha|hanno|abbia) mai\b", stated) and not re.search(
            r"\b(?:sempre|volt[ae])\b", stated
        ):
            text = _ONCE.sub(r"\1", text)
        for (thing, verb), done in passives.items():
            text = _in_the_passive(text, thing, verb, done, language)
        return text

    return {label: plain(text) for label, text in _with_each_otherwise(texts, given).items()}


def _with_each_otherwise(texts: Mapping[str, str], given: Collection[str]) -> Mapping[str, str]:
    """ "Se piove, resto. Altrimenti esco"."""
    plain = dict(texts)
    for before, label in pairwise(given):
        rule, other = (
            re.fullmatch("[Ss]e ([^,]+) , [^,]+", texts[before]),
            re.match("altrimenti (?:, )?", texts[label]),
        )
        if rule and other:
            plain[label] = f"se è falso che {rule[1]} , {texts[label][other.end() :]}"
    return plain


def _with_what_it_causes(text: str, language: Language) -> str:
    """ "L’urto basta a far cadere il vaso", and "solo l’urto permette al vaso di cadere"."""
    found = next(filter(None, (one.fullmatch(text) for one in _CAUSES)), None)
    if not found or not language.verb(found["verb"]):
        return text
    group = language.verb_group([found["verb"]])
    does = language.said_of_one(
        replace(group, reflexive=group.reflexive or group.lemma in language.spontaneous)
    )
    if found.re is _CAUSES[0]:
        return f"{found['before']} perché {found['who']} {does}"
    who = re.sub("^l(?=l)", "", found["who"]) if found["who"].startswith("ll") else f"i{found['who']}"
    return f"{who} {does}{found['rest']} solo se {found['before'].partition(' ')[2]}"


def _without_a_gerund(text: str, language: Language) -> str:
    """ "Ada, pur avendo fame, non mangia" and "Ada non mangia pur avendo fame"."""
    if (means := _BY_DOING.match(text)) and (lemma := language.gerund(means["verb"].lower())):
        does = language.said_of_one(VerbGroup(lemma, ()))  # "studiando si impara"
        return f"{means['only'] or ''}se si {does}{means['rest']} , {text[means.end() :]}"
    found = _ALTHOUGH.search(text)
    verb = found and {"avendo": "ha", "essendo": "è"}.get(found["verb"])
    if found and not verb and (lemma := language.gerund(found["verb"])):
        verb = language.said_of_one(VerbGroup(lemma, ()))
    if not found or not verb or not found.start():
        return text
    before, after = text[: found.start()].rstrip(), text[found.end() :]
    said = f"{found['not'] or ''}{verb}{found['rest']}"
    if (
        found["goes_on"]
        and not any(map(language.is_auxiliary, before.split()))
        and "che" not in before.split()
    ):
        return f"{before} {said} ma {after}"
    is_of_some = re.search(r"(?i)\b(?:qualche|qualcuno|alcun[ie]|almeno|esiste)\b", before)
    return text if after else f"{before} {'ma' if is_of_some else 'benché'} {said}"


def _with_its_condition_first(text: str, language: Language) -> str:
    """ "Ada, se piove, resta", which an option often makes with the end of the stem."""
    found = _INSIDE.match(text)
    if not found or (" " not in found["who"] and language.is_function_word(found["who"])):
        return text
    who = found["who"] if " " not in found["who"] else found["who"][0].lower() + found["who"][1:]
    first, second = found["condition"].split(), found["rest"].split()
    if (
        language.likelihood(second[0], None) == UNLIKELY
        or language.likelihood(who.split()[-1], None) >= LIKELY
    ):
        return text
    is_its_own = (
        language.likelihood(first[0], None) and not {*map(language.verb, first[:2])} & language.weather
    )
    if is_its_own:
        return f"{found['if']} {who} {found['condition']} , {found['rest']}"
    return f"{found['if']} {found['condition']} , {who} {found['rest']}"


def _with_a_bare_name(text: str, everything: str) -> str:
    """ "Il socio Ugo" is Ugo, and a member, where the question also has the name by itself."""
    found = _TITLED.match(text)
    if not found or not re.search(rf"(?:^|; |che |[Ss]e ){found['name']} ", everything):
        return text
    if len(set(re.findall(rf"(?i:il|la|lo|l’) ([a-zà-ù]+) {found['name']}\b", everything))) > 1:
        return text
    is_a_kind = re.search(
        rf"(?i)\b(?:ogni|un[oa]?|nessun\w?|i|gli|le) {found['noun'][:-2]}\w\w?\b", everything
    )
    aside = f" , che è {found['noun']} ," if is_a_kind else ""
    return f"{found['name']}{aside} {text[found.end() :]}"


def _in_the_active(text: str, everything: str, language: Language) -> str:
    """ "Il verbale è stato firmato da tutti i soci", where the question has "ha firmato il verbale"."""
    found = _BY.match(text)
    if (
        not found
        or bool(found["not"]) != bool(found["no"])
        or set(found["who"].split()) & set(language.conjunctions)
    ):
        return text
    deed = f"{found['done']}o {found['thing'][0].lower()}{found['thing'][1:]}"
    has = "hanno" if found["who"].startswith(("tutt", "alcun")) else "ha"
    return f"{found['who']} {has} {deed}" if deed in everything else text


def _as_two_clauses(text: str) -> str:
    """ "Ada batte Ugo, che batte Pia". Not under a condition or a denial, which may not reach so far."""
    if re.search(r"(?i)\b(?:se|quando|chi|tutt[ie]|ogni|nessun\w*|falso|vero|sa|noto|o)\b", text):
        return text
    found = _RELATIVE.search(text)
    is_of_a_longer_phrase = found and re.search(r"\b(?:il|lo|la|l’) \w+ d\w+ $", text[: found.start()])
    return text if not found or is_of_a_longer_phrase else _RELATIVE.sub(r"\g<who> e \g<who> ", text)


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
