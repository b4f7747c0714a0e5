"""One clause: its subject, be it a name, a quantifier or left unsaid, and what is said of it."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import combinations

from tutor.logic.formula import (
    Atom,
    Equal,
    Exists,
    ForAll,
    Formula,
    Not,
    all_of,
    any_of,
    atoms,
    rename,
    subformulas,
)
from tutor.wording.reader.language import (
    BE,
    LIKELY,
    POSSIBLE,
    Head,
    Quantity,
    Unreadable,
    Words,
    joined,
)
from tutor.wording.reader.phrases import ANYONE, NOBODY, UNSAID, Phrasebook, Saying
from tutor.wording.reader.predicates import EXCLUSIVE, INCLUSIVE, Attempt, Predicates, denied_if, every, some

_MOST_PEOPLE = 6
_LONGEST_OPENING = 5
_LETTER = re.compile(r"(?P<not>no[nt] )?(?P<letter>[A-Z])")  # as in "se A, allora non B"
_LETTERS_VALUE = re.compile(r"([A-Z]) (non |is not )?(?:è |sia |is )?(?:ver[oa]|true|(fals[oae]))")
_HAPPENING = re.compile(r"(?:non )?si (?:forman|crean|verifican|registran)o \w+", re.I)  # "si formano code"
_WEATHER = re.compile(
    r"(?:non )?(?:fa|farà|faccia|ha fatto) (?:freddo|caldo|bel tempo|brutto tempo|bello|brutto)\b"
    r"|(?:non )?(?:è|sia|era) (?:\w+dì|sabato|domenica|festa|notte|giorno|estate|inverno|nuvoloso|sereno)(?:"
    r" oggi)?$"
    r"|it (?:is|was|will be) (?:not )?(?:\w+day|sunny|cloudy|windy|raining|snowing|night|summer|winter)$",
    re.I,
)


def first_read(*attempts: Callable[[], Formula]) -> Formula:
    for attempt in attempts:
        with suppress(Unreadable):
            return attempt()
    raise Unreadable


class Clauses:
    def __init__(self, book: Phrasebook, attempt: Attempt) -> None:
        self._book, self._attempt, self._language = book, attempt, book.language
        self._predicates = Predicates(book, attempt)

    def has_verb(self, said: Words) -> bool:
        if self.lacks_subject(said):
            return True
        try:
            at = self._predicates.main_verb(said, None, inside=self._opens_a_relative(said))
        except Unreadable:
            return bool(self._language.there_is.fullmatch(" ".join(said)))
        return self._predicates.likelihood(said, at, None) >= POSSIBLE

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
        if self.lacks_subject(said):
            with suppress(Unreadable):
                return language.verb_group(said).person in language.speakers and said[0].islower()
            return False
        if said[0].istitle():
            return len(said) > 1 and self.has_verb(said)
        for quantity, _, rest in self.subjects(said):
            is_faint = self._predicates.likelihood(rest, 0, None) < LIKELY and len(rest) == 1
            return not (is_faint and quantity == "a")
        return False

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
            is_sure = self._predicates.likelihood(said, 0, None) >= LIKELY and self._language.noun_comes_first
            if self._predicates.likelihood(said, 1, None) >= (LIKELY if is_sure else POSSIBLE):
                return first.lower().endswith("ing") and first[:-3].lower() in self._book.verbs
        if not self._language.noun_comes_first and not re.match(
            r"(?i)(?:not )?(?:to |\w*[aeiouy]\w*ing\b)", " ".join(said)
        ):
            return False
        return self._predicates.starts_with_a_verb(said)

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
        said = self._with_its_subject_first(said)
        text = " ".join(said)
        if found := _LETTERS_VALUE.fullmatch(text):
            return denied_if(bool(found[2]) != bool(found[3]), self.read([found[1]], whole))
        if found := _LETTER.fullmatch(text):
            saying = Saying(found["letter"], f"{language.negation} {found['letter']}")
            return denied_if(bool(found["not"]), self._book.event(f"{found['letter']}:", saying))
        if found := language.there_is.fullmatch(text):
            return self._existence(found)
        if found := language.counted.fullmatch(text):
            with suppress(Unreadable):
                return self._counted(found)
        if self._is_weather(said) or _HAPPENING.fullmatch(text):
            return self._impersonal(said)
        if said[0].lower() in language.openers and len(said) > 1 and said[1].istitle():
            return self._named(said)
        if (person := language.pronouns.get(said[0].lower())) or self.lacks_subject(said):
            return self._without_subject(said[bool(person) :], person)
        subjects = list(self.subjects(said))
        if subjects:
            return first_read(*(partial(self._quantified, *one, said, whole) for one in subjects))
        return first_read(partial(self._named, said), partial(self._bare_plural, said))

    def _with_its_subject_first(self, said: list[str]) -> list[str]:
        """ "Di sera Ada legge" is "Ada legge di sera"."""
        language = self._language
        if said[0] not in language.prepositions or any(word in language.conjunctions for word in said):
            return said
        for at in range(2, min(_LONGEST_OPENING, len(said) - 1)):
            if (
                said[at].istitle()
                and said[at - 1] not in language.prepositions
                and not said[at - 1].istitle()
            ):
                return [*said[at:], *(word for word in said[:at] if word != ",")]
        return said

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
        follows = group.rest and (
            group.rest[0].istitle() or group.rest[0] in ("il", "lo", "la", "l’", "i", "gli")
        )
        is_a_subject = "@" + " ".join(group.rest[1:]).lower() in book.subjects or (
            len(group.rest) == 2 and group.rest[1].istitle()  # "vince la Roma"
        )
        takes_no_object = group.lemma in language.intransitive or (is_a_subject and group.lemma != BE)
        if not person and takes_no_object and group.person == "third" and follows:
            is_long = len(group.rest) > 3 or any(map(language.is_function_word, group.rest[1:]))
            is_unsure = len(group.rest) == 3 and not self._is_adjective(group.rest[2])
            if (
                is_long
                or is_unsure
                or group.rest[-1].endswith(("dì", "sera", "mattina", "sabato", "domenica"))
            ):
                raise Unreadable
            subject = book.thing(group.rest, is_person=group.rest[0].istitle())  # "arriva il treno"
            return self._predicates.said_of(said[: -len(group.rest)], subject)
        person = person or group.person
        for speaker, word in language.speakers.items():
            if person == speaker or (speaker == "speaker" and "sono" in said[:2] and said[-1][-1] in "oa"):
                book.things.setdefault(term := f"@{word.lower()}", word)
                return self._predicates.said_of(said, term)
        return self._predicates.said_of(said, ANYONE if person == "anyone" else UNSAID)

    def _is_adjective(self, word: str) -> bool:
        return word.istitle() or bool(re.search("(?:al[ei]|ic[oaie]|os[oaie]|iv[oaie]|ari[oae]?)$", word))

    def _existence(self, found: re.Match[str]) -> Formula:
        language, what = self._language, found["what"].split()
        if found["no"] and bool(found["not"]) != language.has_negative_concord:
            raise Unreadable
        self._attempt.mights += bool(found["might"])
        negated = bool(found["not"] or found["no"])
        if negated and found["might"]:
            raise Unreadable
        if what[0] in language.articles or (len(what) == 1 and found[0].lower().endswith(f"è {what[0]}")):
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
            if not self._predicates.likelihood(said, 0, plural):
                raise Unreadable
            return 0
        if head == "noun" and (language.is_auxiliary(said[0]) or said[0].lower() in language.loaded):
            raise Unreadable
        at = self._predicates.main_verb(said, plural, inside=head == "relative")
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

    def _names(self, said: Words) -> tuple[list[str], set[str], Words]:
        """The people of "Ada, Bruno and Carlo", the conjunctions between them, and what follows."""
        language, people, links, at = self._language, list[str](), set[str](), 0
        while True:
            start = at
            while at < len(said) and said[at][0].isupper():
                at += 1
            if at == start or len(people) == _MOST_PEOPLE:
                raise Unreadable
            people.append(self._book.thing(said[start:at], is_person=True))
            between = at
            while at < len(said) and said[at] in (",", "sia", "che", *language.conjunctions):
                at += 1
            if at in (between, len(said)) or not said[at][0].isupper():
                return people, links, said[between:]
            links |= {language.conjunctions.get(word, "and") for word in said[between:at] if word != ","}

    def _named(self, said: Words) -> Formula:
        language = self._language
        opener = language.openers.get(said[0].lower(), "")
        people, links, rest = self._names(said[bool(opener) :])
        if opener == "or" and len(people) == 1 and said[0].lower() in rest:  # "o Ada canta o balla"
            return self._predicates.said_of([said[0].lower(), *rest], people[0])
        if len(links) != (len(people) > 1) or (opener and links != {opener}) or not rest:
            raise Unreadable
        is_plural = rest[0] in ("are", "do", "have", "were") or (
            said[0].endswith("s") and rest[0] == language.verb(rest[0])
        )
        if is_plural and not links and not language.noun_comes_first and said[0] not in self._book.names:
            raise Unreadable  # "Cats are animals"
        if links == {"nor"} and (not opener or rest[0] == language.negation):
            raise Unreadable
        if not links:
            return self._predicates.said_of(rest, people[0])
        if (
            links == {"and"}
            and language.negation not in rest
            and "and" not in map(language.conjunctions.get, rest)
        ):
            rest = [word for at, word in enumerate(rest) if at > 1 or word not in language.together]
        gloss = rest[-1] if rest[-1] in (INCLUSIVE, EXCLUSIVE) and links == {"or"} else ""
        parts = [self._of_one(rest[: -1 if gloss else None], one) for one in people]
        return self._predicates.joined(parts, links.pop(), gloss, opener)

    def _of_one(self, said: Words, person: str) -> Formula:
        """Of a verb in the plural, whose words cannot be quoted for one of its subjects."""
        formula = self._predicates.said_of(said, "x")
        if any(isinstance(part, Equal) for part in subformulas(formula)):
            raise Unreadable
        return rename(formula, {"x": person})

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

    def _counted(self, found: re.Match[str]) -> Formula:
        people, links, said = self._names(found["rest"].split())
        number = 0 if found["none"] else self._language.numbers.get(found["number"].lower())
        if number is None or links != {"and"} or number > len(people):
            raise Unreadable
        each = [self._of_one(said, one) for one in people]

        def at_least(count: int) -> Formula:
            return any_of(*(all_of(*chosen) for chosen in combinations(each, count)))

        lower = [at_least(number)] if number and not found["most"] else []
        upper = [Not(at_least(number + 1))] if number < len(each) and not found["least"] else []
        if not lower + upper:
            raise Unreadable
        return all_of(*lower, *upper)
