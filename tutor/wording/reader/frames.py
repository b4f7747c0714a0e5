"""The words around a statement: who reports it, where it is set, and whether it is said to be true."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tutor.wording.reader.language import Language, pattern, words

QUOTATION = re.compile(r"«([^«»]+)»|“([^“”\"]+)[”\"]|\"([^\"“”]+)[\"”]")
_LONGEST_REMARK = 160
_MANNER = re.compile(
    r"(?!certamente)\w+mente|(?!parlando|passando)\w{3,}[ae]ndo|falsely|jokingly|mistakenly"
)  # "mentendo, dice"
_IMPERSONAL = re.compile(r"(?i)\b(?:si|sappiamo|\w+iamo|vale|valgono|it is|we|suppose|assume|consider)\b")
_DEFINITE = "l[a’']|il|sua|suo|quest[ao’']|tale|the|this|his|her"


@dataclass(frozen=True)
class _Vocabulary:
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
    granted: re.Pattern[str]  # before what a stem adds to the text
    denied: tuple[re.Pattern[str], str]  # by someone who is to be believed


_SAYS = (
    r"dic(?:e|ono)|ha detto|disse|(?:afferm|dichiar|recit|assicur|annunci|giur|osserv|spieg|comunic|ricord"
    r"|inform|avvis|precis|constat|not|accert|verific|dimostr|rivel|conferm|rilev|riport|mostr)(?:a|ano|ato)"
    r"|sost(?:iene|engono)|scri(?:ve|tto)|legge|ripete|avvert(?:e|ito)|prome(?:tte|sso)|stabili(?:sce|to)"
    r"|preved(?:e|ono)|garanti(?:sce|to)|scop(?:re|erto)|vede|sa|sappiamo|risulta|emerge|vale|valgono"
    r"|suppon(?:ga|iamo)|assum(?:a|iamo)|ammett(?:a|iamo)|consider(?:i|ino|a|iamo)"
)
_SAYS_EN = (
    r"says?|said|claims|writes|states|reads|knows?|known|(?:warn|announce|promise|declare|observe|report"
    r"|note|notice|show|confirm)(?:s|e?d)|sees|suppose|assume|consider"
)
_STATEMENTS = (
    r"affermazion[ei]|premess[ae]|fras[ei]|regol[ae]|regolamento|proposizion[ei]|conclusion[ei]|avvis[oi]"
    r"|informazion[ei]|abitudin[ei]|enunciat[oi]|asserzion[ei]|dichiarazion[ei]|promessa|previsione|cartello"
    r"|annuncio|proverbio|norma|ipotesi|scommessa|parola"
)
_STATEMENTS_EN = (
    r"(?:statement|premise|sentence|rule|conclusion|information|notice|habit|fact|claim|promise|sign"
    r"|prediction)s?"
)
_VOCABULARIES = {
    "it": _Vocabulary(
        _STATEMENTS,
        pattern(rf"\b(?:che|così)$|\b(?:{_SAYS}|{_STATEMENTS})\b"),
        words(
            "che cui e questo questa queste questi tutti tutte sempre spesso dopo prima dice dicono afferma "
            "sostiene vera vere vero se due tre quattro cinque è sono sia siano ha hanno quanto certamente"
        ),
        pattern(rf"(?P<lead>(?:.+? )??(?:{_SAYS}) che) (?P<said>.+)"),
        pattern(
            r"(?:(?:ma|però|tuttavia|purtroppo|in realtà),? )?(?P<who>.*?) ?(?:però |tuttavia )?"
            r"(?P<not>\bnon )?\b(?:(?:dic(?:e|a|ono|ano)|(?:ha|abbia) detto) (?:sempre )?"
            r"(?:il vero|la verità|(?P<lie>il falso))"
            r"|(?:è|sia|sono|siano|fosse|risulta|viene|venga|si rivela|si è rivelat[oa]) (?:stat[oa] )?"
            r"(?:tutte |entrambe |sempre )?(?:(?:ver|veritier|corrett|sincer|rispettat|mantenut)[oaie]"
            r"|di parola|(?P<false>(?:fals|errat|sbagliat)[oa]))"
            r"|(?:ha|abbia) (?:ragione|(?P<wrong>torto|mentito))|(?P<lies>mente|menta|si sbaglia)"
            r"|(?:mantiene|mantenga|(?:ha|abbia) mantenuto) (?:sempre )?la (?:sua )?(?:parola|promessa))"
            r"(?: senza eccezioni)?"
        ),
        words("ciò questo questa queste tale tali entrambe quanto sua suo"),
        pattern(
            r"(?:in un[a’]? ?(?:cert[oa] )?\w+(?: di \w+)?|(?:sul pianeta|sull’isola|nel (?:paese|regno"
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
        pattern(r"(?:in|su) quel(?:l[oa’])? ?\w+|su (?-i:[A-Z])\w+|(?:secondo|stando a) ?(?:\w+’? ?)?\w+"),
        pattern(rf"^(?:l[a’] ?|quest[a’] ?|tale )(?:precedente )?(?:{_STATEMENTS}) è vera e (?:che )?"),
        (
            pattern(
                r"^(?:(?:il|lo|la|i|gli|le) |l[’'])\w+ (?:nega|smentisce|esclude"
                r"|ha(?:nno)? (?:negato|smentito|escluso)) che "
            ),
            "È falso che ",
        ),
    ),
    "en": _Vocabulary(
        _STATEMENTS_EN,
        pattern(rf"\b(?:that|this)$|\b(?:{_SAYS_EN}|{_STATEMENTS_EN})\b"),
        words(
            "as that which where and this these everyone always often after before says claims true if two "
            "three four five is are"
        ),
        pattern(rf"(?P<lead>(?:.+? )??(?:{_SAYS_EN}) that) (?P<said>.+)"),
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
        pattern(rf"^(?:the|this) (?:{_STATEMENTS_EN}) is true and (?:that )?"),
        (pattern(r"^the \w+ (?:denies|(?:has )?denied) that "), "It is false that "),
    ),
}


def quotations(text: str) -> list[str]:
    return [next(filter(None, groups)).strip() for groups in QUOTATION.findall(text)]


class Frames:
    def __init__(self, language: Language, sentences: Sequence[str] = ()) -> None:
        self._language, self._vocabulary = language, _VOCABULARIES[language.code]
        self._in_leads, self._opening = set[str](), set(self._words(" ".join(sentences[:1])))
        leads = [found[0] for one in sentences if (found := self.apart(one))]
        self._in_leads = {word for lead in leads for word in self._words(lead)}
        self.has_a_source = any(
            re.search(rf"\b(?:{_SAYS}|{_SAYS_EN})\b", lead) and not _IMPERSONAL.search(lead) for lead in leads
        )
        speaks = re.match(rf"(?:\w+ ){{0,2}}?([A-Z]\w+) (?:ha )?(?:{_SAYS}|{_SAYS_EN})\b", " ".join(leads))
        is_quoted = sum(bool(QUOTATION.search(one)) for one in sentences) == len(leads) == 1
        self.speaker = speaks[1] if speaks and is_quoted else ""

    def apart(self, sentence: str, *, of_a_negation: bool = False) -> tuple[str, list[str]] | None:
        """The words that only report, and what is reported. None if there are none, or they may do more."""
        for lead, said in self._cuts(sentence):
            if self._only_announces(lead, of_a_negation):
                return lead, said
        return None

    def _cuts(self, sentence: str) -> Iterator[tuple[str, list[str]]]:
        masked = QUOTATION.sub(lambda quoted: "§" * len(quoted[0]), sentence).rstrip(".; ")
        if found := re.search(r"(?<![^ :])§+(?:(?:[,;]| e| and|, e|, and)(?: che| that)? §+)*$", masked):
            if ":" not in (lead := masked[: found.start()].rstrip(": ")) and "§" not in lead:
                yield lead, quotations(sentence[found.start() :])
                return
        elif found := re.fullmatch(r"§+,? ([^§:]+)", masked):  # "«…», dice Ada, che non mente"
            lead, _, remark = found[1].partition(", che ")
            if re.search(rf"\b(?:{_SAYS}|{_SAYS_EN})\b", lead) and (not remark or self.truth_in(remark)):
                yield lead, quotations(sentence)
                return
        if (colon := masked.find(":")) >= 0:
            yield sentence[:colon], list(filter(None, [sentence[colon:].lstrip(": ")]))
        elif found := self._vocabulary.reported.fullmatch(sentence):
            yield found["lead"], self._language.and_that.split(found["said"])

    def _only_announces(self, lead: str, of_a_negation: bool) -> bool:
        language, said = self._language, self._words(lead)
        loaded = set(said) & language.loaded - self._vocabulary.in_a_lead
        if of_a_negation:  # whoever wants to disprove it, its negation is the same
            loaded -= {"smentire", "disprove"}
        supposes = {"se", "if"} & set(said) and not {"vero", "vera", "vere", "true"} & set(said)
        is_announced = not said or self._vocabulary.announces.search(" ".join(said))
        return bool(is_announced) and not loaded and not supposes and not any(map(_MANNER.fullmatch, said))

    def truth_in(self, remark: str) -> bool | None:
        """Whether it calls the reported statement true or false. None if it is about something else."""
        vocabulary, remark = self._vocabulary, remark.replace("'", "’").rstrip(" .;")
        if len(remark) > _LONGEST_REMARK or QUOTATION.search(remark):
            return None
        if (reported := vocabulary.reported.fullmatch(remark)) and self._only_announces(reported[1], False):
            remark = reported["said"]
        if not (found := vocabulary.remark.fullmatch(remark)):
            return None
        who = self._words(found["who"])
        if set(who) & self._language.loaded - vocabulary.referring:
            return None
        is_the_statement = re.search(rf"\b(?:{vocabulary.statements})\b", " ".join(who))
        is_a_pronoun = set(who) <= vocabulary.referring or who[0] == "quanto"
        if not (is_the_statement or is_a_pronoun or who[-1] in self._in_leads):
            return None
        return bool(found["not"]) == any(found[name] for name in ("lie", "false", "wrong", "lies"))

    def only_points_back(self, words_of_a_stem: str) -> bool:
        """As "su quell’isola" and "secondo il giudice" do, where the text has that island or that judge."""
        *_, last = self._words(words_of_a_stem) or [""]
        return bool(self._vocabulary.back.fullmatch(words_of_a_stem)) and last in self._opening

    def beyond_the_statement(self, supposed: str) -> str:
        """What "l’affermazione è vera e piove" adds."""
        return self._vocabulary.granted.sub("", supposed)

    def as_believed(self, sentence: str) -> str:
        """ "Il sindaco nega che piova" is taken on trust, as "il sindaco dice che piove" is."""
        denied, plain = self._vocabulary.denied
        return denied.sub(plain, sentence)

    def is_an_instruction(self, sentence: str) -> bool:
        return bool(self._vocabulary.instruction.fullmatch(sentence.rstrip(" .:")))

    def without_its_scene(self, sentence: str) -> str:
        """ "In un paese tutti…" is where the whole question takes place."""
        found = self._vocabulary.scene.match(sentence.replace("'", "’"))
        return sentence[found.end() :] if found else sentence

    def speaks_of_a_report(self, sentence: str) -> bool:
        """As "Ugo ha infranto la promessa" does, which is no fact beside the promise."""
        nouns = rf"(?i)\b(?:{_DEFINITE}) ?(?:{self._vocabulary.statements})\b"
        return bool(self._in_leads and re.search(nouns, QUOTATION.sub("", sentence)))

    def may_take_back(self, sentence: str) -> bool:
        """Whether a sentence that was not read might do more than add a fact."""
        said, vocabulary = " ".join(self._words(sentence)), self._vocabulary
        return bool(
            set(said.split()) & self._language.of_truth
            or vocabulary.unsettling.search(said)
            or re.search(rf"[?:«»“”\"]|\b(?:{vocabulary.statements})\b", said)
        )

    def denial_of(self, sentence: str) -> str:
        return self._vocabulary.is_false.format(sentence.rstrip(" ."))

    def _words(self, text: str) -> list[str]:
        return self._language.tokens(text.replace("'", "’").lower())
