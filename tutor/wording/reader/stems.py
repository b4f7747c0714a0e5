"""What a question asks. Every word of a stem must be known, since one "non" turns the answer round.

Each telling word becomes a letter, and the letters are matched: "NON può essere vera" is NPT.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from tutor.logic.problem import Ask
from tutor.wording.reader.language import Language, joined, pattern, words

QUOTATION = re.compile(r"«([^«»]+)»|“([^“”\"]+)[”\"]|\"([^\"“”]+)[\"”]")
_ASKS: tuple[tuple[Ask, str], ...] = (
    ("follows", "C*T?C*|PC|T?C?P?C?D[CT]*"),
    ("not-follows", "NC+T?|T?NP?C?D[CT]*|NT|PF|PNT"),
    ("impossible", "C*FC?|NPT?|C+NT|C?P?XC?|NK|P?DC?F"),
    ("possible", "PT?|NP?X|K|NCF"),
    ("negation", "T?E?T?GT?E?"),
    ("equivalent", "[TC]?E[TC]?"),
)
_PLAINER = (
    (re.compile(r"/(?:[ie]|sono|possono|are)\b|\(s\)"), ""),  # "quale/i è/sono"
    (
        re.compile(r"(?:ciò che|quello che|quanto) (?:dice|afferma|sostiene|detto da|affermato da) [A-Z]\w+"),
        "ciò",
    ),
    (re.compile(r"(affermazione|frase) di [A-Z]\w+"), r"\1"),
)
_COMPLETING = re.compile(r"complet\w+|sillogismo|ragionamento|syllogism|argument")
_MOST_WORDS = 120
_SUPPOSITION = re.compile("^(?:Q,?)?[IS]Q?(?P<first>N?[TF])Q?|,IQ?(?P<last>N?[TF])Q?$")


@dataclass(frozen=True)
class Stem:
    ask: Ask
    given: tuple[str, ...] = ()  # sentences that stand inside it
    denied: bool = False  # "if the statement is false"
    counts: bool = False  # "how many of these"
    goal: str = ""  # that a missing premise must lead to


@dataclass(frozen=True)
class _Vocabulary:
    letters: Mapping[str, str]  # empty for a word that tells nothing
    starts: frozenset[str]  # the words with which the question proper can start, after a premise
    given: re.Pattern[str]
    missing_premise: re.Pattern[str]
    announces: re.Pattern[str]
    in_a_lead: frozenset[str]
    reported: re.Pattern[str]
    none_of_them: re.Pattern[str]
    is_false: str
    supposing: str


def _letters(silent: str, **telling: str) -> dict[str, str]:
    return dict.fromkeys(silent.split(), "") | {
        word: letters for letters, text in telling.items() for word in text.split()
    }


_VOCABULARIES = {
    "it": _Vocabulary(
        _letters(
            "due tre entrambe disposizione occorre dimostrare e come situazione situazioni s’ individui "
            "indichi scelga il lo la l’ i gli le un una uno di del della dell’ delle dei degli a al alla "
            "all’ alle ai da dal dalla dall’ dalle dai in nel nella con su sulla sulle tra fra per è sono "
            "sia siano essere risulta risultano si ne che ciò questo questa queste questi quest’ quanto "
            "quella tale tali esse essa detto affermato scritto riportato riportata riportate esposto sopra "
            "sotto qui seguito precedente precedenti seguente seguenti proposte proposta elencate data date "
            "suddetta suddette base solo sola soltanto unicamente affermazione affermazioni frase frasi "
            "proposizione proposizioni enunciato enunciati asserzione asserzioni premessa premesse "
            "informazione informazioni ipotesi conclusione conclusioni deduzione deduzioni alternativa "
            "alternative opzione opzioni risposta risposte testo brano iniziale logicamente logica logico "
            "indicare individuare individua indica scegliere scegli secondo partire anche stesso basandosi "
            "tutto fornite fornita sole appena precedentemente citata considerata quelle vale valgono "
            "esprime rappresenta costituisce ha",
            I="se considerate considerando ammesse assunte sapendo supponendo ammesso ammettendo assumendo "
            "posto dato",
            S="stabilire determinare dire affermare sostenere asserire",
            N="non",
            T="vero vera vere veri corretto corretta corrette correttamente giusta esatta esatto valida "
            "valide",
            F="falso falsa false errata sbagliata",
            C="certi certamente sicuramente necessariamente certezza sicurezza certo certa certe sicuro deve "
            "devono",
            P="può possono possibile potrebbe possiamo",
            NP="impossibile",
            D="tratta tratte implicata dedurre deduce deducono dedotta dedotte deducibile deducibili "
            "concludere conclude segue seguono consegue conseguono conseguenza deriva derivano discende "
            "inferire evince trarre ricavare implica",
            X="escludere esclusa",
            K="compatibile",
            NK="incompatibile contraddice contraddizione smentisce confuta falsifica",
            G="negazione negare nega",
            E="concetto equivale equivalente equivalenti significa significato corrisponde vuol vuole",
            H="quante",
            W="quale quali qual qual’ cosa",
            A="allora quindi dunque pertanto perciò",
        ),
        words("allora quale quali quante cosa significa equivale"),
        pattern(
            r"(?:(?P<denial>negare)|dire|affermare|sapendo|dato|posto|supponendo|ammesso|premesso) che"
            r" (?P<said>.+)"
            r"|se (?P<supposed>(?:non )?è (?:vero|falso) che .+|(?!.* allora ).+)"
        ),
        pattern(
            r"qual[ei]? (?=.*(?:ulteriore|aggiun|manca))(?P<how>.*?) (?:concludere|dedurre)(?: con"
            r" certezza)? che "
            r"(?P<goal>.+)"
        ),
        pattern(
            r"(?:\b(?:che|così|dice|afferma|sostiene|scrive|legge|dichiara|recita|ripete(?: spesso)?)$"
            r"|\b(?:affermazion|premess|fras|regol|proposizion|conclusion|informazion|avvis|abitudin"
            r"|enunciat)\w+)"
        ),
        words(
            "che cui e questo questa queste questi tutti sempre spesso dopo prima dice afferma sostiene "
            "vera vere vero se due tre quattro cinque è sono sia"
        ),
        pattern(r"(?P<lead>.+? (?:afferma|sostiene|dice|dichiara|sa|stabilisce) che) (?P<said>.+)"),
        pattern(
            r"nessuna (?:delle|di queste|tra le) ?(?:altre|precedenti)?(?: (?:risposte|alternative"
            r"|affermazioni"
            r"|conclusioni|opzioni))?(?: (?:precedenti|proposte))?(?: è (?:corretta|vera|esatta|giusta))?"
            r"|non (?:si può|è possibile) (?:concludere|dedurre) (?:nulla|niente)(?: con certezza)?"
        ),
        "«{}» è falsa",
        "Se",
    ),
    "en": _Vocabulary(
        _letters(
            "the a an of to from in on with for by as is are be it that this these those them we you one "
            "does do statement statements sentence sentences claim premise premises information text "
            "opening above below following given based conclusion conclusions option options answer "
            "logically logical only also choose select",
            I="if assuming suppose supposing",
            S="say saying state",
            N="not",
            T="true correct valid",
            F="false",
            C="certainly necessarily definitely certainty certain must sure",
            P="can could may might possible",
            NP="impossible",
            D="deduce deduced conclude concluded follow follows infer inferred drawn",
            X="ruled excluded",
            K="consistent compatible",
            NK="inconsistent incompatible",
            G="negation negate negates deny",
            E="concetto equivalent means mean meaning amounts same",
            H="many",
            W="which what how out",
            A="then so therefore",
        ),
        words("then which what how means"),
        pattern(
            r"(?:(?P<denial>to deny)|to say|saying|given|assuming|knowing) that (?P<said>.+)"
            r"|if (?P<supposed>it is (?:not )?(?:true|false) that .+|(?!.* then ).+)"
        ),
        pattern(
            r"(?:which|what) (?=.*(?:further|add|missing))(?P<how>.*?) (?:conclude|deduce|certain) that"
            r" (?P<goal>.+)"
        ),
        pattern(
            r"\b(?:that|this|says?|claims|writes|states|reads)$"
            r"|\b(?:statement|premise|sentence|rule|conclusion|information|notice|habit|fact)s?\b"
        ),
        words(
            "that which where and this these everyone always often after before says claims true if two "
            "three four five is are"
        ),
        pattern(r"(?P<lead>.+? (?:claims|says|states|knows) that) (?P<said>.+)"),
        pattern(
            r"none of (?:the (?:above|others?)|these)(?: (?:answers|options|statements))?(?: is"
            r" (?:correct|true))?"
            r"|nothing can be (?:concluded|deduced)"
        ),
        "«{}» is false",
        "If",
    ),
}


def quotations(text: str) -> list[str]:
    return [next(filter(None, groups)).strip() for groups in QUOTATION.findall(text)]


class Stems:
    def __init__(self, language: Language) -> None:
        self._language, self._vocabulary = language, _VOCABULARIES[language.code]

    def read(self, sentence: str) -> Stem | None:
        sentence = sentence.replace("'", "’").rstrip(" .:?…")
        if found := self._vocabulary.missing_premise.fullmatch(sentence):
            how = {word.lower() for word in self._language.tokens(found["how"])}
            is_plain = not how & {self._language.negation, *self._language.of_truth}
            return Stem("missing-premise", goal=found["goal"]) if is_plain else None
        quoted = tuple(quotations(sentence))
        # "Cannot" denies the "can", though its "not" comes second.
        masked = re.sub(r"(?i)\bcan(?: ?not|’t)\b", "not can", QUOTATION.sub(" § ", sentence))
        for wordy, plain in _PLAINER:
            masked = wordy.sub(plain, masked)
        tokens = self._language.tokens(masked)
        for at, token in enumerate(tokens[:_MOST_WORDS]):
            if (letters := self._spelt(tokens[at:])) is None:
                continue
            # With nothing to mark the place, "se P è falso" must not be cut before its "è".
            runs_on = token in ("non", "si", "è") and tokens[-1] == "che" and not re.search("[A,WQ]", letters)
            if at and token.lower() not in self._vocabulary.starts and tokens[at - 1] != "," and not runs_on:
                continue
            if not at:
                return self._asked(letters, quoted)
            given = self._vocabulary.given.fullmatch(
                joined(tokens[:at]).rstrip(",").replace("not can", "cannot")
            )
            if given and not quoted:
                said = given["said"] or given["supposed"]
                parts = (
                    [said] if given["denial"] or given["supposed"] else self._language.and_that.split(said)
                )
                return self._asked(("G" if given["denial"] else "A") + letters, tuple(parts))
            if (
                not quoted
                and letters.startswith("A")
                and tokens[at - 1] == ","
                and tokens[0].lower() not in ("se", "if")
            ):
                return self._asked(letters, (joined(tokens[: at - 1]),))
        return None

    def _spelt(self, tokens: list[str]) -> str | None:
        marks = {"§": "Q", ",": ",", ":": ""}
        letters = [marks.get(token, self._vocabulary.letters.get(token.lower())) for token in tokens]
        return None if None in letters else "".join(filter(None, letters))

    def _asked(self, letters: str, given: tuple[str, ...]) -> Stem | None:
        supposed = _SUPPOSITION.search(letters)
        denied = supposed is not None and (supposed["first"] or supposed["last"]) in ("F", "NT")
        rest = re.sub("(?<=P)(C?)S", r"\1D", _SUPPOSITION.sub("", letters))
        telling = re.sub("[Q,AWSHI]", "", rest)
        if (
            not (telling or "A" in rest)
            or re.search("I.*[TF].*[TF]", rest)
            or re.search("[TF].*Q.*[TF]", rest)
        ):
            return None
        ask = next((ask for ask, signature in _ASKS if re.fullmatch(signature, telling)), None)
        # "Quante sono false?" may or may not count those that are merely uncertain.
        if ask is None or ("H" in rest and telling in ("F", "NT")) or (denied and ask == "negation"):
            return None
        if denied and ask == "equivalent":
            return Stem("negation", given)
        return Stem(ask, given, denied, "H" in rest)

    def only_announces(self, lead: str, *, of_a_negation: bool = False) -> bool:
        """Whether words such as "In una scuola si sa che" leave what follows as it is."""
        language, tokens = self._language, self._language.tokens(lead.replace("'", "’").lower())
        loaded = set(tokens) & language.loaded - self._vocabulary.in_a_lead
        if of_a_negation:  # whoever wants to disprove it, its negation is the same
            loaded -= {"smentire", "disprove"}
        supposes = bool({"se", "if"} & set(tokens)) and self._spelt(tokens) is None
        return not loaded and not supposes and bool(self._vocabulary.announces.search(" ".join(tokens)))

    def reported(self, sentence: str) -> tuple[str, str] | None:
        """Of "Ada afferma che piove": the lead, and what is said."""
        found = self._vocabulary.reported.fullmatch(sentence)
        return found and (found["lead"], found["said"])

    def supposing(self, sentence: str, stem: str) -> str | None:
        """As one stem, if the sentence only says that the statement before it is false."""
        if self._spelt(self._language.tokens(sentence.replace("'", "’").rstrip(" ."))) not in ("F", "NT"):
            return None
        first, second = (one[0].lower() + one[1:] for one in (sentence.rstrip(" ."), stem))
        return f"{self._vocabulary.supposing} {first}, {second}"

    def asks_to_complete(self, sentence: str) -> bool:
        """ "Si individui il corretto completamento del sillogismo"."""
        tokens = self._language.tokens(sentence.replace("'", "’").rstrip(" .:?").lower())
        others = [word for word in tokens if not _COMPLETING.fullmatch(word)]
        letters = self._spelt(others)
        return len(others) < len(tokens) and letters is not None and not letters.strip("TWC,")

    def is_none_of_them(self, option: str) -> bool:
        return bool(self._vocabulary.none_of_them.fullmatch(option.strip(" .;")))

    def denial_of(self, sentence: str) -> str:
        return self._vocabulary.is_false.format(sentence.rstrip(" ."))
