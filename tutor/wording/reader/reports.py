"""The words in which a statement is reported, set in a scene, or said to be true or false."""

import re
from dataclasses import dataclass

from tutor.wording.reader.language import pattern, words


@dataclass(frozen=True)
class Vocabulary:
    statements: str  # nouns for something said
    announces: re.Pattern[str]
    in_a_lead: frozenset[str]  # logical words that do no harm there
    reported: re.Pattern[str]
    remark: re.Pattern[str]
    referring: frozenset[str]
    scene: re.Pattern[str]
    unsettling: re.Pattern[str]  # a sentence with one of these may take back another
    instruction: re.Pattern[str]
    is_false: str
    back: re.Pattern[str]  # to the place or the speaker of the text
    granted: re.Pattern[str]  # between a remark and what a stem adds to the text
    denied: tuple[re.Pattern[str], str]  # by someone who is to be believed
    source: re.Pattern[str]  # "according to the manual,"
    later: re.Pattern[str]  # it only moves the story on


SAYS = (
    r"dic(?:e|ono|eva)|detto|disse|solit[oa] dire|(?:afferm|dichiar|recit|assicur|annunci|giur|osserv|spieg"
    r"|comunic|ricord|inform|avvis|precis|constat|not|accert|verific|dimostr|rivel|conferm|rilev|riport|mostr"
    r"|annot|raccont|confid|lament|ragion|insegn|segnal|indic|specific|raccomand|ordin|proclam|sentenzi"
    r"|attest|certific|esclam|comment|sottoline|enunci|appur|testimoni|prov)(?:a|ano|ato|ava|ò)"
    r"|sost(?:iene|engono|enuto|eneva)|scri(?:ve|tto|sse)|legge|ripete(?:va)?|avvert(?:e|ito)"
    r"|prome(?:tte|sso)|(?:stabil|garant|rifer|ribad|asser|ammon|sanc|chiar)i(?:sce|scono|to)"
    r"|prescri(?:ve|vono|tto)|(?:disp|imp)(?:one|ongono|osto)|richiede|conclu(?:de|so)|appre(?:nde|so)"
    r"|(?:viene|venut[oa]) (?:poi )?a sapere|fa (?:notare|sapere|presente)"
    r"|(?:riesce|riuscit[oa]) a (?:dimostrare|provare)|emerso"
    r"|promise|scrisse|risponde|risposto|rispose|preved(?:e|ono)|scop(?:re|erto)|affisso|esposto|vede|sa|sappiamo|risulta|emerge|vale|valgono"
    r"|suppon(?:ga|iamo)|assum(?:a|iamo)|ammett(?:a|iamo)|consider(?:i|ino|a|iamo)"
)
SAYS_EN = (
    r"says?|said|claims|writes|states|reads|knows?|known|(?:warn|announce|promise|declare|observe|report"
    r"|note|notice|show|confirm|explain|insist|maintain|remark|stipulate|assert)(?:s|e?d)|tells|told"
    r"|sees|suppose|assume|consider"
)
_STATEMENTS = (
    r"affermazion[ei]|premess[ae]|fras[ei]|regol[ae]|regolamento|proposizion[ei]|conclusion[ei]|avvis[oi]"
    r"|informazion[ei]|abitudin[ei]|enunciat[oi]|asserzion[ei]|dichiarazion[ei]|promessa|previsione|cartello"
    r"|annuncio|proverbio|norma|ipotesi|scommessa|parola|promesse|osservazion[ei]|disposizion[ei]"
    r"|istruzion[ei]|indicazion[ei]|prescrizion[ei]|protocollo|parole|raccomandazion[ei]"
)
_STATEMENTS_EN = (
    r"(?:statement|premise|sentence|rule|conclusion|information|notice|habit|fact|claim|promise|sign"
    r"|prediction)s?"
)
VOCABULARIES = {
    "it": Vocabulary(
        _STATEMENTS,
        pattern(rf"\b(?:che|così)$|\b(?:{SAYS}|{_STATEMENTS})\b"),
        words(
            "che cui e questo questa queste questi tutti tutte sempre spesso dopo prima dice dicono afferma "
            "sostiene vera vere vero se due tre quattro cinque è sono sia siano ha hanno quanto certamente "
            "sé detto solito solita certo certa loro ogni ciascun tutto tutta dove come"
        ),
        pattern(rf"(?P<lead>(?:.+? )??\b(?:{SAYS})(?: a(?:l|lla|i)? \w+)? che),? (?P<said>.+)"),
        pattern(
            r"(?:(?:ma|però|tuttavia|purtroppo|in realtà),? )?(?P<who>.*?) ?(?:però |tuttavia )?"
            r"(?P<not>\b(?:risulta )?non )?\b(?:(?:dic(?:e|a|ono|ano)|(?:ha|abbia|avrebbe) detto) "
            r"(?:sempre )?"
            r"(?:il vero|la verità|(?P<lie>il falso))"
            r"|(?:è|era|sia|sono|siano|fosse|sarebbe|risult(?:a|i|erebbe)|viene|venga|vengono|si "
            r"rivel(?:a|erebbe)"
            r"|si è rivelat[oa]) (?:stat[oaie] )?(?:tutte |entrambe |sempre )?"
            r"(?:(?:ver|veritier|corrett|sincer|rispettat|mantenut|esatt|osservat)[oaie]"
            r"|di parola|(?P<false>(?:fals|errat|sbagliat|smentit|violat|infrant)[oa]))"
            r"|(?<=risulta non )(?:mantenut|rispettat)[oa]"
            r"|(?:ha|abbia|aveva|avrebbe) (?:ragione|(?P<wrong>torto|mentito"
            r"|(?:contraddetto|infranto|violato) l[ae] (?:su[ae] |propri[ae] )?(?:parol|promess)[ae]))"
            r"|(?P<lies>mente|menta|mentiva|si sbagli(?:a|ava)?|si (?:è|era|sia|sarebbe) sbagliat[oa])"
            r"|(?:ha|abbia) fatto (?:quanto|ciò che) (?:aveva )?(?:detto|annunciato|promesso)"
            r"|(?:mantiene|mantenga|(?:ha|abbia|avrebbe) mantenuto) (?:sempre )?l[ae] (?:su[ae] )?"
            r"(?:parola(?: data)?|promess[ae]))(?: senza eccezioni)?"
        ),
        words("ciò questo questa queste tale tali entrambe quanto sua suo essa esse egli"),
        pattern(
            r"(?:in un[a’]? ?(?:cert[oa] )?\w+(?: di \w+)?|[tf]ra (?:i|gli|le) \w+ (?:a|ad|di) un[oa’]? ?\w+"
            r"|(?:sul pianeta|sull’isola|nel (?:paese|regno"
            r"|villaggio))(?: di)? (?-i:[A-Z])\w+),? (?=(?:tutt[ie]|ogni|nessun\w*|chi|chiunque|se|solo"
            r"|alcun[ie])\b|(?-i:[A-Z])\w+ è )"
        ),
        pattern(
            r"\b(?:non|no|né|mai|nessun\w*|nulla|niente|ma|però|tuttavia|invece|tranne|eccetto|salvo"
            r"|eccezion\w+|contrario|opposto|quindi|dunque|pertanto|perciò|ciò|così|fino|finché|scors\w"
            r"|prossim\w|ora|adesso|cambia\w*|nuov\w|abol\w+|abrog\w+|sospes\w|revoc\w+|confut\w+|sment\w+"
            r"|viol\w+|infran\w+|sogn\w+|scherz\w+|invent\w+|ingann\w+|furfant\w|sol[oa]|soltanto|qual[ei]?"
            r"|più|meno|esattamente|seguent[ei]|precedent[ei]|ment\w+)\b"
        ),
        pattern(
            r"(?:(?:ammesso che ciò sia vero|sulla base di quanto detto|da quanto (?:sopra|detto)),? )?"
            r"(?:si |qualcuno )?(?:consider|legg|assum|suppon|valut|tra)\w+ "
            r"(?:attentamente |(?:come )?ver[ae] )?(?:il|l[ae]|i) "
            rf"(?:due |tre )?seguent[ei] (?:testo|brano|{_STATEMENTS})(?: come ver[ae])?"
        ),
        "«{}» è falsa",
        pattern(r"(?:in|su) quel(?:l[oa’])? ?\w+|su (?-i:[A-Z])\w+|(?:secondo|stando a\w*) ?(?:\w+’? ?)?\w+"),
        pattern(r",? e (?:sapendo )?(?:che,? )?"),
        (
            pattern(
                r"^(?:(?:il|lo|la|i|gli|le) |l[’'])\w+(?: \w+(?:ale|ario|ico)| d(?:el|ella|i) \w+)? "
                r"(?:nega|smentisce"
                r"|esclude|ha(?:nno)? (?:negato|smentito|escluso)) "
                r"(?:che|la (?:notizia|voce) (?:che|secondo (?:cui|la quale))) "
            ),
            "È falso che ",
        ),
        pattern(r"(?P<lead>(?:secondo|stando a\w*) [^,:«»]+), (?P<said>.+)"),
        pattern(
            r"^(?:più tardi|(?:qualche tempo|poco|tempo) dopo|in seguito(?! a)|successivamente"
            r"|alla fine(?! d)|a fine \w+|al ritorno),? "
        ),
    ),
    "en": Vocabulary(
        _STATEMENTS_EN,
        pattern(rf"\b(?:that|this)$|\b(?:{SAYS_EN}|{_STATEMENTS_EN})\b"),
        words(
            "as that which where and this these everyone always often after before says claims true if two "
            "three four five is are"
        ),
        pattern(rf"(?P<lead>(?:.+? )??(?:{SAYS_EN}) that) (?P<said>.+)"),
        pattern(
            r"(?:(?:but|however|in fact),? )?(?P<who>.*?) ?\b(?:(?:is|are|was|turns out to be) (?P<not>not )?"
            r"(?:both |all )?(?:true|correct|accurate|right|telling the truth|(?P<false>false)"
            r"|(?P<wrong>wrong|mistaken)|(?P<lie>lying))|(?:tells|told) the truth|(?P<lies>lies|lied))"
        ),
        words("this that these both his her above"),
        pattern(
            r"(?:in a (?:certain )?\w+|on (?:the )?(?:planet|island of) \w+),? "
            r"(?=(?:all|every\w*|no|if|only|some)\b)"
        ),
        pattern(
            r"n’t|\b(?:not|cannot|no|nor|never|no\w+(?:ing|dy)|none|but|however|instead|except\w*|contrary"
            r"|opposite|therefore|so|thus|hence|until|last|next|now|chang\w+|new|abolish\w+|brok\w+|violat\w+"
            r"|dream\w*|jok\w+|only|than|exactly|which|following|above|knave\w*)\b"
        ),
        pattern(rf"(?:consider|read) the following(?: two| three)? (?:text|{_STATEMENTS_EN})"),
        "«{}» is false",
        pattern(r"(?:in|on) that \w+|according to (?:the )?\w+"),
        pattern(r",? and (?:that )?"),
        (pattern(r"^the \w+ (?:denies|(?:has )?denied) that "), "It is false that "),
        pattern(r"(?P<lead>according to [^,:«»]+), (?P<said>.+)"),
        pattern(r"^(?:later(?: on)?|afterwards|in the end),? "),
    ),
}
