"""Italian inflection: which words are verbs, and what stays the same across person, number and mood."""

import re
from collections.abc import Collection

from tutor.wording.reader.italian_rewrites import PLAINER
from tutor.wording.reader.language import (
    BE,
    LIKELY,
    POSSIBLE,
    SURE,
    UNLIKELY,
    Language,
    Person,
    Unreadable,
    VerbGroup,
    Words,
    joined,
    lemma_of,
    pairs,
    words,
)

_TOKEN = re.compile(r"[^\W\d_]+’(?=\s?\w)|\w+(?:-\w+)*|\S")
_TYPED_ACCENTS = {
    "e’": "è",
    "é": "è",
    "ne’": "né",
    "nè": "né",
    "puo’": "può",
    "piu’": "più",
    "ed": "e",
    "od": "o",
}
_ESSERE = words(
    "è sono sei siamo siete sia siano era erano ero sarà saranno sarò saremo sarebbe sarebbero fosse "
    "fossero fossimo saremmo fu furono essere esser sarai"
)
_AVERE = words(
    "ha hanno ho hai abbiamo avete abbia abbiano aveva avevano avevo avrà avranno avrò avrebbe avrebbero "
    "avesse avessero avessimo avremmo avere aver avrai"
)
_CLITICS = words("si mi ci ti")
_IMPLYING = {"riuscire": ("a", "ad"), "evitare": ("di",), "omettere": ("di",)}
_LINKING = ("risultare", "restare", "rimanere")
_MIGHT = words("potrebbe potrebbero potrei")
_MODALS = {
    **dict.fromkeys(
        words(
            "può possono posso possa possano potrà potranno potrò poteva potevano poter potere potrai puoi"
        ),
        "può",
    ),
    **dict.fromkeys(words("deve devono devo debba debbano dovrà dovranno dovrò doveva dovevano"), "deve"),
}
_SURE = _ESSERE | _AVERE | _CLITICS | _MIGHT | set(_MODALS) | words("non gradisce")
_THIRD = dict(
    pairs(
        "be/è avere/ha andare/va fare/fa dare/dà stare/sta sapere/sa dire/dice bere/beve uscire/esce "
        "venire/viene tenere/tiene volere/vuole morire/muore sedere/siede possedere/possiede riuscire/riesce"
    )
)
_IRREGULAR = {form: verb for verb, form in _THIRD.items() if verb != BE} | dict(
    pairs(
        "sale/salire salgono/salire salga/salire dia/dare diano/dare faccia/fare danno/dare esca/uscire "
        "farà/fare faranno/fare farò/fare darà/dare daranno/dare darò/dare starà/stare dirà/dire "
        "farai/fare andrai/andare"
    )
)
_LATER = ("à", "ò", "anno", "emo", "ebbe", "ebbero", "ei", "ai")  # the future and the conditional
_ENDINGS = (
    *((f"er{ending}", ("are", "iare", "ere")) for ending in _LATER),
    *((f"ir{ending}", ("ire",)) for ending in _LATER),
    ("iscono", ("ire",)),
    ("iamo", ("are", "iare", "ere", "ire")),
    ("ano", ("are", "ere", "ire")),
    ("ono", ("ere", "ire")),
    ("ino", ("are", "iare")),
    ("a", ("are", "ere", "ire")),
    ("e", ("ere", "ire")),
    ("i", ("are", "iare", "ere", "ire")),
    ("o", ("are", "ere", "ire")),
)
_INFINITIVE = re.compile(r"(?:[aei]re|(?<!co)rre|[aei]rsi)$")
_PARTICIPLE = re.compile(r"(?:[aui]t|[rnlst]t|s)[oaie]$")
_NOT_FINITE = re.compile(r"..(?:[aui]t[oaie]|[ae]nd[o]|ant[ei]|ent[i])$")
_PLURAL = re.compile(r"(?:[aoi]no|nno|ssero|bbero)$")
_MASCULINE = words("il lo i gli un uno alcuni certi nessun ciascun dei degli")
_FEMININE = words("la le una un’ alcune certe nessuna nessun’ ciascuna delle")
_PLURALS = words("i gli alcuni certi dei degli le alcune certe delle")
_OF_EITHER_SEX = ("ista", "eta", "ota", "ante", "ente", "ese")
_LONGEST_ACRONYM = 3
_NO_FEMININES = ("etrici", "elettrici", "centrici", "iatrici")
_HAVING = re.compile(r"(?:(?P<not>priv|sprovvist|sfornit)|dotat|provvist|munit)[oaie]")
_OF = dict(pairs("di/ d’/ del/il dello/lo della/la dell’/l’ dei/i degli/gli delle/le"))
_GENDERED = (
    (r"tric[ei]$", "tore"),
    (r"(?<=...)(?<![mcl])(?<!pr)ess[ae]$", "e"),
    (r"^uomini$", "uomo"),
    (r"^(mi|tu|su)[eo]i$", r"\1o"),
    (r"(?<=[cg])h(?=[ie]$)", ""),
)


