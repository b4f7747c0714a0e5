"""All the sentences of one question, read together so that they share their phrases."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from itertools import pairwise

from tutor.logic.formula import ForAll, Formula, Iff, Implies, Not, atoms, constants, rename
from tutor.logic.problem import Claim
from tutor.wording.reader.attempt import Attempt, Fork
from tutor.wording.reader.context import in_context
from tutor.wording.reader.english import English
from tutor.wording.reader.frames import QUOTATION
from tutor.wording.reader.italian import Italian
from tutor.wording.reader.language import Language, Unreadable, Words
from tutor.wording.reader.phrases import NOBODY, UNSAID, Phrasebook, without_settings
from tutor.wording.reader.sentences import Sentences

LANGUAGES: Mapping[str, Language] = {"it": Italian(), "en": English()}
_LONGEST_SENTENCE = 600
_JOINED_NUMBERS = re.compile(r"\d(?:[,.]| e | o | and | or )\d")  # "tra 3 e 5" is not two phrases
# "È falso che sia impossibile che…" is taken to affirm it, but not beside an option that only allows it.
_NOT_IMPOSSIBLE = re.compile(
    r"(?:falso|non \w+ vero|escluso|false|not true) (?:che|that) (?:it )?(?:\w+ impossibi?le"
    r"|(?:non \w+|is not) possibi?le)"
)
_POSSIBLY = re.compile(r"(?i)\b(?:potrebbe\w*|può darsi|(?<!non )è possibile|might|may|is possible)\b")
_MOST_STEPS = 2_000  # of the grammar, for a whole question


@dataclass(frozen=True)
class Reading:
    claim: Claim
    forks: frozenset[Fork]  # the choices that its words leave open
    affirms_first: bool = False  # though the rest of it is only possible


def _has_a_setting(formula: Formula) -> bool:
    return any(without_settings(one) != one for one in atoms(formula))


def _denies_a_habit(formula: Formula | None, said: Words) -> bool:
    is_a_habit = {"volta", "volte", "quando", "sempre", "whenever", "when", "always"} & set(said)
    return bool(is_a_habit) and isinstance(formula, Not) and isinstance(formula.body, Implies)


class Passage:
    def __init__(
        self,
        lang: str,
        premises: Mapping[str, str],
        claims: Mapping[str, str],
        options: Collection[str],
        *,
        skims: bool = False,
    ) -> None:
        """Both are by label. `options` are those of the claims that are offered as answers."""
        self.book, self._claims = Phrasebook(LANGUAGES[lang], skims), set(claims)
        self._steps = 0
        tokens = {label: self._tokenised(text) for label, text in {**premises, **claims}.items()}
        given = [label for label in tokens if label not in options]
        self._tokens = in_context(tokens, given, self.book.language, skims=skims)
        if any(_POSSIBLY.search(claims[label]) for label in options if label in claims):
            self._tokens |= {label: [] for label in given if _NOT_IMPOSSIBLE.search(" ".join(tokens[label]))}
        for said in self._tokens.values():
            self.book.notice(said)
        self.book.has_always = any(
            (self.book.language.habitual - {"mai"}) & set(self._tokens[at]) for at in given
        )
        first = {
            label: found.claim.formula for label in tokens if (found := self._parsed(label, frozenset()))
        }
        # One option's "sempre" must not make every other sentence a puzzle about when it holds.
        timed = [label for label, formula in first.items() if _has_a_setting(formula)]
        rules = [label for label, formula in first.items() if isinstance(formula, Implies | Iff)]
        is_one_rule = len(given) == 1 and (
            (given[0] in rules and given[0] in claims)
            or _denies_a_habit(first.get(given[0]), self._tokens[given[0]])
        )
        self._too_precise = timed if set(timed) <= set(options) and not is_one_rule else []
        formulas = [formula for label, formula in first.items() if label not in self._too_precise]
        self.book.learn(formulas)
        self.book.stated.update(
            one.predicate for label in given if label in first for one in atoms(first[label])
        )
        terms = [term for term in constants(*formulas) if term not in (UNSAID, NOBODY)]
        self._people = [term for term in terms if term in self.book.people]
        subjects = self._people or terms
        self._named_before = {
            label: set(constants(first[before])) & set(self._people)
            for before, label in pairwise(premises)
            if before in first
            and self._tokens[label][:1] != ["se"]
            and not isinstance(first[before], Implies)
        }
        unread = [word for label in premises if label not in first for word in self._tokens[label]]
        unsure = [self._tokens[at][0] for at in premises if at in first and UNSAID in constants(first[at])]
        self.book.unread_names = {word.lower() for word in (*unread, *unsure) if word.istitle()}
        self._names_another = any(
            word in self.book.names and f"@{word.lower()}" not in subjects for word in unread
        )
        self._only_subject = subjects[0] if len(subjects) == 1 and not self._names_another else None

    def read(self, label: str, taken: frozenset[Fork] = frozenset()) -> Reading | None:
        if label in self._too_precise or (found := self._parsed(label, taken)) is None:
            return None
        formula = found.claim.formula
        if UNSAID in constants(formula):
            if isinstance(formula, Implies) and "si" in self._tokens[label][:4]:  # "se si studia, si passa"
                formula = ForAll("x", rename(formula, {UNSAID: "x"}))
            elif subject := self._of_whom(formula) or self._only_subject:
                if (last := self._named_before.get(label)) and subject not in last:  # "Ugo canta. Stona"
                    return None
                formula = rename(formula, {UNSAID: subject})
            elif self.book.skims and (label in self._claims or len(self._people) < 2):
                self.book.things.setdefault(NOBODY, "")
                formula = rename(formula, {UNSAID: NOBODY})
            else:
                return None
        if any(one.predicate in self.book.set_somewhere for one in atoms(formula)):  # when, or where?
            return None
        # "Il colpevole è Marco" says who someone is, which no property can.
        if any(f"@{one.predicate}" in map(self._stemmed, self._people) for one in atoms(formula)):
            return None
        return replace(found, claim=replace(found.claim, formula=formula))

    def _of_whom(self, formula: Formula) -> str | None:
        """The only one of whom the question says each thing that is here said of nobody."""
        known = [self.book.said_of.get(one.predicate, set()) for one in atoms(formula) if UNSAID in one.terms]
        is_clear = all(known) and len(set[str]().union(*known)) == 1 and not self._names_another
        return min(known[0]) if is_clear and NOBODY not in known[0] else None

    def _stemmed(self, term: str) -> str:
        return term if term[1:] in self.book.properties else "@" + self.book.language.stem(term[1:])

    def _parsed(self, label: str, taken: frozenset[Fork]) -> Reading | None:
        attempt = Attempt(label in self._claims, taken)
        if self._steps > _MOST_STEPS and not taken:
            return None
        try:
            claim = Sentences(self.book, attempt).claim(self._tokens[label])
            return Reading(claim, frozenset(attempt.met), attempt.affirms_first and claim.possibly)
        except Unreadable:
            return None
        finally:
            self._steps += attempt.steps

    def _tokenised(self, text: str) -> list[str]:
        if len(text) > _LONGEST_SENTENCE or _JOINED_NUMBERS.search(text):
            return []
        if text.isupper() and re.search(r"\w{4}", text):  # as on a sign
            text = text.capitalize()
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
