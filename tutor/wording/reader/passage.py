"""All the sentences of one question, read together so that they share their phrases."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace

from tutor.logic.formula import ForAll, Implies, atoms, constants, rename
from tutor.logic.problem import Claim
from tutor.wording.reader.english import English
from tutor.wording.reader.italian import Italian
from tutor.wording.reader.language import Language, Unreadable
from tutor.wording.reader.phrases import NOBODY, UNSAID, Phrasebook
from tutor.wording.reader.predicates import Attempt, Fork
from tutor.wording.reader.sentences import Sentences
from tutor.wording.reader.frames import QUOTATION

LANGUAGES: Mapping[str, Language] = {"it": Italian(), "en": English()}
_LONGEST_SENTENCE = 600
_MOST_STEPS = 2_000  # of the grammar, for a whole question


@dataclass(frozen=True)
class Reading:
    claim: Claim
    forks: frozenset[Fork]  # the choices that its words leave open


class Passage:
    def __init__(self, lang: str, premises: Mapping[str, str], claims: Mapping[str, str]) -> None:
        """Both are by label."""
        self.book, self._claims = Phrasebook(LANGUAGES[lang]), set(claims)
        self._steps = 0
        self._tokens = {label: self._tokenised(text) for label, text in {**premises, **claims}.items()}
        self._drop_the_only_time()
        for tokens in self._tokens.values():
            self.book.notice(tokens)
        first = [found.claim.formula for label in self._tokens if (found := self._parsed(label, frozenset()))]
        self.book.learn(first)
        terms = [term for term in constants(*first) if term not in (UNSAID, NOBODY)]
        self._people = [term for term in terms if term in self.book.people]
        subjects = self._people or terms
        self._only_subject = subjects[0] if len(subjects) == 1 else None

    def read(self, label: str, taken: frozenset[Fork] = frozenset()) -> Reading | None:
        if (found := self._parsed(label, taken)) is None:
            return None
        formula = found.claim.formula
        if UNSAID in constants(formula):
            if isinstance(formula, Implies) and "si" in self._tokens[label][:4]:  # "se si studia, si passa"
                formula = ForAll("x", rename(formula, {UNSAID: "x"}))
            elif self._only_subject:
                formula = rename(formula, {UNSAID: self._only_subject})
            else:
                return None
        if any(one.predicate in self.book.set_somewhere for one in atoms(formula)):  # when, or where?
            return None
        # "Il colpevole è Marco" says who someone is, which no property can.
        if any(f"@{one.predicate}" in map(self._stemmed, self._people) for one in atoms(formula)):
            return None
        return replace(found, claim=replace(found.claim, formula=formula))

    def _drop_the_only_time(self) -> None:
        """In "se piove, esco; oggi piove", all that is not a rule is about today."""
        language = self.book.language

        def is_a_time(tokens: list[str], at: int) -> bool:
            before = tokens[at - 1] if at else ""
            is_a_noun = before in language.articles or before in language.prepositions
            return tokens[at].lower() in language.times and not is_a_noun

        found = {
            one.lower()
            for tokens in self._tokens.values()
            for at, one in enumerate(tokens)
            if is_a_time(tokens, at)
        }
        if len(found) == 1:
            for label, tokens in self._tokens.items():
                self._tokens[label] = [word for at, word in enumerate(tokens) if not is_a_time(tokens, at)]

    def _stemmed(self, term: str) -> str:
        return term if term[1:] in self.book.properties else "@" + self.book.language.stem(term[1:])

    def _parsed(self, label: str, taken: frozenset[Fork]) -> Reading | None:
        attempt = Attempt(label in self._claims, taken)
        if self._steps > _MOST_STEPS and not taken:
            return None
        try:
            return Reading(Sentences(self.book, attempt).claim(self._tokens[label]), frozenset(attempt.met))
        except Unreadable:
            return None
        finally:
            self._steps += attempt.steps

    def _tokenised(self, text: str) -> list[str]:
        if len(text) > _LONGEST_SENTENCE:
            return []
        text = QUOTATION.sub(lambda one: f"«{one[0][1:-1].rstrip(' .')}»", re.sub("['`´‘]", "’", text))
        language = self.book.language
        tokens = language.tokens(text.rstrip(" .;!"))
        # Capitals that only stress a word, or start a sentence, must not make it a name.
        return [
            word.lower()
            if (language.is_function_word(word) or language.is_auxiliary(word.lower()))
            and (len(word) > 1 or not at or tokens[at - 1] == "«" or word == "È")
            and not (len(word) == 1 and word != "È" and tokens[at + 1 : at + 2] in (["è"], ["is"], ["non"]))
            else word
            for at, word in enumerate(tokens)
        ]
