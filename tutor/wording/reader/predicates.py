"""What is said of one subject: verb phrases, the nouns that restrict a quantifier, and comparisons."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace

from tutor.logic.formula import Atom, Equal, Formula, Not, Xor, all_of, any_of
from tutor.wording.reader.amounts import bounded_object
from tutor.wording.reader.attempt import EXCLUSIVE, GAP, INCLUSIVE, Attempt, denied_if, every, some
from tutor.wording.reader.comparisons import Comparisons
from tutor.wording.reader.language import (
    BE,
    LIKELY,
    POSSIBLE,
    SURE,
    UNLIKELY,
    Unreadable,
    VerbGroup,
    Words,
)
from tutor.wording.reader.phrases import Phrasebook
from tutor.wording.reader.verbs import INFINITIVE, Verbs


class Predicates:
    def __init__(self, book: Phrasebook, attempt: Attempt) -> None:
        self._book, self._attempt, self._language = book, attempt, book.language
        self._comparisons, self._verbs = Comparisons(book), Verbs(book)

    def kind(self, said: Words, term: str) -> Formula | None:
        """ "Black cats that sleep". None where it restricts nothing."""
        language = self._language
        ends = next((at for at, word in enumerate(said) if word in language.relatives), len(said))
        noun = [word for word in said[:ends] if word != ","]
        without, having = language.lacking
        lacks = noun.index(without) if without in noun[1:] else len(noun)
        owns = next((at for at in range(1, lacks) if language.having(noun[at:])), 0)
        parts = list(self._nouns(noun[: owns or lacks], term)) if noun else []
        if owns:
            if ends < len(said) or lacks < len(noun):
                raise Unreadable
            return all_of(*parts, self._simple(VerbGroup(BE, tuple(noun[owns:])), term, False, ()))
        if lacks < len(noun):
            if ends < len(said) or re.search(f"(?:^{without}|{INFINITIVE})$", noun[lacks : lacks + 2][-1]):
                raise Unreadable
            parts.append(Not(self._book.atom(VerbGroup(having, tuple(noun[lacks + 1 :])), term)))
        if ends < len(said):
            if ends and said[ends - 1] == ",":  # "cats, which sleep," says it of them all
                raise Unreadable
            relative = [
                word
                for at, word in enumerate(said[ends + 1 :], ends)
                if not (word in language.relatives and said[at] in language.conjunctions)
            ]
            parts.append(self.said_of(relative, term))
        return all_of(*parts) if parts else None

    def _nouns(self, said: Words, term: str) -> Iterator[Formula]:
        language, book = self._language, self._book

        def being(part: Words) -> Atom:
            return book.atom(VerbGroup(BE, tuple(part)), term)

        bare = said[1:] if said[0].lower() in language.articles and len(said) > 1 else said
        if language.starts_a_number(bare):  # "meno di tre gatti" is no kind of cat
            raise Unreadable
        bare = [bare[0] if bare[0] in book.names or not bare[0].istitle() else bare[0].lower(), *bare[1:]]
        ends = next((at for at, word in enumerate(bare) if word in language.prepositions), len(bare))
        at = 0 if language.noun_comes_first else max(0, ends - 1)
        head, others = bare[at], [*bare[:at], *bare[at + 1 :]]
        if head in language.anybody and language.stem(head) not in book.properties:
            if others:
                yield from self._modifiers(
                    others, term, apart=not language.noun_comes_first and ends > at + 0
                )
        elif language.negation in others[:-1] and language.noun_comes_first:
            denied = bare.index(language.negation, 1)
            yield from (*self._nouns(bare[:denied], term), Not(being(bare[denied + 1 :])))
        elif not others and len(bare) == len(said):
            yield book.noun(head, term)
        elif not others or not ends:
            yield being(said if len(bare) < len(said) else bare)
        else:
            having = VerbGroup(language.lacking[1], tuple(others[1:]))
            if others[0] in ("con", "col", "with") and self._key_or_none(having) in book.properties:
                yield from (book.noun(head, term), book.atom(having, term))
                return
            is_relative = language.stem(others[0]) in map(language.stem, language.relative_adjectives)
            if language.adverbs.fullmatch(head) or language.mild.intersection(
                bare[:2]
            ):  # "in parte aperto" is not "aperto"
                yield being(bare)
            elif " ".join(book.stems(others)) in book.properties and not is_relative:
                yield from (book.kind([head], term), being(others))
            else:
                is_timed = any(map(language.times_of_day.fullmatch, others))  # "è chiuso di notte"
                if language.stem(head) in book.properties and not is_timed:
                    yield book.kind([head], term)
                yield being(said) if len(bare) < len(said) else book.kind(bare, term)

    def _modifiers(self, said: Words, term: str, *, apart: bool) -> Iterator[Formula]:
        negated = said[0] == self._language.negation
        known = all(self._language.stem(word) in self._book.properties for word in said)
        for part in [[word] for word in said] if apart and known else [said[negated:]]:
            yield denied_if(negated, self._book.atom(VerbGroup(BE, tuple(part)), term))

    def said_of(self, said: Words, term: str, *, negative: bool = False) -> Formula:
        """Verb phrases joined by one kind of conjunction. `negative` is for a subject like "nobody"."""
        self._attempt.step()
        language = self._language
        gloss = said[-1] if said and said[-1] in (INCLUSIVE, EXCLUSIVE) else ""
        said = self._without_emphasis(said[: -1 if gloss else None])
        pieces, links, opener, lead = self._pieces(self._verbs.verb_first(said))
        kinds = {"and" if link == "but" else link for link in links}
        if kinds and language.lacking[0] in said and language.lacking[0] not in pieces[-1]:
            raise Unreadable  # in "senza pagare e salutare", how far does it reach?
        if len(kinds) > 1 or (gloss and kinds != {"or"}) or (opener and kinds != {opener}):
            raise Unreadable
        first = language.verb_group(pieces[0])
        groups, shares_negation = [(first, pieces[0])], False
        for piece, link in zip(pieces[1:], links, strict=True):
            group, is_whole = self._continued(
                groups[-1][0], piece, listed=len(pieces[0]) - lead if opener else 0, first=first
            )
            if first.negated and not group.negated and link != "but" and not is_whole:
                shares_negation = True
            elif groups[-1][0].negated and not is_whole and link != "but" and not group.negated:
                raise Unreadable
            groups.append((group, piece if is_whole else []))
        if first.might and kinds == {"or"}:  # "può essere acceso o spento" says that each is possible
            raise Unreadable
        self._attempt.mights += any(group.might for group, _ in groups)
        if links == ["but"] and not first.might and groups[1][0].might and term != "x":
            self._attempt.affirms_first |= not self._attempt.is_in_a_rule
        if kinds == {"nor"}:
            if not (first.negated or opener):
                raise Unreadable
            plain = [self._simple(replace(group, negated=False), term, True, ()) for group, _ in groups]
            if negative and not first.negated and not language.has_negative_concord:
                raise Unreadable
            return denied_if(not negative or first.negated, any_of(*plain))
        if shares_negation and (kinds == {"or"} or not self._attempt.takes("scope")):
            if any(group.negated for group, _ in groups[1:]):
                raise Unreadable
            plain = [self._simple(replace(group, negated=False), term, True, ()) for group, _ in groups]
            return Not(self.joined(plain, kinds.pop(), gloss, opener))
        parts = [
            self._simple(replace(group, negated=True) if shares_negation else group, term, negative, written)
            for group, written in groups
        ]
        return self.joined(parts, kinds.pop(), gloss, opener) if kinds else parts[0]

    def joined(self, parts: list[Formula], link: str, gloss: str, opener: str) -> Formula:
        if link == "nor":
            return all_of(*map(Not, parts))
        if link != "or":
            return all_of(*parts)
        if gloss == EXCLUSIVE or (opener and not gloss and self._attempt.takes("exclusive")):
            if len(parts) == 2:
                return Xor(*parts)
            return any_of(*(all_of(*(denied_if(one is not true, one) for one in parts)) for true in parts))
        return any_of(*parts)

    def _without_emphasis(self, said: Words) -> list[str]:
        language, kept = self._language, list[str]()
        for word in said:
            if word in language.emphatic and language.negation in kept:
                if not word.startswith("necessari") or set(said) & set(language.conjunctions):
                    raise Unreadable
                self._attempt.mights += 1  # "not necessarily" is "might not"
            if word not in language.emphatic and word not in language.idle:
                kept.append(word)
        return kept

    def _pieces(self, said: Words) -> tuple[list[list[str]], list[str], str, int]:
        """Also their links, the word that opens the list, and how many words stand before it."""
        lead = 0
        language, pieces, links, opener = self._language, [list[str]()], list[str](), ""
        for at, word in enumerate(said):
            later = set(said[at + 1 :])
            opens = language.openers.get(word)
            closes = {one for one, link in language.conjunctions.items() if link == opens}
            if word == "sia":  # which is also a verb
                closes = {"sia", "che"} if set(pieces[0]) - {language.negation} else set()
            may_open = (
                word not in language.conjunctions or word == "né" or self._lacks_a_complement(pieces[0])
            )
            if opens and may_open and not opener and not links and later & closes:
                opener, lead = opens, len(pieces[0])
                continue
            link = "and" if opener == "and" and word in ("sia", "che") else language.conjunctions.get(word)
            if link or word == ",":
                if pieces[-1]:
                    pieces.append([])
                    links.append(link or "")
                elif links:
                    links[-1] = link or links[-1]
            else:
                pieces[-1].append(word)
        if links and not pieces[-1] and not links[-1]:  # a comma that closes a relative clause
            del pieces[-1], links[-1]
        if not all(pieces) or (links and not links[-1]):
            raise Unreadable
        return pieces, [link or links[-1] for link in links], opener, lead

    def _lacks_a_complement(self, said: Words) -> bool:
        return (
            len(said) < 2
            or self._language.is_auxiliary(said[-1])
            or (said[-2] in ("ha", "hanno") and bool(self._language.participle(said[-1])))
        )

    def _continued(
        self, before: VerbGroup, piece: Words, *, listed: int, first: VerbGroup
    ) -> tuple[VerbGroup, bool]:
        """A piece with no verb borrows the last one. Also tells whether it has a finite verb."""
        language = self._language
        negated = piece[0] == language.negation
        if not (bare := piece[negated:]):
            raise Unreadable
        if compared := self._comparisons.continued(before, piece):
            return compared, False
        likelihood = self._verbs.likelihood(bare, 0, None) if bare[0].islower() else UNLIKELY
        has_object = len(bare) > 1 and (before.lemma != BE or bare[1] in language.articles)
        is_verb = likelihood >= LIKELY or (likelihood and (has_object or not before.rest))
        if likelihood == POSSIBLE and not is_verb and language.has_negative_concord and negated:
            is_verb = before.lemma != BE
        if before.lemma == BE and not language.noun_comes_first and likelihood < SURE:
            is_verb = bool(likelihood) and (
                likelihood == LIKELY or has_object or len(bare) > 1 or bool(before.rest)
            )
            is_verb = is_verb and (bare[0].endswith("s") or len(bare) > 1) and not self._is_a_noun(bare)
        if is_verb or ((before.person == "anyone" or before.might) and self._verbs.starts_with_a_verb(bare)):
            group = language.verb_group(piece)
            is_bare = (
                not language.noun_comes_first
                and bare[0] == group.lemma
                and not language.is_auxiliary(bare[0])
            )
            is_whole = not is_bare and group.person != "anyone"
            return replace(group, modal=group.modal or ("" if is_whole else before.modal)), is_whole
        if not before.rest:
            raise Unreadable
        shared: tuple[str, ...] = ()
        if 0 < listed < len(first.rest):  # "porta alla zia sia fiori sia dolci"
            return replace(before, rest=(*first.rest[:-listed], *bare), negated=negated), False
        marks = [language.prepositions.get(word) for word in before.rest]
        is_long = (any(marks) or "than" in before.rest) and (
            bare[0] not in language.articles or (before.lemma == BE and bare[0] not in before.rest[:1])
        )
        if (mark := language.prepositions.get(bare[0])) and mark in marks:
            shared = before.rest[: marks.index(mark)]
        elif not mark and marks and marks[0] and before.lemma != BE and not any(marks[1:]):
            objects = [at for at, word in enumerate(before.rest) if at > 1 and word in language.articles]
            shared = before.rest[: objects[0] if objects and bare[0] in language.articles else 1]
        elif not mark and is_long and (before.lemma != BE or bare[0].istitle() or bare[0] == "the"):
            raise Unreadable  # in "goes to school with Ada and Bea", how much does Bea share?
        return replace(before, rest=(*shared, *bare), negated=negated), False

    def _is_a_noun(self, said: Words) -> bool:
        return " ".join(map(self._language.stem, said)) in self._book.properties

    def _simple(self, group: VerbGroup, term: str, negative: bool, written: Words) -> Formula:
        if self._attempt.states_a_duty and group.modal in ("deve", "must"):
            group, written = replace(group, modal=""), ()
        if group.lemma == BE and group.rest[:1] == (self._language.negation,):  # "è non fumatore"
            return denied_if(group.negated, Not(self._simple(VerbGroup(BE, group.rest[1:]), term, False, ())))
        if group.lemma == BE and not group.modal and (has := self._language.having(group.rest)):
            owned = self._simple(replace(has, negated=False), term, has.negated, ())
            return denied_if(group.negated != has.negated, owned)
        group, written = self._at_any_time(group, term, written, negative)
        if found := self._against_many(group, term) or bounded_object(group, term, self._book):
            return found
        if found := self._comparisons.read(group, term):
            return denied_if(group.negated, found)
        if group.rest[-1:] == (GAP,):
            return denied_if(group.negated, self._book.atom(replace(group, rest=group.rest[:-1]), term, "y"))
        if found := self._without(group, term) or self._with_object(group, term, negative):
            return found
        if group.lemma != BE or group.modal:
            return denied_if(group.negated, self._book.atom(group, term, written=written))
        if not group.rest:
            raise Unreadable
        is_plain = len(group.rest) == 1 + (group.rest[0] in self._language.articles)
        kind = None if is_plain else self.kind(group.rest, term)
        if kind is None or (isinstance(kind, Atom) and kind.predicate == self._key_or_none(group)):
            kind = self._book.atom(group, term, written=written)
        return denied_if(group.negated, kind)

    def _at_any_time(
        self, group: VerbGroup, term: str, written: Words, negative: bool
    ) -> tuple[VerbGroup, Words]:
        """Of anyone, "non ride mai" and "ride almeno una volta" deny and affirm the same."""
        rest, (never, once) = " ".join(group.rest), self._language.at_any_time
        if term != "x" or self._book.has_occasions or self._book.has_always:
            return group, written
        plain, count = (never if group.negated or negative else once).subn("", rest)
        return (replace(group, rest=tuple(plain.split())), ()) if count else (group, written)

    def _against_many(self, group: VerbGroup, term: str) -> Formula | None:
        """ "È più alto di ogni pino"."""
        found = self._language.than_many.fullmatch(" ".join(group.rest))
        if not found or not (
            compared := self._comparisons.read(replace(group, rest=(*found["than"].split(), GAP)), term)
        ):
            return None
        if group.negated or term == "y":
            raise Unreadable
        return (every if found["all"] else some)("y", self.kind(found["noun"].split(), "y"), compared)

    def _without(self, group: VerbGroup, term: str) -> Formula | None:
        """ "Non entra senza pagare" denies the two together: entering, and not paying."""
        language, (without, having) = self._language, self._language.lacking
        if without not in group.rest or (at := group.rest.index(without)) + 1 == len(group.rest):
            return None
        done, lacked = replace(group, rest=group.rest[:at], negated=False), group.rest[at + 1 :]
        if re.search(f"(?:{INFINITIVE})$", lacked[0]) and language.verb(lacked[0]):
            missing = language.verb_group(lacked)
        # In "beve caffè senza zucchero", it is not the subject that lacks it.
        elif self._key_or_none(missing := VerbGroup(having, lacked)) not in self._book.properties:
            return None
        if done.lemma == BE and not done.rest:
            return denied_if(not group.negated, self._simple(missing, term, False, ()))
        both = all_of(self._simple(done, term, False, ()), Not(self._simple(missing, term, False, ())))
        return denied_if(group.negated, both)

    def _key_or_none(self, group: VerbGroup) -> str | None:
        try:
            return self._book.key(group)
        except Unreadable:
            return None

    def _with_object(self, group: VerbGroup, term: str, negative: bool) -> Formula | None:
        """ "Helps all the students". "Has a bicycle" is one phrase, unless "has" is a relation."""
        language, text = self._language, " ".join(group.rest)
        matches = ((found, quantity) for words, quantity in language.objects if (found := words.search(text)))
        if (first := next(matches, None)) is None:
            return None
        found, quantity = first
        verb, what = replace(group, rest=tuple(text[: found.start()].split())), text[found.end() :].split()
        if verb.lemma == BE and not verb.rest:
            return None
        of_others = term == "x" and bool(language.others.fullmatch(" ".join(what)))
        if quantity == "a" and self._key_or_none(verb) not in self._book.relations:
            return None
        if term == "y" or (quantity == "any" and not (negative or group.negated)):
            raise Unreadable
        if quantity == "no" and (negative or group.negated):
            raise Unreadable
        # "Does not read some books" denies it of some, and not of all.
        narrow = quantity == "some" and group.negated and not self._attempt.takes("scope")
        negated = (group.negated and not narrow) or quantity == "no"
        is_relation = (
            quantity == "all"
            or narrow
            or of_others
            or not what
            or self._book.key(verb) in self._book.relations
        )
        if not is_relation and not language.relatives & set(what):
            return denied_if(
                negated, self._book.atom(replace(verb, rest=(*verb.rest, *self._one(what))), term)
            )
        quantifier: Callable[[str, Formula | None, Formula], Formula] = every if quantity == "all" else some
        related = denied_if(narrow, self._book.atom(verb, term, "y"))
        kind = Not(Equal(term, "y")) if of_others else self.kind(what, "y") if what else None
        return denied_if(negated, quantifier("y", kind, related))

    def _one(self, what: Words) -> Words:
        """With an article, where the noun's gender is not needed to choose it."""
        language = self._language
        is_single = not language.noun_comes_first and language.stem(what[-1]) == what[-1]
        return ["an" if what[0][0] in "aeiou" else "a", *what] if is_single else what
