"""Italian clauses, each turned into a form that the grammar has."""

import re
from collections.abc import Callable

from tutor.wording.reader.language import pattern

ARTICLE = r"(?:il|lo|la|l’|i|gli|le)"
NAME = r"(?-i:[A-Z])\w+"
THE = r"(?:i|gli|le)"
AT = r"(?:a|in|(?:a|ne|su)(?:l|llo|lla|ll’))"


_IS_ALLOWED = (
    r"(?:(?:può|possono) (?:entrare|accedere|partecipare|votare|salire|iscriversi)|(?:ha|hanno) diritto"
    r"|(?:è|sono|viene|vengono) \w+[ts][oaie])\b[^,]*?"
)
_THERE_IS = r"(?:non )?(?:c’ è|ci sia|esiste|esista)"


def _taller(found: re.Match[str]) -> str:
    return f"è più alto {'del' + (found[2] or '') if found[1] or found[2] else 'di'} "


def _lacking(found: re.Match[str]) -> str:
    return "ha " if found[1] else "non ha "


REWRITES = (
    (pattern(r"\b((?:non|nessun\w* .*?) ?(?:ha|hanno|abbia|abbiano)) mai (?=\w+o\b)"), r"\1 "),
    (pattern(r"\b(non (?:è|sono|sia|siano)) mai (?=stat[oaie] \w+[ts][oaie]\b)"), r"\1 "),
    (pattern(r"\b(non \w+(?: \w+[ts][oaie])?) (?:nemmeno|neppure|neanche) (?!un[oa]? sol)"), r"\1 "),
    (pattern(r"\b(non (?:ha|hanno|è|sono)) ancora (?=\w+[ts][oaie]\b)"), r"\1 "),
    (pattern(r"\b(non \w+) mai (?=(?:\w+ ){0,3}senza )"), r"\1 "),
    (pattern(r"^(ogni|nessun|qualche) essere (?!uman|vivent)"), r"\1 individuo "),
    (pattern(rf"^({_IS_ALLOWED}) ((?:solo|soltanto) (?:chi|coloro che|{THE}) [^,]+)$"), r"\2 , \1"),
    (pattern(rf"^({_THERE_IS} (?:almeno )?un[oa’]? \w+) con (?=almeno un)"), r"\1 che ha "),
    (pattern(r"^non (?:mancano|sono mancat[ie]) (?:i |gli |le )?(?=\w+ che )"), "ci sono "),
    (
        pattern(r"^[tf]ra coloro che (.+?) (?:, )?(?:ci|vi) sono (?:dei |degli |delle |alcun[ie] )?(\w+)$"),
        r"alcuni \2 \1",
    ),
    (pattern(rf"^[tf]ra ({THE} .+?) (?:, )?non (?:ci|vi) sono (\w+)$"), r"nessuno tra \1 è \2"),
    (
        pattern(rf"^[tf]ra ({THE} .+?) (?:, )?(?:ci|vi) sono (?:dei |degli |delle |alcun[ie] )?(\w+)$"),
        r"alcuni tra \1 sono \2",
    ),
    (pattern(r"^un[oa] (?:sol[oa]|soltanto) de(?:i|gli|lle) (?!due|tre)"), "un solo "),
    (
        pattern(
            r"(?<=\w )(?:un[oa] sol[oa]|(?:solo|soltanto|esattamente) un[oa]) [tf]ra ((?:\S+ )?\w+) e "
            r"((?:\S+ )?\w+)$"
        ),
        r"\1 o \2 ⊕",
    ),
    (pattern(r"(?<=\w )almeno un[oa] [tf]ra ((?:\S+ )?\w+) e ((?:\S+ )?\w+)$"), r"\1 o \2"),
    (
        pattern(
            r"(?<=\w )(?<!almeno )(?<!solo )(?<!mente )(?<!massimo )(?<!più )un[oa] [tf]ra "
            r"((?:\S+ )?\w+) e ((?:\S+ )?\w+)$"
        ),
        r"o \1 o \2",
    ),
    (pattern(r"\bsupera in (?:altezza|statura) (?:(il)|(l[oa’])|(?=(?-i:[A-Z]))) ?"), _taller),
    (
        pattern(r"(?<=\w )(non )?(?:è|sono) (?:del tutto|completamente) (?=(?:priv|sprovvist)[oaie] di)"),
        lambda one: one[0] if one[1] else "è ",
    ),
    (pattern(rf"^(?:anche )?({THE} .+?) (non )?(\w+no) tutt[ie] (?!{THE} |e )"), r"\2tutti \1 \3 "),
    (pattern(r"^(?:deve|devono) (?:esistere|esserci) "), "esiste "),
    (pattern(r"^non (?:può|possono) (?:esistere|esserci) "), "non esiste "),
    (pattern(r"\bci (?:(?:sono|siano) stat[ie]|erano|saranno) "), "ci sono "),
    (pattern(r"\bci (?:sia stat[oa]|sarà|fosse) "), "c’ è "),
    (pattern(rf"^({AT} \w+) (?:, )?((?:non )?(?:c’ è|ci sono|ci sia|ci siano) .+)"), r"\2 \1"),
    (pattern(r"\b(è|sia|era) un[oa] de(?:i|gli|lle) (?!più |due |tre )"), r"\1 "),
    (pattern(rf"^(senza (?:{ARTICLE} )?\w+) (?:, )?((?:{NAME}|{ARTICLE} \w+) non .+)"), r"\2 \1"),
    (pattern(r"^(senza (?:\w+ ){1,3}?)(?:, )?((?:non|nessun\w*) .+)"), r"\2 \1"),
    (pattern(r"\b(non )?(?:è rimast[oa]|rest[ai]|riman(?:e|ga)|era) senza (?=\w+(?<!re)$)"), _lacking),
    (pattern(r"\b((?:più|meno) \w+) (d\w+ (?-i:[A-Z])\w+) e (?=di (?-i:[A-Z])\w+$)"), r"\1 \2 e \1 "),
    (re.compile(r"\b(?:ha preceduto|precede) (?=[A-Z]\w+$)"), "arriva prima di "),
    (pattern(r"^essersi (?=\w+[ts][oaie]\b)"), "si essere "),
    (pattern(r"\bun[oa] o più\b"), "almeno un"),
    (pattern(r"^(?:a|ad) (.+?) piac(?:e|ciono|cia|ciano)\b"), r"\1 gradisce"),
    (pattern(r"^(?:ai|agli|alle) (.+?) piac(?:e|ciono|cia|ciano)\b"), r"i \1 gradisce"),
    (pattern(r"\b(?:a cui|ai quali|cui) (non )?piac(?:e|ciono|cia|ciano)\b"), r"che \1gradisce"),
    (pattern(r"^(?:neanche|nemmeno|neppure) (?:un|uno|una|un’) "), "nessun "),
    (pattern(r"^(un[oa]) (?:sol[oa]|soltanto) (?=[tf]ra )"), r"solo \1 "),
    (pattern(r"^(?:neanche|nemmeno|neppure) ((?-i:[A-Z])\w+) (?!non )"), r"\1 non "),
    (pattern(r"\b(?:i quali|le quali|il quale|la quale)\b"), "che"),
)

