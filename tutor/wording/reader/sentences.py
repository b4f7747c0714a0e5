"""A sentence as a formula: denials, conditions and conjunctions, from the outside in."""

import re
from contextlib import suppress
from functools import partial

from tutor.logic.formula import (
    And,
    Atom,
    Exists,
    ForAll,
    Formula,
    Iff,
    Implies,
    Not,
    all_of,
    atoms,
    constants,
    opposite,
    rename,
)
from tutor.logic.problem import Claim
from tutor.wording.reader.attempt import (
    EXCLUSIVE,
    INCLUSIVE,
    Attempt,
    denied_if,
    every,
    first_read,
    some,
)
from tutor.wording.reader.clauses import Clauses
from tutor.wording.reader.halves import Halves
from tutor.wording.reader.language import (
    Link,
    Unreadable,
    Words,
)
from tutor.wording.reader.permissions import permission
from tutor.wording.reader.phrases import ANYONE, NOBODY, UNSAID, Phrasebook
from tutor.wording.reader.predicates import Predicates
from tutor.wording.reader.relatives import Relatives
from tutor.wording.reader.settings import Settings, has_a_quantifier

MAX_WORDS = 90


class Sentences:
    def __init__(self, book: Phrasebook, attempt: Attempt) -> None:
        self._book, self._attempt, self._language = book, attempt, book.language
        self._predicates, self._simple = Predicates(book, attempt), Clauses(book, attempt)
        self._settings = Settings(book, attempt, self._sentence)
        self._halves = Halves(book, self._simple, self._are_sentences)
        self._relatives = Relatives(book, attempt, self._sentence)

    def claim(self, tokens: Words) -> Claim:
        """Raises Unreadable. A subject that the sentence leaves unsaid is still UNSAID."""
        language = self._language
        if not 0 < len(tokens) <= MAX_WORDS or {INCLUSIVE, EXCLUSIVE} & set(tokens):
            raise Unreadable
        text = language.inclusive.sub(
            f" {INCLUSIVE}", language.exclusive.sub(f" {EXCLUSIVE}", " ".join(tokens))
        )
        if self._attempt.is_claim and (whole := self._of_several(text)):
            return whole
        text, is_unsure = language.unsure.subn("", text)
        opening = language.possibilities.match(text) or language.doubts.match(text)
        formula = self._sentence(text[opening.end() if opening else 0 :], whole=not opening)
        if (
            opening
            and opening.re is language.doubts
            and isinstance(formula, ForAll)
            and not self._attempt.is_claim
        ):
            return Claim(Not(formula))  # "non è detto che chi studia passi" denies the rule
        possibly = bool(opening or self._attempt.mights)
        if ANYONE in constants(formula) or (possibly and not self._attempt.is_claim):
            raise Unreadable
        if opening and self._attempt.mights:
            raise Unreadable
        if is_unsure and not possibly:
            raise Unreadable
        is_denied = bool(opening and opening.re is language.doubts)
        # "It might be, but it is not certain" says two things, and a claim holds one: each is tried.
        return Claim(
            denied_if(is_denied != bool(is_unsure and self._attempt.takes("scope")), formula), possibly
        )

    def _of_several(self, text: str) -> Claim | None:
        """An option that is a whole argument, a list of facts, or two things that can be done together."""
        language = self._language
        if found := language.is_possible_to.match(text):
            both = self._predicates.said_of(text[found.end() :].split(), "x")
            return Claim(Exists("x", both), possibly=True) if isinstance(both, And) else None
        given, *conclusion = language.therefore.split(text, maxsplit=1)
        if not conclusion and " ; " not in text:
            return None
        facts = all_of(*(self._sentence(one, whole=True) for one in re.split(" [.;] ", given)))
        formula = Implies(facts, self._sentence(conclusion[0], whole=True)) if conclusion else facts
        if self._attempt.mights or ANYONE in constants(formula):
            raise Unreadable
        return Claim(formula)

    def _sentence(self, text: str, *, whole: bool = False) -> Formula:
        """Only a `whole` sentence may say "might", since the logic has it nowhere else."""
        self._attempt.step()
        language, text, mights = self._language, text.strip(" ,"), self._attempt.mights
        if not text:
            raise Unreadable
        try:
            formula = self._outermost(text, whole)
        except Unreadable:
            self._attempt.mights = mights
            raise
        if self._attempt.mights > mights and (not whole or language.denials.match(text)):
            self._attempt.mights = mights
            raise Unreadable
        return formula

    def _outermost(self, text: str, whole: bool) -> Formula:
        language = self._language
        if found := language.quoted_verdict.fullmatch(text):
            return denied_if(bool(found["not"]) != bool(found["false"]), self._sentence(found["said"]))
        if found := re.fullmatch("« ([^«»]+) »", text):
            return self._sentence(found[1], whole=whole)
        if found := language.affirmations.match(text):
            if len(said := language.and_that.split(text[found.end() :])) > 1 and "negare" not in found[0]:
                return all_of(*map(self._sentence, said))
            return self._sentence(text[found.end() :], whole=whole and found[0].count(" ") < 3)
        if found := language.denials.match(text):
            return Not(self._sentence(text[found.end() :]))
        if whole and self._attempt.is_in_a_rule and (found := language.doubts.match(text)):
            return self._doubted(text[found.end() :])
        if found := next(filter(None, (one.fullmatch(text) for one in language.concessions)), None):
            return self._conceded(found, whole)
        if whole and (found := language.aside.fullmatch(text)):
            aside = found["does"] or f"{language.copula} {found['is']}"
            return all_of(*(self._sentence(f"{found['who']} {one}") for one in (aside, found["rest"])))
        if allowed := permission(text, self._book):
            return allowed
        with suppress(Unreadable):
            return self._relatives.read(text)
        if (found := language.unaccompanied.fullmatch(text)) and not self._is_a_rule(text):
            return self._unaccompanied(found, whole)
        if placed := self._settings.around(text):
            return placed
        if len(rules := language.between_rules.split(text)) > 1:
            with suppress(Unreadable):
                parts = list(map(self._sentence, rules))
                return all_of(parts[0], *(self._sharing(parts[0], one)[1] for one in parts[1:]))
        for words, link in language.links:
            if found := words.fullmatch(text):
                with suppress(Unreadable):
                    return self._conditional(found, link, whole)
        return self._clauses(text.split(), whole)

    def _is_a_rule(self, text: str) -> bool:
        return any(words.fullmatch(text) for words, _ in self._language.links)

    def _unaccompanied(self, found: re.Match[str], whole: bool) -> Formula:
        """ "Non esce senza che piova" denies the two together: going out, and no rain."""
        done, lacked = self._sharing(self._sentence(found["a"], whole=whole), self._sentence(found["b"]))
        plain = done.body if isinstance(done, Not) else done
        if (
            not isinstance(plain, Atom)
            or isinstance(lacked, Not | And)
            or (self._attempt.mights and plain != done)
        ):
            raise Unreadable
        return denied_if(plain != done, all_of(plain, Not(lacked)))

    def _doubted(self, text: str) -> Formula:
        formula = Not(self._sentence(text))
        self._attempt.mights += 1
        return formula

    def _conceded(self, found: re.Match[str], whole: bool) -> Formula:
        """ "Even if" states neither side, so it is read only where the two are said to be possible."""
        mights, doubt = self._attempt.mights, self._language.doubts.match(found["b"])
        gives_leave = any(key.startswith(self._language.can) for key in self._book.stated)
        is_a_guess = found["supposed"] and self._attempt.is_claim and not gives_leave
        said = (
            re.sub(r"(?<!non )(?<!si )\bpuò (?!non )", "potrebbe ", found["a"]) if is_a_guess else found["a"]
        )
        first = self._sentence(said, whole=whole)
        self._attempt.affirms_first |= (
            bool(doubt) and not found["supposed"] and self._attempt.mights == mights
        )
        second = (
            self._doubted(found["b"][doubt.end() :]) if doubt else self._sentence(found["b"], whole=whole)
        )
        if (found["supposed"] and self._attempt.mights == mights) or has_a_quantifier(all_of(first, second)):
            raise Unreadable
        return all_of(*self._sharing(first, second))

    def _conditional(self, found: re.Match[str], link: Link, whole: bool) -> Formula:
        groups = found.groupdict()
        if both := groups.get("ab") or groups.get("ba"):
            halves, forwards = self._halves.of(both.split()), "ab" in groups
        else:
            forwards = found.start("a") < found.start("b")
            a, b = groups["a"].split(), groups["b"].split()
            halves = iter([(a, b) if forwards else (b, a)])
        attempt = self._attempt
        before = attempt.states_a_duty, attempt.is_in_a_rule
        attempt.states_a_duty, attempt.is_in_a_rule, link = (
            link == "duty",
            True,
            "if" if link == "duty" else link,
        )
        try:
            rule = first_read(
                *(partial(self._linked, one, other, link, forwards, whole) for one, other in halves)
            )
            return self._settings.at_all_times(rule) if self._book.has_occasions and not before[1] else rule
        finally:
            attempt.states_a_duty, attempt.is_in_a_rule = before

    def _are_sentences(self, halves: tuple[Words, Words]) -> bool:
        mights = self._attempt.mights
        try:
            return all(self._sentence(" ".join(half), whole=True) for half in halves)
        except Unreadable:
            return False
        finally:
            self._attempt.mights = mights

    def _linked(self, one: Words, other: Words, link: Link, forwards: bool, whole: bool) -> Formula:
        """`one` and `other` are in the order of the text, and `forwards` if the first is the condition."""
        language, attempt = self._language, self._attempt
        sides = [list(one), list(other)]
        consequence, condition = sides[forwards], sides[not forwards]
        if ("mai" in consequence) == (language.negation in consequence):  # "not always" is no rule
            consequence[:] = [word for word in consequence if word not in language.habitual]
        if link == "unless" and language.has_negative_concord and language.negation in condition:
            if any(word in language.conjunctions for word in condition):
                raise Unreadable
            condition.remove(language.negation)  # after "a meno che" it denies nothing
        mights = attempt.mights
        kind, first, second, is_general, nobody = self._sides(*sides, is_condition=forwards, whole=whole)
        a, b = (first, second) if forwards else (second, first)
        if nobody:
            if link != "unless" or forwards:
                raise Unreadable
            b = opposite(b)
        if attempt.mights > mights:  # "if A, B might be" says that the two can hold together
            if link != "if" or not forwards or not whole:
                raise Unreadable
            return some("x", kind, all_of(a, b)) if is_general else all_of(a, b)

        def rule(condition: Formula, consequence: Formula) -> Formula:
            if is_general:
                return ForAll("x", Implies(all_of(kind, condition) if kind else condition, consequence))
            return Implies(condition, consequence)

        if link == "provided":  # some books take "purché" for "solo se"
            return rule(b, a) if attempt.takes("needed") else rule(a, b)
        if link == "iff" or (link == "unless" and attempt.takes("two-way")):
            both = Iff(opposite(a) if link == "unless" else a, b)
            return every("x", kind, both) if is_general else both
        if link in ("if", "unless"):
            return rule(opposite(a) if link == "unless" else a, b)
        if is_general:
            return Not(rule(a, b)) if link == "not-if" else all_of(rule(a, b), Not(rule(b, a)))
        if link == "not-if" or attempt.is_claim or not whole:  # of one case, "not enough" cannot be written
            raise Unreadable
        return rule(a, b)

    def _sides(
        self, one: Words, other: Words, *, is_condition: bool, whole: bool
    ) -> tuple[Formula | None, Formula, Formula, bool, bool]:
        """A rule's kind of thing, its two sides, whether it is about anyone, and whether of "nobody"."""
        mights = self._attempt.mights
        second = self._sentence(" ".join(other), whole=whole and is_condition)
        refers_back = bool({UNSAID, ANYONE} & set(constants(second)))
        for quantity, kind_of, said in self._simple.subjects(one) if refers_back or is_condition else ():
            if (
                quantity == "a"
                or (quantity == "the" and refers_back and self._simple.names_a_kind(one))
                or (quantity == "some" and is_condition and refers_back)
                or (quantity in ("no", "all") and not is_condition and refers_back)
            ):
                with suppress(Unreadable):
                    had = self._attempt.mights
                    first = self._about(said, "x", negative=quantity == "no")
                    if self._attempt.mights == had:
                        second = rename(second, {UNSAID: "x", ANYONE: "x"})
                        return kind_of("x"), first, second, True, quantity == "no"
        try:
            first, second = self._sharing(self._sentence(" ".join(one)), second)
        except Unreadable:
            self._attempt.mights = mights
            raise
        if ANYONE in constants(first, second):
            names = {UNSAID: "x", ANYONE: "x"}
            return None, rename(first, names), rename(second, names), True, False
        return None, first, second, False, False

    def _about(self, said: Words, term: str, *, negative: bool) -> Formula:
        """What follows "if someone": verb phrases, or whole clauses in which a pronoun stands for them."""
        return first_read(
            partial(self._predicates.said_of, said, term, negative=negative),
            lambda: rename(self._clauses(said, False, UNSAID), {UNSAID: term}),
        )

    def _sharing(self, first: Formula, second: Formula) -> tuple[Formula, Formula]:
        """A clause with no subject takes that of the other, if the other has just one."""

        def bound(formula: Formula, other: Formula) -> Formula:
            if not (lacking := {UNSAID, ANYONE} & set(constants(formula))):
                return formula
            theirs = [one for one in constants(other) if one != NOBODY]
            subjects = [one for one in theirs if one[0] == "@" and (ANYONE in lacking or one not in speakers)]
            is_a_thing = bool(subjects) and subjects[0] not in self._book.people
            if len(subjects) > 1 or (is_a_thing and (ANYONE in lacking or formula is first)):
                subjects = self._of_whom(formula) if lacking == {UNSAID} else []
                if not subjects and self._book.skims:  # it may yet be matched by its other words
                    self._book.things.setdefault(NOBODY, "")
                    subjects = [NOBODY]
                if len(subjects) != 1:
                    raise Unreadable
            if not theirs and NOBODY not in constants(other):
                raise Unreadable
            return rename(formula, dict.fromkeys(lacking, subjects[0])) if subjects else formula

        speakers = [f"@{word.lower()}" for word in self._language.speakers.values()]
        self._book.people.update(speakers)
        return bound(first, second), bound(second, first)

    def _of_whom(self, formula: Formula) -> list[str]:
        """Those of whom the question says the same as of the subject left unsaid."""
        unsaid = (one.predicate for one in atoms(formula) if UNSAID in one.terms)
        return sorted({term for key in unsaid for term in self._book.said_of.get(key, ())})

    def _clauses(self, said: Words, whole: bool, subject: str = "") -> Formula:
        """Clauses joined by one kind of conjunction, or else just one. `subject` is the first one's."""
        language, said = self._language, self._simple.with_its_noun_again(said)
        gloss = said[-1] if said[-1] in (INCLUSIVE, EXCLUSIVE) else ""
        opener = language.openers.get(said[0].lower(), "") if said[0].lower() != "sia" else ""
        pieces, links, start = list[Words](), set[str](), 0
        for at, word in enumerate(said[:-1]):
            link = language.conjunctions.get(word, "comma" if word == "," else "")
            is_in_a_list = (link == "nor" and not opener) or said[max(0, at - 2)] in ("tra", "fra")
            if is_in_a_list or (at == start + 1 and self._simple.starts_with_names(said[start:])):
                continue
            left = [*said[start + bool(opener and not start) : at]]
            if (
                link
                and left
                and said[at + 1] not in language.conjunctions.keys() - language.openers.keys()
                and self._simple.is_clause(said[at + 1 :])
                and (subject or self._simple.has_verb(left))
            ):
                pieces.append(left[:-1] if left[-1] == "," else left)
                links.add("and" if link == "but" else link)
                start = at + 1
        if not pieces:
            if subject:
                raise Unreadable
            return self._simple.read(said, whole)
        links = links - {"comma"} or (set() if self._attempt.is_in_a_rule else {"and"})
        ends_in_gloss = gloss and links == {"or"}
        pieces.append(said[start : -1 if ends_in_gloss else None])
        others = {language.conjunctions.get(word) for piece in pieces for word in piece} - {None, "nor"}
        if len(links) != 1 or (opener and links != {opener}) or (links == {"nor"} and not opener):
            raise Unreadable
        if {"and" if one == "but" else one for one in others} - links and not {INCLUSIVE, EXCLUSIVE} & set(
            said[:-1]
        ):
            raise Unreadable  # "A e B o C"
        parts = [
            self._predicates.said_of(pieces[0], subject) if subject else self._sentence(" ".join(pieces[0]))
        ]
        for piece in pieces[1:]:
            if has_a_quantifier(parts[-1]) and self._simple.starts_with_a_pronoun(piece):
                raise Unreadable  # in "i gatti dormono e tutti sognano", all of whom?
            part = self._sentence(" ".join(piece))
            parts.append(part if subject else self._sharing(parts[-1], part)[1])
        return self._predicates.joined(parts, links.pop(), gloss if ends_in_gloss else "", opener)
