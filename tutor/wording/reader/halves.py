"""Where a condition ends and its consequence begins."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress

from tutor.wording.reader.clauses import Clauses
from tutor.wording.reader.language import BE, LIKELY, Unreadable, Words
from tutor.wording.reader.phrases import Phrasebook
from tutor.wording.reader.verbs import Verbs

_THERE_IS = re.compile(r"((?:non )?c’ è (?:(?:il|lo|la|l’) )?\w+) ((?:il|lo|la|l’|i|gli|le|[A-Z]\w+) .+)")


class Halves:
    def __init__(
        self, book: Phrasebook, clauses: Clauses, are_sentences: Callable[[tuple[Words, Words]], bool]
    ) -> None:
        self._language, self._verbs = book.language, Verbs(book)
        self._skims = book.skims
        self._simple, self._are_sentences = clauses, are_sentences

    def of(self, said: Words) -> Iterator[tuple[Words, Words]]:
        language = self._language
        marks = [at for at, word in enumerate(said) if word.lower() == language.then]
        commas = [
            at
            for at, word in enumerate(said[:-1])
            if word == "," and said[at + 1] not in language.conjunctions
        ]
        if marks or commas:
            splits = [(said[:at], said[at + 1 :]) for at in marks[:1] or commas]
            # "Se A, B e C, D" could also end its condition at the first comma.
            fitting = splits if len(splits) == 1 else [one for one in splits if self._are_sentences(one)]
            yield from fitting if len(fitting) == 1 else ()
            return
        if found := _THERE_IS.fullmatch(" ".join(said)):
            yield found[1].split(), found[2].split()
            return
        with suppress(Unreadable):
            first = 0 if self._simple.lacks_subject(said) else self._verbs.main_verb(said, None)
            second = first + self._verbs.main_verb(said[first:], None, inside=True)
            yield (said[: (start := self._subject_before(said, first, second))], said[start:])
        if self._skims:  # the only noun phrase that has a sentence on each side
            starts = (at for at in range(2, len(said) - 1) if self._may_start_a_clause(said, at))
            fitting = [one for at in starts if self._are_sentences(one := (said[:at], said[at:]))]
            yield from fitting if len(fitting) == 1 else ()

    def _may_start_a_clause(self, said: Words, at: int) -> bool:
        language, before = self._language, said[at - 1]
        is_after_a_verb = self._verbs.likelihood(said, at - 1, None) >= LIKELY or language.participle(before)
        return said[at] in language.definite and not language.is_function_word(before) and not is_after_a_verb

    def _subject_before(self, said: Words, first: int, second: int) -> int:
        """With no comma, what stands between two verbs may be one's object or the other's subject."""
        language = self._language
        while (
            first + 1 < second
            and language.is_auxiliary(said[first])
            and language.is_auxiliary(said[first + 1])
        ):
            first += 1
        first += said[first] == language.negation
        takes_no_object = language.verb(said[first]) in language.intransitive | language.weather
        if {language.verb(word) for word in said[second : second + 3]} & language.weather:
            return second
        for at in range(second - 1, first, -1):
            word, before = said[at], said[at - 1]
            links = {language.prepositions.get(one) for one in (word, before)} - {None}
            if links == {"di"} and language.verb(said[first]) == BE:  # "se è chiuso il cancello del parco"
                continue
            if links:
                break
            if word.lower() in language.pronouns or (word.istitle() and not before.istitle()):
                return at - (before in language.idle)
            if word in language.articles:
                return (
                    at if at > first + 1 or takes_no_object or not language.has_negative_concord else second
                )
        return second