# Of the text as it was written, before it is cut into words.
_CLASSES = ("prima", "seconda", "terza", "quarta", "quinta")
PLAINER: tuple[tuple[re.Pattern[str], str | Callable[[re.Match[str]], str]], ...] = (
    (re.compile(r"\b([1-5]) ?(?:\^a?|ª) ?(?=[A-Z]\b)"), lambda one: f"{_CLASSES[int(one[1]) - 1]} "),
    (re.compile(r"^V(?=iene |engono )"), "v"),
    (pattern(r"\bcon me\b"), "con sé"),
    (pattern(r" e che,? (?:al tempo stesso|allo stesso tempo|contemporaneamente),?(?= )"), " e"),
    (pattern(r",? (?:al tempo stesso|allo stesso tempo|contemporaneamente),?(?= )"), ""),
    (pattern(r"\bsbaglia chi (?:afferma|dice|sostiene|pensa|crede) che\b"), "è falso che"),
    (pattern(r"\bsbaglia chi nega che\b"), "è sbagliato negare che"),
    (pattern(r"\b(solo|soltanto) dopo che\b"), r"\1 se"),
    (pattern(r"\b(senza (?:aver|essere?)) prima\b"), r"\1"),
    (pattern(r"\bnon sempre chi\b"), "non è vero che chi"),
    (pattern(r"\b((?:basta|è sufficiente) che) (un[oa]?) sol[oa] (?!d)"), r"\1 almeno \2 "),
    (
        pattern(
            r"^(per [^,]+?),? (non (?:è necessario|basta|occorre) [^,]+?),? "
            r"ma (è necessario|occorre|bisogna) (?=\w+re \w)"
        ),
        r"\1 \2 e \1 \3 ",
    ),
    (pattern(r"\bè ovviamente\b"), "è"),
    (pattern(r"\b(?:senz’ ?altro|senza (?:alcun )?dubbio|di sicuro)\b"), "certamente"),
    (pattern(r"\bper forza\b(?! di)"), "necessariamente"),
    (pattern(r"\b(?:eppure|e tuttavia|ma tuttavia)\b"), "ma"),
    (pattern(r",? ma non si (?:può dire|sa) quale$"), ""),
    (pattern(r"\b(ipotesi|affermazione|tesi|notizia|voce) secondo (?:cui|la quale)\b"), r"\1 che"),
    (pattern(r"((?<!non )è necessario [^,.;]+?),? ed? è (?:anche )?necessario(?= \w+re\b)"), r"\1 e"),
)
