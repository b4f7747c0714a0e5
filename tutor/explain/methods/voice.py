"""Clauses and citations, as the methods put them together."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from random import Random

from tutor.explain.exercise import Worded
from tutor.explain.methods.arguing import SOMEONE
from tutor.explain.spelling import Speller
from tutor.logic.formula import Atom, Formula, constants
from tutor.logic.idioms import both, conjuncts, negated, peel
from tutor.logic.printer import show
from tutor.wording.plan import About, Count, Event, Joined, Modal, Quantified, Unwordable
from tutor.wording.properties import property_of
from tutor.wording.reshape import reshape
from tutor.wording.text import capitalised, in_turn, listed
from tutor.wording.words import ANYONE, Person

_CAN_BE = (About, Count, Event, Joined, Quantified)


@dataclass(frozen=True)
class Voice:
    speller: Speller

    def __call__(self, name: str, /, **values: object) -> str:
        return self.speller.grammar.polished(self.speller.say(f"methods.{name}", **values))

    @property
    def plain(self) -> bool:
        return self.speller.say.plain

    def in_turn(self, clauses: Iterable[str]) -> str:
        return in_turn(clauses, self.speller.say)

    def one_by_one(self, clauses: Sequence[str]) -> str:
        return self.in_turn(clauses) if self.plain else self.listed(clauses)

    def hence(self, text: str, result: str) -> str:
        return self.speller.say("common.hence", text=text, result=result)

    def sentence(self, text: str) -> str:
        mark = text[0] if text[0] in "«“" else ""
        return f"{mark}{capitalised(text.removeprefix(mark))}."

    def rule(self, formula: Formula) -> str:
        """With "if", where it is a rule."""
        with suppress(Unwordable):
            return self.speller.grammar.clause(reshape(formula, self.speller.cast, Random(0), "if"))
        return self.speller.clause(formula)

    def facts(self, *findings: Formula) -> str:
        """Those about one person go together, or else those that say the same of several."""
        parts = list(dict.fromkeys(part for one in findings for part in conjuncts(one)))
        if sum(not isinstance(peel(part)[1], Atom) for part in parts) > 2:  # a count, denied case by case
            return self("untrue", text=self.clause(negated(both(*parts))))
        alone, groups = len(constants(*parts)) == 1, dict[object, list[Formula]]()
        for part in parts:
            nots, fact = peel(part)
            if not isinstance(fact, Atom):
                groups[part] = [part]
            else:
                together = fact.terms if alone or not fact.terms else (fact.predicate, nots)
                groups.setdefault(together, []).append(part)
        clauses = [self.clause(both(*group)) for group in groups.values()]
        is_plain = len(clauses) == len(parts)
        return self.listed(clauses) if is_plain else ("; " if clauses[2:] else self("while")).join(clauses)

    def clause(self, formula: Formula, after: Formula | None = None) -> str:
        """With no subject if it is about SOMEONE, or about the same person as the clause before."""
        names = constants(formula)
        if SOMEONE in names:
            return self.predicate(formula, SOMEONE)
        is_same = after is not None and len(names) == 1 and constants(after) == names
        if is_same and property_of(formula, names[0], self.speller.cast):
            return self.predicate(formula, names[0])
        return self.speller.clause(formula)

    def continuing(self, formula: Formula, after: Formula | None) -> str:
        """The next clause of a chain. In plain wording it opens a sentence, and so needs its subject."""
        if SOMEONE in constants(formula):
            return self("link.subject", text=self.clause(formula))
        return self.clause(formula, None if self.plain else after)

    def predicate(self, formula: Formula, subject: str) -> str:
        cast = self.speller.cast
        if (said := property_of(formula, subject, cast)) is None:
            raise Unwordable(show(formula))
        nameless = Person(name="", feminine=cast.people.get(subject, ANYONE).feminine)
        return self.speller.grammar.clause(About(nameless, said)).strip()

    def might(self, formula: Formula) -> str:
        """Empty where the grammar has no such clause."""
        plan = self.speller.plan(formula)
        return self.speller.grammar.clause(Modal("might", plan)) if isinstance(plan, _CAN_BE) else ""

    def meanings(self, sentences: Sequence[Worded]) -> list[str]:
        """Each rule that is worded with "only" or "unless", as "if … then"."""
        said, name = [], "means.unless"
        for one in (one for one in sentences if one.label and one.phrasing in ("only", "unless")):
            if plain := self.speller.as_if_then(one):
                is_unless = one.phrasing == "unless"
                said.append(self(name if is_unless else "means", number=one.label, text=self.quoted(plain)))
                name = "means" if is_unless else name  # the word is explained once
        return said

    def points_at_a_picture(self, text: str) -> bool:
        return re.search(self("picture_words"), text) is not None

    def quoted(self, text: str) -> str:
        return self.speller.grammar.quotation(text)

    def listed(self, items: Sequence[str]) -> str:
        return self.speller.grammar.polished(listed(items, self.speller.say("feedback.and")))

    def names(self, things: Sequence[str]) -> str:
        return self.speller.grammar.names([self.speller.cast.people[thing] for thing in things])

    def pronouns(self, thing: str) -> dict[str, str]:
        """For a speaker: "her", and "she says"."""
        gender = "feminine" if self.speller.cast.people[thing].feminine else "masculine"
        return {name: self(f"speech.{name}.{gender}") for name in ("whose", "says")}

    def citing(self, name: str, sentences: Sequence[Worded], /, **values: object) -> str:
        labels = sorted({one.label for one in sentences}, key=lambda label: (len(label), label))
        return self(name, count=len(labels), numbers=self.listed(labels) if labels else "", **values)

    def cited(self, text: str, *sentences: Worded, name: str = "cited") -> str:
        return self.citing(name, sentences, text=text.removesuffix(self("inclusive")))
