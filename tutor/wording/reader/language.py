"""What the reader has to know of a language. Sentences are tokens with single spaces between them."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, TypeVar

Words = Sequence[str]
Quantity = Literal["all", "not-all", "some", "no", "only", "one", "a", "the"]
Head = Literal["noun", "pronoun", "relative"]  # what follows a determiner: "every cat", "everyone", "whoever"
Amount = Literal["all", "some", "no", "any", "a"]  # of an object
Determiner = tuple[re.Pattern[str], Quantity, Head, bool | None]  # the last: is it plural?
Link = Literal["if", "iff", "unless", "merely-needed", "merely-enough", "not-if", "duty", "provided"]
Person = Literal["third", "speaker", "speakers", "hearer", "anyone"]  # "anyone" is an infinitive's

_Meaning = TypeVar("_Meaning")
_PLAIN_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*’?|’s")
BE = "be"
UNLIKELY, POSSIBLE, LIKELY, SURE = range(4)  # that a word is a sentence's verb


class Unreadable(Exception):
    """The grammar has no reading that it can stand by."""


@dataclass(frozen=True)
class VerbGroup:
    lemma: str  # BE for the copula
    rest: tuple[str, ...]
    negated: bool = False
    might: bool = False
    modal: str = ""  # of ability or duty, which stays part of the phrase
    reflexive: bool = False
    person: Person = "third"
    indicative: bool = True


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def pattern(text: str) -> re.Pattern[str]:
    return re.compile(text, re.I)


def pairs(text: str) -> tuple[tuple[str, str], ...]:
    return tuple((one, other) for one, _, other in (pair.partition("/") for pair in text.split()))


def determiners(*rows: tuple[str, Quantity, Head, bool | None]) -> tuple[Determiner, ...]:
    return tuple((pattern(f"(?:{text}) "), quantity, head, plural) for text, quantity, head, plural in rows)


def phrases(*rows: tuple[str, _Meaning]) -> tuple[tuple[re.Pattern[str], _Meaning], ...]:
    return tuple((pattern(rf"(?<!\S)(?:{text})(?!\S)"), amount) for text, amount in rows)


@lru_cache(maxsize=20_000)
def lemma_of(word: str, lang: str) -> str | None:
    """None for a word that the dictionary lacks."""
    from simplemma.strategies import DictionaryLookupStrategy  # noqa: PLC0415, as few visits need it

    return DictionaryLookupStrategy().get_lemma(word, lang)


class Language(ABC):
    code: str
    noun_comes_first: bool
    has_negative_concord: bool  # "non vede nessuno" denies once

    articles: frozenset[str]
    definite: frozenset[str]
    prepositions: Mapping[str, str]  # each with its bare form
    relatives: frozenset[str]
    conjunctions: Mapping[str, Literal["and", "but", "or", "nor"]]
    openers: Mapping[str, Literal["and", "or", "nor"]]  # "both", "either", "neither"
    negation: str
    pronouns: Mapping[str, Person]
    speakers: Mapping[Person, str]
    before_a_verb: frozenset[str]
    loaded: frozenset[str]  # words that carry logic, and so may not stay inside a phrase
    mild: frozenset[str] = frozenset()  # those of them that cannot undo a proof, as part of a phrase
    of_truth: frozenset[str]  # those of them that say whether something is true
    attitudes: frozenset[str]  # verbs of saying and knowing, after which "if" means "whether"
    negating: frozenset[str]  # verbs that deny the verb after them: "fails to sing"
    emphatic: frozenset[str]  # "certainly": it adds nothing, unless it is denied
    idle: frozenset[str]  # "also"
    together: frozenset[str]  # "both", after a list of names
    habitual: frozenset[str]  # "always": it adds nothing to the consequence of a rule
    times: frozenset[str]  # adverbs that may stand before the subject
    now: frozenset[str]
    moments: re.Pattern[str]  # any one time, as `time`; a weekday is also `day`
    anybody: frozenset[str]  # nouns that restrict nothing
    relative_adjectives: frozenset[str]  # a small elephant is not small
    weather: frozenset[str]  # verbs with no subject
    intransitive: frozenset[str]
    spontaneous: frozenset[str]  # verbs of what happens to a thing by itself: "si accende"
    happenings: tuple[tuple[str, str], ...]  # a verb, and a noun after it that can only be its subject
    times_of_day: re.Pattern[str]  # nouns that follow a verb to say when
    changing: frozenset[str]  # verbs whose participle after "to be" is a past, and not a passive
    adverbs: re.Pattern[str]
    synonyms: Mapping[str, str]  # of verbs
    numbers: Mapping[str, int]
    opposites: tuple[tuple[str, str], ...]
    complements: tuple[tuple[str, str], ...]  # of which one always holds: open or closed
    contraries: tuple[tuple[str, str], ...]  # which never hold together
    opposing_prefixes: tuple[str, ...]
    scales: Mapping[str, tuple[str, bool]]  # an adjective's scale, and whether it runs the other way

    # Of a clause, into a form that the grammar has.
    rewrites: tuple[tuple[re.Pattern[str], str | Callable[[re.Match[str]], str]], ...]
    denials: re.Pattern[str]
    affirmations: re.Pattern[str]
    possibilities: re.Pattern[str]
    doubts: re.Pattern[str]  # "it is not certain that"
    quoted_verdict: re.Pattern[str]
    links: tuple[tuple[re.Pattern[str], Link], ...]  # `a` implies `b`; `ab` and `ba` hold both, in that order
    and_that: re.Pattern[str]  # between two things that are known
    then: str
    concessions: tuple[re.Pattern[str], ...]  # both `a` and `b` hold; "even if" is marked as `supposed`
    unaccompanied: re.Pattern[str]  # `a` without `b`, both whole clauses
    for_each: re.Pattern[str]
    object_first: re.Pattern[str]  # a `noun`, and a `clause` that lacks it after its `link`
    of_them: re.Pattern[str]  # "all cats sleep, and some of them dream"
    of_the: Words
    than_many: re.Pattern[str]
    unsure: re.Pattern[str]  # after what might be: "but it is not certain"
    therefore: re.Pattern[str]  # before the conclusion of an argument
    is_possible_to: re.Pattern[str]
    between_rules: re.Pattern[str]
    inclusive: re.Pattern[str]
    exclusive: re.Pattern[str]
    there_is: re.Pattern[str]
    determiners: tuple[Determiner, ...]
    objects: tuple[tuple[re.Pattern[str], Amount], ...]
    places: tuple[tuple[re.Pattern[str], Quantity], ...]  # "in every", before a noun
    occasions: tuple[tuple[re.Pattern[str], Quantity], ...]  # "always", "every day"
    at_any_time: tuple[re.Pattern[str], re.Pattern[str]]  # in a denied phrase, and in an affirmed one
    bounded: re.Pattern[str]  # "at most two"
    some: tuple[str, str]  # in place of such a number: of one, and of more
    at_least: str
    is_false: str
    an_occasion: re.Pattern[str]
    in_which: re.Pattern[str]
    opens_a_clause: re.Pattern[str]
    in_a_setting: tuple[str, str]  # before the name of an occasion, and of a place
    lacking: tuple[str, str]  # "without", and the verb that it denies
    others: re.Pattern[str]  # after a quantifier: "other people"
    counted: re.Pattern[str]
    comparative: re.Pattern[str]
    superlative: re.Pattern[str]
    as_much: re.Pattern[str]
    in_order: re.Pattern[str]
    more_than: tuple[str, str]
    earlier: Words
    measures: Mapping[str, str]  # the adjective for a verb: what costs more is dearer
    aside: re.Pattern[str]  # "Ada, who sings, dances"
    copula: str
    can: str
    bound: re.Pattern[str]  # before a number: "at least"
    pointing: re.Pattern[str]  # "this class", but not "this case"

    @abstractmethod
    def tokens(self, text: str) -> list[str]: ...

    @abstractmethod
    def stem(self, word: str) -> str:
        """Of a noun or an adjective, whatever its number and gender."""

    @abstractmethod
    def verb(self, word: str) -> str | None:
        """The infinitive, if the word can be a verb."""

    @abstractmethod
    def likelihood(self, word: str, plural: bool | None) -> int: ...

    @abstractmethod
    def is_auxiliary(self, word: str) -> bool:
        """Whether the word after it cannot start another verb group."""

    @abstractmethod
    def verb_group(self, said: Words) -> VerbGroup:
        """Of words that start with one. Raises Unreadable."""

    @abstractmethod
    def said_of_one(self, group: VerbGroup, *, negated: bool = False) -> str:
        """In the third person singular."""

    @abstractmethod
    def said_as_written(self, said: Words, group: VerbGroup, *, negated: bool) -> str | None:
        """With the person and tense that it had, or None where those would not stand alone."""

    @abstractmethod
    def comparison(self, adjective: str) -> str:
        """The words between the two who are compared: "is taller than"."""

    @abstractmethod
    def as_a_noun(self, word: str) -> Words:
        """In the singular, with its article where that can be told."""

    def as_a_kind(self, said: Words, before: Collection[str]) -> Words | None:
        """The same for a noun and what follows it, where the words seen before it tell more than its form."""
        return None

    def gerund(self, word: str) -> str | None:
        """The infinitive, if the word is a form that stands for a clause: "pur cantando"."""
        return None

    def participle(self, word: str) -> str | None:
        """The infinitive, if the word is surely a past participle that may agree with its subject."""
        return None

    def having(self, said: Words) -> VerbGroup | None:
        """ "Dotato di ali" as "ha ali", and "privo di ali" as its denial."""
        return None

    def hides_logic(self, said: Words, at: int) -> bool:
        word = said[at]
        if self.starts_a_number(said[at:]) or self.pointing.match(" ".join(said[at : at + 2])):
            return False
        is_a_letter = len(word) == 1 and word.isupper()
        return (word.lower() in self.loaded and not is_a_letter) or not _PLAIN_WORD.fullmatch(word)

    def starts_a_number(self, said: Words) -> bool:
        found = self.bound.match(" ".join(said[:3]))
        first = said[len(found[0].split()) if found else 0].lower()
        return first.isdecimal() or self.numbers.get(first, 0) > 1

    def is_function_word(self, word: str) -> bool:
        low = word.lower()
        return any(low in known for known in (self.articles, self.prepositions, self.loaded, self.pronouns))


def joined(tokens: Words) -> str:
    return re.sub(r"(?<=\w’) (?=\w)| (?=[,)]|’s\b)|(?<=\() ", "", " ".join(tokens))