def _is_verb(infinitive: str) -> bool:
    return lemma_of(f"{infinitive[:-2]}vano", "it") == infinitive


def _lemma(word: str) -> str | None:
    found = lemma_of(word, "it")
    return (
        found if found and found != word and _INFINITIVE.search(found) and word[:-1] != found[:-1] else None
    )


def _participle(word: str) -> str | None:
    if not _PARTICIPLE.search(word):
        return None
    return _sure_participle(word) or _lemma(f"{word[:-1]}o")


def _sure_participle(word: str) -> str | None:
    regular = {"at": "are", "ut": "ere", "it": "ire"}.get(word[-3:-1])
    if regular and _is_verb(word[:-3] + regular):
        return word[:-3] + regular
    for root, verb in _IRREGULAR_PARTICIPLES.items():
        if word[:-1].endswith(root) and _is_verb(compound := word[: -1 - len(root)] + verb):
            return compound
    return _IRREGULAR_PARTICIPLES.get(word[:-1])


_IRREGULAR_PARTICIPLES = dict(
    pairs(
        "fatt/fare dett/dire pres/prendere vist/vedere lett/leggere scritt/scrivere vint/vincere "
        "pers/perdere mess/mettere apert/aprire chius/chiudere cors/correre venut/venire rimast/rimanere "
        "mort/morire scelt/scegliere acces/accendere spent/spegnere rott/rompere bevut/bere "
        "rispost/rispondere espuls/espellere moss/muovere assunt/assumere sospes/sospendere "
        "spint/spingere distrutt/distruggere offert/offrire copert/coprire decis/decidere "
        "chiest/chiedere sces/scendere prodott/produrre dirett/dirigere corrett/correggere elett/eleggere "
        "protett/proteggere difes/difendere divis/dividere conclus/concludere dipint/dipingere "
        "raggiunt/raggiungere raccolt/raccogliere tolt/togliere risolt/risolvere tradott/tradurre "
        "introdott/introdurre ridott/ridurre post/porre cott/cuocere piant/piangere "
        "accort/accorgere oppost/opporre espost/esporre impost/imporre propost/proporre nascost/nascondere "
        "ristrett/restringere stes/stendere discuss/discutere concess/concedere "
        "giunt/giungere scompars/scomparire compars/comparire appars/apparire"
    )
)


