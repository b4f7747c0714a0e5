"""One clause: its subject, be it a name, a quantifier or left unsaid, and what is said of it."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial

from tutor.logic.formula import (
    Atom,
    Equal,
    Exists,
    ForAll,
    Formula,
    Not,
    all_of,
    atoms,
    rename,
    subformulas,
)
from tutor.wording.reader.amounts import bounded_subject
from tutor.wording.reader.attempt import (
    Attempt,
    denied_if,
    every,
    first_read,
    some,
)
from tutor.wording.reader.language import (
    LIKELY,
    POSSIBLE,
    Head,
    Quantity,
    Unreadable,
    Words,
    joined,
)
from tutor.wording.reader.names import Names
from tutor.wording.reader.nominals import as_a_statement
from tutor.wording.reader.phrases import ANYONE, NOBODY, UNSAID, Phrasebook, Saying
from tutor.wording.reader.predicates import Predicates
from tutor.wording.reader.verbs import Verbs
from tutor.wording.reader.word_order import WordOrder

_LETTER = re.compile(r"(?P<not>no[nt] )?(?P<letter>[A-Z])")  # as in "se A, allora non B"
_LETTERS_VALUE = re.compile(r"([A-Z]) (non |is not )?(?:è |sia |is )?(?:ver[oa]|true|(fals[oae]))")
_LISTED = re.compile(r"(?:(?:né|sia|o) )?(?:il|lo|la|l’) \w+ (?:né|sia|e|o) (?:il|lo|la|l’) \w+ ")
_HAPPENING = re.compile(r"(?:non )?si (?:forman|crean|verifican|registran)o \w+", re.I)  # "si formano code"
_WEATHER = re.compile(
    r"(?:non )?(?:fa|farà|faccia|ha fatto) (?:freddo|caldo|bel tempo|brutto tempo|bello|brutto)\b"
    r"|(?:non )?(?:è|sia|era) (?:\w+dì|sabato|domenica|festa|notte|giorno|estate|inverno|nuvoloso|sereno)(?:"
    r" oggi)?$"
    r"|it (?:is|was|will be) (?:not )?(?:\w+day|sunny|cloudy|windy|raining|snowing|night|summer|winter)$",
    re.I,
)


class Clauses:
    def __init__(self, book: Phrasebook, attempt: Attempt) -> None:
        self._book, self._attempt, self._language = book, attempt, book.language
        self._predicates, self._verbs = Predicates(book, attempt), Verbs(book)
        self._names, self._order = Names(book, attempt), WordOrder(book)

    def has_verb(self, said: Words) -> bool:
        if self.lacks_subject(said):
            return True
        try:
            at = self._verbs.main_verb(said, None, inside=self._opens_a_relative(said))
        except Unreadable:
            return bool(self._language.there_is.fullmatch(" ".join(said)))
        return self._verbs.likelihood(said, at, None) >= POSSIBLE

    def _opens_a_relative(self, said: Words) -> bool:
        text = " ".join(said)
        return any(
            head == "relative" and words.match(text) for words, _, head, _ in self._language.determiners
        )

    def is_clause(self, said: Words) -> bool:
        """Whether it starts with a subject of its own, and a verb."""
        language = self._language
        said = said[1:] if said[0] in language.idle | language.times and len(said) > 1 else said
        ends = next(
            (at for at, word in enumerate(said) if at and word in (",", *language.conjunctions)), None
        )
        text = " ".join(said := said[:ends])
        if self._is_weather(said) or any(one.match(text) for one in (language.there_is, language.denials)):
            return True
        if said[0].lower() in language.pronouns:
            return len(said) > 1
        with suppress(Unreadable):
            said = self._order.plain(list(said))
        if self._is_weather(said):
            return True
        if self.lacks_subject(said):
            with suppress(Unreadable):
                return language.verb_group(said).person in language.speakers and said[0].islower()
            return False
        if said[0].istitle():
            return len(said) > 1 and self.has_verb(said)
        for quantity, _, rest in self.subjects(said):
            is_faint = self._verbs.likelihood(rest, 0, None) < LIKELY and len(rest) == 1
            return not (is_faint and quantity == "a")
        return False

    def with_its_noun_again(self, said: Words) -> Words:
        """ "Tutti i gatti dormono, e alcuni di essi sognano"."""
        found = self._language.of_them.fullmatch(" ".join(said))
        if found and (first := next(self.subjects(found["first"].split()), None)):
            noun = found["first"].split()[2 : -len(first[2])]
            if noun and not self._language.is_function_word(noun[0]):
                return [
                    *found["first"].split(),
                    *found["some"].split(),
                    *self._language.of_the,
                    *noun,
                    *found["rest"].split(),
                ]
        return said

    def starts_with_a_pronoun(self, said: Words) -> bool:
        """Of quantity, with no noun."""
        return any(len(said) == len(rest) + 1 for _, _, rest in self.subjects(said))

    def starts_with_names(self, said: Words) -> bool:
        """ "Marco e Anna escono" does, and "Esco e Anna resta" does not, though both start with a verb."""
        language = self._language
        if len(said) < 4 or not (said[0].istitle() and said[2].istitle()) or self._is_weather(said[:1]):
            return False
        lower = [word for word in said if word.islower() and word not in language.conjunctions]
        verb = next((word for word in lower if word not in (language.negation, "si")), "")
        is_plural = verb.endswith("no") or not language.noun_comes_first
        return said[1] in ("o", "oppure", "or") or (said[1] in (",", "e", "and") and is_plural)

    def names_a_kind(self, said: Words) -> bool:
        """ "Gli atleti", where the question also says that someone is one."""
        return said[0].lower() in ("i", "gli", "le") and self._language.stem(said[1]) in self._book.properties

    def lacks_subject(self, said: Words) -> bool:
        first = said[0]
        if self.starts_with_names(said):
            return False
        if first in self._book.names or any(
            one.match(" ".join(said)) for one, *_ in self._language.determiners
        ):
            return False
        if first.istitle() and len(said) > 1 and not self._language.is_auxiliary(first.lower()):
            is_sure = self._verbs.likelihood(said, 0, None) >= LIKELY and self._language.noun_comes_first
            if self._verbs.likelihood(said, 1, None) >= (LIKELY if is_sure else POSSIBLE):
                return first.lower().endswith("ing") and first[:-3].lower() in self._book.verbs
        if not self._language.noun_comes_first and not re.match(
            r"(?i)(?:not )?(?:to |\w*[aeiouy]\w*ing\b)", " ".join(said)
        ):
            return False
        return self._verbs.starts_with_a_verb(said)

    def _is_weather(self, said: Words) -> bool:
        language = self._language
        if _WEATHER.match(" ".join(said)):
            return True
        with suppress(Unreadable):
            return language.verb_group(said[said[0].lower() == "it" :]).lemma in language.weather
        return False

    def read(self, said: Words, whole: bool) -> Formula:
        language, text = self._language, " ".join(said)
        for words, plain in language.rewrites:
            text = words.sub(plain, text)
        said = [word for word in text.split() if word.lower() not in language.idle]
        if len(said) > 1 and said[0].lower() in language.times:
            said = [*said[1 + (said[1] == ",") :], said[0].lower()]
        if not said:
            raise Unreadable
        if fact := as_a_statement(said, self._book):
            return fact
        said = self._order.plain(said)
        text = " ".join(said)
        if found := _LETTERS_VALUE.fullmatch(text):
            return denied_if(bool(found[2]) != bool(found[3]), self.read([found[1]], whole))
        if found := _LETTER.fullmatch(text):
            saying = Saying(found["letter"], f"{language.negation} {found['letter']}")
            return denied_if(bool(found["not"]), self._book.event(f"{found['letter']}:", saying))
        if bounded := bounded_subject(text, self._book, lambda some: self.read(some.split(), False)):
            return bounded
        if language.noun_comes_first and _LISTED.match(text):
            with suppress(Unreadable):
                return self._names.read(said)
        if found := language.there_is.fullmatch(text):
            return self._existence(found)
        if found := language.counted.fullmatch(text):
            with suppress(Unreadable):
                return self._names.counted(found)
        if self._is_weather(said) or _HAPPENING.fullmatch(text):
            return self._impersonal(said)
        if said[0].lower() in language.openers and len(said) > 1 and said[1].istitle():
            return self._names.read(said)
        if (person := language.pronouns.get(said[0].lower())) or self.lacks_subject(said):
            return self._without_subject(said[bool(person) :], person)
        subjects = list(self.subjects(said))
        if subjects:
            return first_read(*(partial(self._quantified, *one, said, whole) for one in subjects))
        return first_read(partial(self._names.read, said), partial(self._bare_plural, said))

    def _impersonal(self, said: Words) -> Formula:
        language = self._language
        said = said[said[0].lower() == "it" :]
        ends = next((at for at, word in enumerate(said) if word in language.conjunctions), len(said))
        if ends < len(said) and not self._is_weather(said[ends + 1 :] or said):  # "piove e prende l’ombrello"
            raise Unreadable
        self._book.things[NOBODY] = "" if language.noun_comes_first else "it"
        return self._predicates.said_of([said[0].lower(), *said[1:]], NOBODY)

    def _without_subject(self, said: Words, person: str | None) -> Formula:
        language, book = self._language, self._book
        if not said:
            raise Unreadable
        said = [said[0].lower(), *said[1:]]
        start = [
            word
            for word in said
            if (word == "sia" or word not in language.openers) and word not in language.emphatic
        ]
        group = language.verb_group(start)
        person = person or group.person
        for speaker, word in language.speakers.items():
            if person == speaker or (speaker == "speaker" and "sono" in said[:2] and said[-1][-1] in "oa"):
                book.things.setdefault(term := f"@{word.lower()}", word)
                return self._predicates.said_of(said, term)
        return self._predicates.said_of(said, ANYONE if person == "anyone" else UNSAID)

    def _existence(self, found: re.Match[str]) -> Formula:
        language, what = self._language, found["what"].split()
        if found["no"] and bool(found["not"]) != language.has_negative_concord:
            raise Unreadable
        self._attempt.mights += bool(found["might"])
        negated = bool(found["not"] or found["no"])
        if negated and found["might"]:
            raise Unreadable
        if what[0] in language.articles or (
            len(what) == 1 and found[0].lower().endswith((f"è {what[0]}", f"sia {what[0]}"))
        ):
            verb = "c’è" if language.noun_comes_first else "there is"  # "c’è il sole"
            key = " ".join(["there:", *self._book.stems(what)])
            return denied_if(negated, self._book.event(key, Saying(f"{verb} {joined(what)}")))
        if what[0] == "chi":
            what[0] = "che"
        if (kind := self._predicates.kind(what, "x")) is None:
            raise Unreadable
        return denied_if(negated, Exists("x", kind))

    def subjects(self, said: Words) -> Iterator[tuple[Quantity, Callable[[str], Formula | None], Words]]:
        """Each way to read a determiner and its noun, with the words that are left."""
        text = " ".join(said)
        for words, quantity, head, plural in self._language.determiners:
            if (found := words.match(text)) and (rest := text[found.end() :].split()):
                with suppress(Unreadable):
                    ends = self._end_of_subject(rest, head, plural)
                    noun = rest[: ends - (rest[ends - 1] == ",")] if ends else []
                    if head == "relative":
                        noun = [min(self._language.relatives), *noun]
                    yield quantity, partial(self._kind, noun, head == "noun"), rest[ends:]
                    if head == "relative" or quantity == "the":
                        return

    def _kind(self, said: Words, has_a_noun: bool, term: str) -> Formula | None:
        kind = self._predicates.kind(said, term)
        if kind and has_a_noun and said[0] not in self._language.anybody:
            self._book.nouns.add(atoms(kind)[0].predicate)
        return kind

    def _end_of_subject(self, said: Words, head: Head, plural: bool | None) -> int:
        language = self._language
        if head == "pronoun" and said[0] not in language.relatives:
            if not self._verbs.likelihood(said, 0, plural):
                raise Unreadable
            return 0
        if head == "noun" and (language.is_auxiliary(said[0]) or said[0].lower() in language.loaded):
            raise Unreadable
        at = self._verbs.main_verb(said, plural, inside=head == "relative")
        return at - (
            at > 1 and (said[at - 1] in language.emphatic or said[at - 1] in ("either", "neither", "both"))
        )

    def _quantified(
        self,
        quantity: Quantity,
        kind_of: Callable[[str], Formula | None],
        said: Words,
        clause: Words,
        whole: bool,
    ) -> Formula:
        attempt, predicates = self._attempt, self._predicates
        whole = whole and not attempt.is_in_a_rule
        if quantity == "the":
            return self._definite(clause[: len(clause) - len(said)], kind_of, said, whole)
        mights = attempt.mights
        kind = kind_of("x")
        if attempt.mights > mights:
            raise Unreadable
        body = predicates.said_of(said, "x", negative=quantity == "no")
        if attempt.mights > mights:
            is_of_anyone = quantity == "a" or clause[0].lower() in ("chi", "whoever", "anyone")
            is_unclear = isinstance(body, Not) and quantity in ("no", "all") and not is_of_anyone
            if (
                quantity in ("not-all", "one")
                or is_unclear
                or (quantity == "only" and not isinstance(body, Atom))
            ):
                raise Unreadable
            if quantity in ("no", "only"):  # "no cat can be a dog" leaves nothing open
                attempt.mights = mights
            quantity = "some" if is_of_anyone else quantity
        if quantity == "a":
            quantity = "some" if attempt.takes("existential") == whole else "all"
        elif (
            isinstance(body, Not)
            and clause[0].lower() in ("tutti", "tutte", "all")
            and attempt.takes("scope")
        ):
            return Not(every("x", kind, body.body))  # "all that glitters is not gold"
        match quantity:
            case "all" | "not-all":
                return denied_if(quantity == "not-all", every("x", kind, body))
            case "only" if kind:
                return every("x", body, kind)
            case "one" if not any(isinstance(part, Exists | ForAll) for part in subformulas(body)):
                one = all_of(kind, body) if kind else body
                return Exists("x", all_of(one, every("v", rename(one, {"x": "v"}), Equal("v", "x"))))
            case "some" | "no":
                return denied_if(quantity == "no", some("x", kind, body))
        raise Unreadable

    def _definite(
        self, subject: Words, kind_of: Callable[[str], Formula | None], said: Words, whole: bool
    ) -> Formula:
        """ "I gatti" is one thing, unless the question also speaks of being a cat."""
        language, book = self._language, self._book
        is_plural = subject[0].lower() in ("i", "gli", "le") or said[0] in ("are", "do", "have", "were")
        has_relative = bool(language.relatives & set(subject))
        head = subject[1] if language.noun_comes_first else subject[-1]
        known = book.properties if is_plural else book.stated
        is_kind = has_relative or " ".join(book.stems(subject)) in known or head in language.anybody
        if is_kind or (is_plural and language.stem(head) in book.properties):
            if not is_plural and (not whole or not language.noun_comes_first):
                raise Unreadable
            if is_plural or has_relative or not self._attempt.takes("particular"):  # "il cane", or this dog?
                return every("x", kind_of("x"), self._predicates.said_of(said, "x"))
        return self._predicates.said_of(said, book.thing(subject))

    def _bare_plural(self, said: Words) -> Formula:
        """ "Cats are animals" is about them all."""
        if self._language.noun_comes_first or self._language.is_function_word(said[0]):
            raise Unreadable
        if said[1:2] in (["is"], ["was"]) and said[0].islower() and said[0] not in self._book.properties:
            return self._predicates.said_of(said[1:], self._book.thing(said[:1]))  # "admission is free"
        if self._attempt.is_in_a_rule:  # "if cats purr" may speak of each cat, or of the species
            raise Unreadable
        ends = self._end_of_subject(said, "noun", True)
        noun = next(
            (
                said[at - 1]
                for at in range(1, ends)
                if said[at] in {*self._language.relatives, *self._language.prepositions}
            ),
            said[ends - 1],
        ).lower()
        if said[ends] in ("is", "was", "has", "does") or (
            self._language.stem(noun) == noun and noun != "people"
        ):
            raise Unreadable
        mights = self._attempt.mights
        kind, body = self._predicates.kind(said[:ends], "x"), self._predicates.said_of(said[ends:], "x")
        if self._attempt.mights > mights:
            raise Unreadable
        return every("x", kind, body)
