"""The words around a statement: who reports it, where it is set, and whether it is said to be true."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tutor.wording.reader.language import Language
from tutor.wording.reader.orders import deed_under
from tutor.wording.reader.reports import SAYS, SAYS_EN, VOCABULARIES

QUOTATION = re.compile(r"«([^«»]+)»|“([^“”\"]+)[”\"]|\"([^\"“”]+)[\"”]")
_LONGEST_REMARK = 160
_MANNER = re.compile(
    r"(?!certamente|attentamente|chiaramente|testualmente|solennemente)\w+mente|(?!parlando|passando"
    r"|volendo|bando|quando|stando|comando)\w{3,}[ae]ndo|falsely|jokingly|mistakenly"
)  # "mentendo, dice"
_DISTANCING = re.compile(
    r"(?i)\b(?:contest|respin|fin[gst]|tem[eu]|chie[ds]|domand|immagin|viet|proib|critic|cancell|rifiut|ritratt"
    r"|dubit|sper|augur|ipotizz|sospett|iron|bar[aò]|millant|bluff|fantastic|desider|vorre|illu|delir|crede)"
)
_KEPT = re.compile(
    r"(?:rispett|applic|osserv)(?:ano|at[oaie])|(?:ver|valid|corrett|attendibil)[oaie]|val(?:e|gono)"
)
_AROUND_KEEPING = re.compile(
    r"tutt[ie]|sempre|è|sono|sia|siano|viene|vengono|il|l[ae’]|i|quest[oaie’]|del(?:l[oa’])?"
)
_IMPERSONAL = re.compile(r"(?i)\b(?:si|sappiamo|\w+iamo|vale|valgono|it is|we|suppose|assume|consider)\b")
_ARTICLE = r"(?:(?:Una?|Uno|Il|Lo|La|The|An?) |(?:Un|L)[’'])"
_DISOWNED = re.compile(r"^((?:Il |Lo |La |L[’'])\w+) ha smentito di (non )?avere? ")
_TELLS = re.compile(r"(?:il vero|la verità|ragione|the truth)$")
_DEFINITE = "l[a’']|il|sua|suo|quest[ao’']|tale|the|this|his|her"


class Voices(NamedTuple):
    """Whom "I" and "you" stand for in a quotation."""

    speaker: str = ""
    hearer: str = ""


def quotations(text: str) -> list[str]:
    return [next(filter(None, groups)).strip() for groups in QUOTATION.findall(text)]


class Frames:
    def __init__(self, language: Language, sentences: Sequence[str] = ()) -> None:
        self._language, self._vocabulary = language, VOCABULARIES[language.code]
        self._in_leads, self._opening = set[str](), set(self._words(" ".join(sentences[:1])))
        reports = [found for one in sentences if (found := self.apart(one))]
        leads = [lead for lead, _ in reports]
        self._sources = {word for lead, said in reports if said for word in self._words(lead)}
        self._in_leads = {word for lead in leads for word in self._words(lead)}
        self.has_a_source = any(
            (
                re.search(rf"\b(?:{SAYS}|{SAYS_EN})\b|^(?:Secondo|According) ", lead)
                or (lead and not self._only_announces(lead, True))
            )
            and not _IMPERSONAL.search(lead)
            for lead in leads
        )
        speaks = re.match(
            rf"(?:\w+ ){{0,2}}?([A-Z]\w+) (?:ha |aveva )?(?:{SAYS}|{SAYS_EN})\b", " ".join(leads)
        )
        speaks = speaks or re.match(rf"{_ARTICLE}(\w+) (?:\w+ )??(?:{SAYS}|{SAYS_EN})\b", " ".join(leads))
        speaks = speaks or re.fullmatch(
            rf"(?:si )?(?:{SAYS}|{SAYS_EN}) (?:il |la |lo |l[’'])?(?:\w+ (?=[A-Z]))?(\w+)(?: a\w*[ ’'].+)?",
            " ".join(leads),
        )
        is_quoted = sum(bool(QUOTATION.search(one)) for one in sentences) == len(leads) == 1
        hears = re.search(
            rf"\b(?:{SAYS})(?: sempre| spesso)? a(?:d|l|lla)? (?:su[oa] )?(\w+)$", " ".join(leads)
        )
        self.voices = Voices(*(one[1] if one and is_quoted else "" for one in (speaks, hears)))

    def apart(self, sentence: str, *, of_a_negation: bool = False) -> tuple[str, list[str]] | None:
        """The words that only report, and what is reported. None if there are none, or they may do more."""
        if (found := self._vocabulary.source.fullmatch(sentence)) and self._is_harmless(found["lead"], False):
            return found["lead"], [re.sub(r"^[«“\"]([^«“\"]+)[»”\"]\.?$", r"\1", found["said"])]
        for lead, said in self._cuts(self._vocabulary.later.sub("", sentence)):
            if self._only_announces(lead, of_a_negation) or self._only_quotes(lead, sentence):
                return lead, said
        return None

    def _cuts(self, sentence: str) -> Iterator[tuple[str, list[str]]]:
        masked = QUOTATION.sub(lambda quoted: "§" * len(quoted[0]), sentence).rstrip(".; ")
        if found := re.search(r"(?<![^ :])§+(?:(?:[,;]| e| and|, e|, and)(?: che| that)? §+)*$", masked):
            if ":" not in (lead := masked[: found.start()].rstrip(": ")) and "§" not in lead:
                yield lead, quotations(sentence[found.start() :])
                if not lead.endswith(("vero che", "falso che")):
                    return
        elif found := re.fullmatch(r"§+,? ([^§:]+)", masked):  # "«…», dice Ada, che non mente"
            lead, _, remark = found[1].partition(", che ")
            is_said = re.search(rf"\b(?:{SAYS}|{SAYS_EN})\b", lead) or self._only_quotes(lead, sentence)
            if is_said and (not remark or self.truth_in(remark)):
                yield lead, quotations(sentence)
                return
        if (colon := masked.find(":")) >= 0:
            yield sentence[:colon], list(filter(None, [sentence[colon:].lstrip(": ")]))
        elif found := self._vocabulary.reported.fullmatch(sentence):
            yield found["lead"], self._language.and_that.split(found["said"])

    def _only_announces(self, lead: str, of_a_negation: bool) -> bool:
        said = " ".join(self._words(lead))
        return bool(not said or self._vocabulary.announces.search(said)) and self._is_harmless(
            lead, of_a_negation
        )

    def _only_quotes(self, lead: str, sentence: str) -> bool:
        """Any verb may stand before a colon and a quotation, or after one, unless it casts doubt on it."""
        is_quoted = re.search(r": ?§[.;]?$|^§, ", QUOTATION.sub("§", sentence))
        if self._language.code != "it" or not is_quoted or "§" in lead or _DISTANCING.search(lead):
            return False
        return self._is_harmless(lead, False) and not self._vocabulary.unsettling.search(lead.lower())

    def _is_harmless(self, lead: str, of_a_negation: bool) -> bool:
        said = self._words(lead.replace(", a ragione,", ""))
        loaded = set(said) & self._language.loaded - self._vocabulary.in_a_lead
        if of_a_negation:  # whoever wants to disprove it, its negation is the same
            loaded -= {"smentire", "disprove"}
        supposes = {"se", "if"} & set(said) and not {"vero", "vera", "vere", "true"} & set(said)
        return not loaded and not supposes and not any(map(_MANNER.fullmatch, said))

    def truth_in(self, remark: str) -> bool | None:
        """Whether it calls the reported statement true or false. None if it is about something else."""
        vocabulary, remark = self._vocabulary, remark.replace("'", "’").rstrip(" .;")
        if len(remark) > _LONGEST_REMARK or QUOTATION.search(remark):
            return None
        remark = vocabulary.later.sub("", remark).replace(", a ragione,", "")
        if (reported := vocabulary.reported.fullmatch(remark)) and self._only_announces(reported[1], False):
            remark = reported["said"]
        if self._says_it_is_kept(remark):
            return True
        if not (found := vocabulary.remark.fullmatch(remark)):
            return None
        who = [] if found["who"].lower() == "chi parla" else self._words(found["who"])
        if set(who) & self._language.loaded - vocabulary.referring:
            return None
        holds = bool(found["not"]) == any(found[name] for name in ("lie", "false", "wrong", "lies"))
        is_the_statement = re.search(rf"\b(?:{vocabulary.statements})\b", " ".join(who))
        is_a_pronoun = set(who) <= vocabulary.referring or who[0] == "quanto"
        # Whoever is reported is believed anyway, so it matters little who is said to tell the truth.
        is_a_teller = (
            holds and len(who) == 2 and who[0] in self._language.definite and bool(_TELLS.search(remark))
        )
        is_a_teller = is_a_teller and who[-1] in self._opening
        return holds if is_the_statement or is_a_pronoun or is_a_teller or who[-1] in self._in_leads else None

    def _says_it_is_kept(self, remark: str) -> bool:
        """In any order: "tutti rispettano la regola", "il protocollo è sempre applicato"."""
        said = [word for word in self._words(remark) if not _AROUND_KEEPING.fullmatch(word)]
        nouns = [word for word in said if not _KEPT.fullmatch(word)]
        is_named = any(map(self.is_a_statement, nouns))
        return (
            is_named
            and len(said) == len(nouns) + 1
            and all(
                self.is_a_statement(word) or word in self._in_leads - self._language.loaded for word in nouns
            )
        )

    def is_a_statement(self, word: str) -> bool:
        return bool(re.fullmatch(self._vocabulary.statements, word))

    def names_the_source(self, word: str) -> bool:
        return word in self._sources or self.is_a_statement(word)

    def only_points_back(self, words_of_a_stem: str) -> bool:
        """As "su quell’isola" and "secondo il giudice" do, where the text has that island or that judge."""
        *_, last = self._words(words_of_a_stem) or [""]
        return bool(self._vocabulary.back.fullmatch(words_of_a_stem)) and last in self._opening

    def beyond_the_statement(self, supposed: str) -> str:
        """What "l’affermazione è vera e piove" adds."""
        first, *rest = self._vocabulary.granted.split(supposed, maxsplit=1)
        return rest[0] if rest and self.truth_in(first) else supposed

    def as_believed(self, sentence: str) -> str:
        """ "Il sindaco nega che piova" is taken on trust, as "il sindaco dice che piove" is."""
        denied, plain = self._vocabulary.denied
        sentence = _DISOWNED.sub(
            lambda one: f"È falso che {one[1][0].lower()}{one[1][1:]} {one[2] or ''}abbia ", sentence
        )
        # After a promise, "più tardi" only moves the story on. Between two facts it keeps them apart.
        return denied.sub(plain, self._vocabulary.later.sub("", sentence) if self.has_a_source else sentence)

    def carried_out(self, order: str, report: str) -> str:
        """What someone did, who is said to have kept or broken an order. Empty if it is no such pair."""
        report = found[1][0] if (found := self.apart(report)) and len(found[1]) == 1 else report
        deed = deed_under(order, report, self._language) if self._language.code == "it" else None
        return "" if deed is None else deed.said if deed.was_done else self.denial_of(deed.said)

    def is_an_instruction(self, sentence: str) -> bool:
        return bool(self._vocabulary.instruction.fullmatch(sentence.rstrip(" .:")))

    def without_its_scene(self, sentence: str) -> str:
        """ "In un paese tutti…" is where the whole question takes place."""
        found = self._vocabulary.scene.match(sentence.replace("'", "’"))
        return sentence[found.end() :] if found else sentence

    def speaks_of_a_report(self, sentence: str) -> bool:
        """As "Ugo ha infranto la promessa" does, which is no fact beside the promise."""
        nouns = rf"(?i)\b(?:{_DEFINITE}) ?(?:{self._vocabulary.statements})\b"
        return bool(self._in_leads and re.search(nouns, re.sub(r"\w+:? §", "", QUOTATION.sub("§", sentence))))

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
