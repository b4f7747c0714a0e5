"""What a question asks, from its cue words. Only a noun may be unknown: a verb could ask anything."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from tutor.logic.problem import Ask
from tutor.wording.reader.cues import ask_of
from tutor.wording.reader.english_cues import ENGLISH_CUES
from tutor.wording.reader.frames import QUOTATION, Frames, quotations
from tutor.wording.reader.italian_cues import ITALIAN_CUES
from tutor.wording.reader.language import Language, Words, joined

_CUES = {"it": ITALIAN_CUES, "en": ENGLISH_CUES}
_MOST_WORDS = 120
_LONGEST_ASKING = 40
_LONGEST_OPENING = 16
_MARKS = {"§": "Q", ",": ",", ":": ""}
_NOUN, _SOURCE = "?", "!"
_SURELY = re.compile(r"(?:certamente|sicuramente) ")
_SUPPOSITION = re.compile("^A?,?(?:Q,?)?[IS]Q*(?P<first>N?[TF])Q*|,?IQ?(?P<last>N?[TF])Q?$")


@dataclass(frozen=True)
class Stem:
    ask: Ask
    given: tuple[str, ...] = ()  # sentences that stand inside it
    denied: bool = False  # "if the statement is false"
    counts: bool = False  # "how many of these"
    goal: str = ""  # that a missing premise must lead to
    opening: str = ""  # of a sentence that each option ends
    ending: str = ""  # of a sentence whose subject each option names
    between: str = ""  # each two of the names that an option puts in order
    skimmed: bool = False  # a noun of it is not known


class Stems:
    def __init__(self, language: Language, sentences: Sequence[str] = ()) -> None:
        self._language, self._cues = language, _CUES[language.code]
        self._frames, self._text = Frames(language, sentences), " ".join(sentences).lower()

    def read(self, sentence: str) -> Stem | None:
        is_open = sentence.endswith((":", "…", "...")) or sentence[-1].isalpha()
        sentence = sentence.replace("'", "’").rstrip(" .:?…")
        if found := self._cues.missing_premise.fullmatch(sentence):
            how = {word.lower() for word in self._language.tokens(QUOTATION.sub("", found["how"]))}
            is_plain = not how & {self._language.negation, *self._language.of_truth}
            given, goal = (
                tuple(quotations(found["how"])),
                QUOTATION.sub(lambda one: one[0][1:-1], found["goal"]),
            )
            return Stem("missing-premise", given, goal=goal) if is_plain else None
        if found := self._cues.ordering[0].fullmatch(sentence):
            return Stem("follows", between=found.expand(self._cues.ordering[1]))
        quoted, masked = tuple(quotations(sentence)), QUOTATION.sub(" § ", sentence)
        if self._cues.backwards.search(masked):
            return None
        if (about := self._cues.about.search(masked)) and (
            about["what"] or about["when"]
        ).lower() in self._text:
            masked = self._cues.about.sub("", masked)
        if (source := self._cues.source[0].search(masked)) and self._is_the_source(source["noun"].lower()):
            masked = masked.replace(source[0], self._cues.source[1], 1)
        for wordy, refutes in self._cues.refuting:
            if (found := wordy.search(masked)) and self._frames.truth_in(
                _SURELY.sub("", found["remark"])
            ) is False:
                masked = wordy.sub(refutes, masked)
        for wordy, plain in self._cues.idioms:
            masked = wordy.sub(plain, masked)
        if len(tokens := self._language.tokens(self._supposition_first(masked.strip()))) > _MOST_WORDS:
            return None
        if is_open and tokens[-2:] == [self._cues.that, "se"]:  # each option is the rest of a rule
            stem = self._whole(tokens[:-1], quoted)
            return stem and replace(stem, opening="se")
        if stem := self._whole(tokens, quoted):
            return stem
        if (
            is_open and not quoted and (not tokens or self._frames.only_points_back(masked))
        ):  # "Stando alla perizia:"
            return Stem("follows")
        if is_open:
            return self._with_an_opening(tokens, quoted)
        who = self._cues.who.fullmatch(masked)
        return Stem("follows", ending=who[1]) if who and not quoted else None

    def _is_the_source(self, noun: str) -> bool:
        """As "il proverbio" is, and "un oppositore" is not."""
        return noun in self._cues.silent or self._frames.names_the_source(noun)

    def _supposition_first(self, stem: str) -> str:
        """And in two or three words, where it only says whether the statement holds."""
        opens, then = self._cues.supposition, self._language.then
        last = re.fullmatch(rf"(?i)((?:qual|quant|che cosa|cosa|wh|how).+?),? ((?:{opens}) [^,§]+)", stem)
        if last and "§" not in last[1]:
            stem = f"{last[2]}, {last[1]}"
        first = re.match(rf"(?i)(?:{opens}) ([^,§]+?)(?:,|$|(?= {then}\b))", stem)
        if first and (holds := self._frames.truth_in(first[1])) is not None:
            if holds and (more := re.match(rf"(?i) (?:e|and) (?=(?:{opens}) )", stem[first.end() :])):
                return stem[first.end() + more.end() :]
            return f"{self._cues.supposing[holds]} {then} {stem[first.end() :]}"
        return stem

    def _with_an_opening(self, tokens: Words, quoted: tuple[str, ...]) -> Stem | None:
        """ "Se ne deduce che Ottavio:", or "Se piove, Ottavio:"."""
        for at in range(len(tokens) - 1, max(0, len(tokens) - _LONGEST_OPENING), -1):
            last, opening = tokens[at - 1].lower(), tokens[at:]
            if "§" in opening:
                break
            if last in (",", self._cues.that) or self._cues.letters(last) == "A":
                head = [*tokens[:at], self._language.then] if last == "," else tokens[:at]
                if stem := self._whole(head, quoted):
                    said = _as_written(opening).strip(", ")
                    return stem if self._frames.only_points_back(said) else replace(stem, opening=said)
        return None

    def _whole(self, tokens: Words, quoted: tuple[str, ...]) -> Stem | None:
        for at, token in enumerate(tokens):
            # With nothing to mark the place, "se P è falso" must not be cut before its "è".
            is_marked = not at or token.lower() in self._cues.starts or tokens[at - 1] == ","
            may_run_on = token in ("non", "si", "è") and tokens[-1] == "che"
            if not (is_marked or may_run_on) or len(tokens) - at > _LONGEST_ASKING:
                continue
            if (letters := self._spelt(tokens[at:])) is None:
                continue
            if not at:
                return self._asked(letters, quoted)
            if quoted or (not is_marked and re.search("[A,WQ]", letters)):
                continue
            if given := self._cues.given.fullmatch(_as_written(tokens[:at]).rstrip(",")):
                said = self._frames.beyond_the_statement(given["said"] or given["supposed"])
                parts = (
                    [said] if given["denial"] or given["supposed"] else self._language.and_that.split(said)
                )
                if not given["denial"]:
                    parts = [self._frames.as_believed(one) for one in parts if not self._frames.truth_in(one)]
                return self._asked(("G" if given["denial"] else "A") + letters, tuple(parts))
            if letters.startswith("A") and tokens[at - 1] == "," and tokens[0].lower() not in ("se", "if"):
                said = _as_written(tokens[: at - 1])
                return self._asked(letters, () if self._frames.only_points_back(said) else (said,))
        return None

    def _spelt(self, tokens: Words) -> str | None:
        language, cues, spelt = self._language, self._cues, ""
        said = [token.lower() for token in tokens]
        for at, word in enumerate(said):
            if language.moments.fullmatch(word):
                if self._text.count(word) < 2 or cues.that in said[at - 1 : at]:  # not the time of the facts
                    return None
            elif word == cues.that and said[at + 1 : at + 2] != ["cosa"]:
                spelt += "-"
            elif (letters := _MARKS.get(word, cues.letters(word))) is not None:
                spelt += letters
            elif self._is_a_harmless_noun(tokens, at):
                spelt += _SOURCE if self._frames.names_the_source(word) else _NOUN
            elif word not in language.articles and word not in language.prepositions:
                return None
        # Such a noun would belong to a premise, or to the sentence that the options end.
        is_said_of = re.search(
            r"(?:I|-)[^,W]*\?|^[^WH]*(?:A[^WH]*\?|\?[^DEGWH]*$)", spelt.replace(_SOURCE, _NOUN)
        )
        return None if is_said_of else spelt.replace("-", "").replace(_SOURCE, "")

    def _is_a_harmless_noun(self, tokens: Words, at: int) -> bool:
        """ "Dal racconto" is, and "una menzogna" after "quale è" is not."""
        language, cues, word = self._language, self._cues, tokens[at].lower()
        if not at or not word.isalpha() or language.is_function_word(word) or cues.other_tasks.match(word):
            return False
        deduces = at + 1 < len(tokens) and cues.letters(tokens[at + 1].lower()) == "D"
        return bool(
            tokens[at].istitle()
            or cues.before_a_noun.search(" ".join(tokens[max(0, at - 2) : at]))
            or (tokens[at - 1] == "," and tokens[at + 1 : at + 2] != [","] and language.participle(word))
            or (deduces and tokens[at - 1].lower() in language.articles)
        )

    def _asked(self, spelt: str, given: tuple[str, ...]) -> Stem | None:
        letters = spelt.replace(_NOUN, "")
        supposed = _SUPPOSITION.search(letters)
        denied = supposed is not None and (supposed["first"] or supposed["last"]) in ("F", "NT")
        rest = re.sub("(?<=P)([AC]*)S", r"\1D", _SUPPOSITION.sub("", letters))
        telling = re.sub("[Q,AWSHI]", "", rest)
        if not (telling or "A" in rest) or re.search("I.*[TF].*[TF]|[TF].*Q.*[TF]", rest):
            return None
        ask = ask_of(telling)
        # "Quante sono false?" may or may not count those that are merely uncertain.
        if ask is None or ("H" in rest and telling == "F") or (denied and ask == "negation"):
            return None
        if denied and ask == "equivalent":
            return Stem("negation", given, skimmed=_NOUN in spelt)
        return Stem(ask, given, denied, "H" in rest, skimmed=_NOUN in spelt)

    def about_arguments(self, sentence: str) -> Stem | None:
        """ "Quale ragionamento è corretto?", where each option is a whole argument."""
        noun, silent = self._cues.argument
        stem = self.read(noun.sub(silent, sentence))
        return stem if stem in (Stem("follows"), Stem("not-follows")) else None

    def asks_to_complete(self, sentence: str) -> bool:
        """ "Si individui il corretto completamento del sillogismo"."""
        tokens = self._language.tokens(sentence.replace("'", "’").rstrip(" .:?").lower())
        others = [word for word in tokens if not self._cues.completing.fullmatch(word)]
        letters = self._spelt(others)
        return len(others) < len(tokens) and letters is not None and not letters.strip("TWC,")

    def asks_for_a_premise(self, sentence: str) -> bool:
        return bool(self._cues.unstated_premise.fullmatch(sentence.replace("'", "’").rstrip(" .:?")))

    def is_none_of_them(self, option: str) -> bool:
        return bool(self._cues.none_of_them.fullmatch(option.strip(" .;")))

    def left_open(self, option: str) -> str | None:
        """What "non si può stabilire se…" is about."""
        found = self._cues.cannot_tell.fullmatch(option.strip(" .;"))
        return found[1] or found[2] if found else None

    def is_about_options(self, option: str) -> bool:
        """As "tutte le precedenti" is, which a proof of another option would not rule out."""
        return bool(self._cues.about_options.search(option))


def _as_written(tokens: Words) -> str:
    return joined(tokens).replace("not can", "cannot")