class ItalianWords(Language):
    def tokens(self, text: str) -> list[str]:
        text = re.sub(
            r"\b(?:[Ee]|[Nn]e|[Pp]uo|[Pp]iu)’(?=\s)", lambda one: _TYPED_ACCENTS[one[0].lower()], text
        )
        for wordy, plain in PLAINER:
            text = wordy.sub(plain, text)
        text = re.sub(r"\b(per|affin|pur)ch(?:è|e’|e\b)", r"\1ché", text, flags=re.I)
        return [_TYPED_ACCENTS.get(one.lower(), one) for one in _TOKEN.findall(text)]

    def stem(self, word: str) -> str:
        if word.isupper() and len(word) <= _LONGEST_ACRONYM:
            return word.lower()
        word = word.lower()
        for ending, plain in () if word.endswith(_NO_FEMININES) else _GENDERED:
            word = re.sub(ending, plain, word)
        return re.sub(r"(?<=..)i?[aeio]$", "", word)

    def verb(self, word: str) -> str | None:
        word = word.lower()
        if word in _ESSERE or word in _AVERE:
            return BE if word in _ESSERE else "avere"
        if found := _IRREGULAR.get(word) or _lemma(word):
            has_a_pronoun = word.startswith(found[:-1]) and not _INFINITIVE.search(word)  # "salutarlo"
            return (
                None
                if has_a_pronoun and len(word) > len(found) and word[len(found) - 1] in "lgncvmt"
                else re.sub("rsi$", "re", found)
            )
        if _INFINITIVE.search(word):
            plain = re.sub("rsi$", "re", word)
            if _is_verb(plain) or plain in _THIRD or plain.endswith("rre") or not lemma_of(word, "it"):
                return plain
        for ending, conjugations in _ENDINGS:
            if word.endswith(ending):
                root = re.sub(r"(?<=[cg])h$", "", word.removesuffix(ending))
                if found := next((root + one for one in conjugations if _is_verb(root + one)), None):
                    return found
        invented = not lemma_of(word, "it") and re.fullmatch(r"([a-z]{3,}?)(?:ano|ino|a|i)", word)
        return f"{invented[1]}are" if invented else None

    def likelihood(self, word: str, plural: bool | None) -> int:
        if word in _SURE:
            return SURE
        if (
            not word.islower()
            or word == "fino"
            or self.is_function_word(word)
            or not (verb := self.verb(word))
        ):
            return UNLIKELY
        is_regular = word[:-1] == verb[:-3]  # "inviti" only looks like a participle
        if _INFINITIVE.search(word) or (
            not is_regular and (_NOT_FINITE.search(word) or _participle(word) == verb)
        ):
            return UNLIKELY
        is_plural = bool(_PLURAL.search(word))
        if plural is not None and (plural != is_plural or (not plural and word.endswith("o"))):
            return UNLIKELY
        return (
            LIKELY
            if (is_plural and _is_verb(verb))
            or word in _IRREGULAR
            or _lemma(word)
            or word.endswith(("rà", "rò", "erai", "irai"))
            else POSSIBLE
        )

    def hides_logic(self, said: Words, at: int) -> bool:
        if re.search("...[aei]r(?:l[oaie]|gli|ne)$", said[at]) and _lemma(said[at]):  # "salutarlo"
            return True
        if tuple(said[at : at + 2]) == ("in", "caso"):
            return True
        is_ordinal = said[at] == "prima" and at and self.is_function_word(said[at - 1])
        return not (
            is_ordinal and at + 1 < len(said) and said[at + 1] not in self.prepositions
        ) and super().hides_logic(said, at)

    def gerund(self, word: str) -> str | None:
        endings = ("are",) if word.endswith("ando") else ("ere", "ire") if word.endswith("endo") else ()
        regular = (word[:-4] + one for one in endings if _is_verb(word[:-4] + one))
        return (_lemma(word) or next(regular, None)) if endings else None

    def participle(self, word: str) -> str | None:
        return _sure_participle(word) if _PARTICIPLE.search(word) else None

    def having(self, said: Words) -> VerbGroup | None:
        if len(said) < 3 or not (found := _HAVING.fullmatch(said[0])) or said[1] not in _OF:
            return None
        return VerbGroup("avere", (*_OF[said[1]].split(), *said[2:]), negated=bool(found["not"]))

    def is_auxiliary(self, word: str) -> bool:
        return word in _SURE

    def verb_group(self, said: Words) -> VerbGroup:
        rest = list(said)

        def took(among: frozenset[str] | set[str]) -> str:
            return rest.pop(0).lower() if rest and rest[0].lower() in among else ""

        negated, clitic = bool(took({"non"})), took(_CLITICS)
        if len(rest) > 2 and rest[0] in _ESSERE | _AVERE and re.fullmatch("(?:pot|dov)ut[oaie]", rest[1]):
            rest[:2] = ["può" if rest[1][0] == "p" else "deve"]
        might, modal = bool(took(_MIGHT)), took(set(_MODALS))
        if negated and (might or _MODALS.get(modal) == "deve"):
            raise Unreadable
        if (might or modal) and took({"non"}):
            if negated or (_MODALS.get(modal) == "deve"):
                raise Unreadable
            negated, might, modal = True, True, ""
        if not rest or (self.is_function_word(rest[0]) and rest[0] not in _ESSERE | _AVERE):
            raise Unreadable
        if not (lemma := self.verb(rest[0])):
            raise Unreadable
        word = rest.pop(0).lower()
        reflexive = bool(clitic) or word.endswith("rsi")
        person = self._person(modal or ("può" if might else word), clitic)
        lemma, rest = self._compound(lemma, rest, reflexive)
        is_restated = False
        if (link := _IMPLYING.get(lemma)) and rest[:1] and rest[0] in link and not (might or modal):
            if inner := self._infinitive(
                rest[1:]
            ):  # whoever manages to sing sings, and whoever avoids it does not
                negated, is_restated = negated != (lemma != "riuscire"), True
                lemma, rest, reflexive = inner.lemma, list(inner.rest), inner.reflexive
        elif lemma in _LINKING and rest and not reflexive and self._is_a_state(lemma, rest[0]):
            lemma = BE
        is_about_knowing = bool(modal) and lemma == BE and word != "venire"
        if is_about_knowing and not negated:  # "deve essere" and "può essere" are about what is known
            might, modal = _MODALS[modal] == "può", ""
        elif is_about_knowing:
            modal = ""
        indicative = (
            not is_about_knowing and not might and person != "anyone" and not self._is_subjunctive(word)
        ) and not is_restated
        return VerbGroup(
            lemma, tuple(rest), negated, might, _MODALS.get(modal, ""), reflexive, person, indicative
        )

    def _infinitive(self, said: Words) -> VerbGroup | None:
        is_one = said and _INFINITIVE.search(said[0]) and self.verb(said[0])
        return self.verb_group(said) if is_one and not set(said) & self.loaded else None

    def _is_a_state(self, lemma: str, word: str) -> bool:
        """ "Risulta negativo" and "resta chiuso" say how the subject is."""
        if lemma == "risultare":
            is_a_word = word in ("più", "meno") or not self.is_function_word(word)
            return is_a_word and not _INFINITIVE.search(word)
        return bool(self.participle(word)) and word not in ("subito", "seduto", "seduta")

    def _compound(self, lemma: str, rest: list[str], reflexive: bool) -> tuple[str, list[str]]:
        following = rest[0] if rest else ""
        done = _participle(following)
        if lemma == BE and re.fullmatch("stat[oaie]", following) and len(rest) > 1:
            return BE, rest[1:]
        if done and (lemma == "avere" and following.endswith("o")):
            return done, rest[1:]
        if lemma == BE and done == "risultare" and rest[1:2] in (["più"], ["meno"]):
            return BE, rest[1:]
        if done and lemma == BE and (reflexive or done in self.intransitive | self.changing | {"risultare"}):
            return done, rest[1:]
        if done and lemma == "venire":
            return BE, rest
        if lemma == "stare" and following.endswith("ndo") and (doing := self.gerund(following)):
            return doing, rest[1:]
        return lemma, rest

    def _person(self, word: str, clitic: str) -> Person:
        if _INFINITIVE.search(word) or word in ("aver", "esser", "poter"):
            return "anyone"
        if word.endswith("rai") or word in ("hai", "puoi"):
            return "hearer"
        if word.endswith("mo"):
            return "speakers"
        is_regular = word == f"{(self.verb(word) or '')[:-3]}o"  # "suono" is no plural
        is_first = is_regular or (word.endswith(("o", "rò", "rei")) and not _PLURAL.search(word))
        return "speaker" if is_first or (word == "sono" and clitic == "mi") else "third"

    def _is_subjunctive(self, word: str) -> bool:
        lemma = self.verb(word) or ""
        if word in ("sia", "siano", "abbia", "abbiano", "vada", "vadano", "faccia", "facciano", "dia"):
            return True
        if re.search("[aeio]ss(?:e|i|ero)$", word):
            return True
        if word.endswith("rai"):
            return False
        endings = ("i", "ino") if lemma.endswith("are") else ("a", "ano")
        return (
            word.endswith(endings)
            and word != self._third(lemma)
            and not re.search("[aei]va(?:no)?$", word.removeprefix("scr"))
        )

    def _third(self, lemma: str) -> str:
        for root in ("tenere", "venire"):
            if lemma.endswith(root):
                return lemma.removesuffix(root) + _THIRD[root]
        if lemma in _THIRD:
            return _THIRD[lemma]
        if lemma.endswith("rre"):
            return lemma[:-3] + {"o": "ne", "u": "ce"}.get(lemma[-4:-3], "e")
        if lemma.endswith("ire") and lemma_of(f"{lemma[:-3]}iscono", "it") == lemma:
            return f"{lemma[:-3]}isce" if lemma_of(f"{lemma[:-3]}ono", "it") != lemma else f"{lemma[:-3]}e"
        return lemma[:-3] + ("a" if lemma.endswith("are") else "e")

    def said_of_one(self, group: VerbGroup, *, negated: bool = False) -> str:
        rest = list(group.rest)
        if group.lemma == BE:
            ends = next((at for at, one in enumerate(rest) if one in self.prepositions), len(rest))
            if not (rest and rest[0] in self.articles and rest[0] not in ("i", "gli", "le")):
                rest[:ends] = [_singular(one) for one in rest[:ends] if one not in self.articles]
        infinitive = "essere" if group.lemma == BE else group.lemma
        verb = [group.modal, infinitive] if group.modal else [self._third(group.lemma)]
        return joined(["non"] * negated + ["si"] * group.reflexive + verb + rest)

    def said_as_written(self, said: Words, group: VerbGroup, *, negated: bool) -> str | None:
        if not group.indicative:
            return None
        first, *rest = said[said[0].lower() == "non" :]
        return joined(["non"] * negated + [first.lower(), *rest])

    def comparison(self, adjective: str) -> str:
        return f"è più {re.sub('[oa]$', 'o/a', _singular(adjective))} di"

    def as_a_noun(self, word: str) -> Words:
        word = _singular(word)
        if not word.islower() or not word.endswith(("o", "a")) or word.endswith(("ista", "eta", "ma", "ota")):
            return [word]
        return [_article(word, feminine=word.endswith("a")), word]

    def as_a_kind(self, said: Words, before: Collection[str]) -> Words | None:
        feminine = not _FEMININE.isdisjoint(before)
        if feminine != _MASCULINE.isdisjoint(before) or not said[0].islower():
            return None
        ends = next((at for at, one in enumerate(said) if one in self.prepositions), len(said))
        agreeing = said[:ends]
        if not _PLURALS.isdisjoint(before):
            agreeing = [(_feminine_singular if feminine else _singular)(one) for one in agreeing]
        if not agreeing or agreeing[0].endswith(_OF_EITHER_SEX):
            return None
        return [_article(agreeing[0], feminine=feminine), *agreeing, *said[ends:]]


def _article(word: str, *, feminine: bool) -> str:
    if feminine:
        return "un’" if word[0] in "aeiou" else "una"
    return "uno" if re.match("s[^aeiou]|z|gn|ps", word) else "un"


def _feminine_singular(word: str) -> str:
    """The dictionary gives the masculine."""
    if word.endswith("trici"):
        return f"{word[:-1]}e"
    found = _singular(word)
    return (
        re.sub("(?:(?<=[cg])h)?e$", "a", word)
        if word.endswith("e") and found[-1] != "a" and found != word
        else found
    )


def _singular(word: str) -> str:
    """The dictionary takes many an adjective for a verb, so its answer counts only if the root is kept."""
    if not word.islower() or not word.endswith(("i", "e")) or word.endswith("pari"):
        return word
    found = lemma_of(word, "it") or re.sub("h?i$", "o", word)
    if len(found) <= len(word) + 1 and not _INFINITIVE.search(found):
        return found
    return f"{word[:-1]}o" if word.endswith("i") else word
