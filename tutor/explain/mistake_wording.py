"""A mistake, and the sentence that suggests it to the student."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from tutor.base.messages import Messages
from tutor.explain.exercise import Exercise, Worded
from tutor.explain.misreadings import (
    as_rule,
    is_about_two_groups,
    keeps_groups_apart,
)
from tutor.explain.spelling import Speller
from tutor.logic.formula import (
    And,
    Atom,
    Exists,
    ForAll,
    Formula,
    Not,
    Or,
    atoms,
)
from tutor.logic.idioms import affirmed, has_an_or, is_ground
from tutor.wording.grammar import Grammar
from tutor.wording.lexicon import TRUTHFUL
from tutor.wording.text import listed

CONVERSE_BY_PHRASING = {
    "only": "only-if-as-if",
    "necessary": "necessary-as-sufficient",
    "sufficient": "sufficient-as-necessary",
}
_TURNED = ("converse", "inverse", "undistributed-middle", *CONVERSE_BY_PHRASING.values())
_BEST_QUOTED = ("some-as-all", "not-all-as-none", "relation-reversed", "terms-swapped", "and-or-confused")


@dataclass(frozen=True)
class Mistake:
    id: str
    sentence: str
    about: Worded | None = None  # the sentence that was misread
    believed: Formula | None = None  # what it was taken to say

    @property
    def is_a_converse(self) -> bool:
        return self.id in _TURNED


@dataclass(frozen=True)
class Namer:
    exercise: Exercise
    grammar: Grammar
    messages: Messages

    def all_turned_round(self, premises: Sequence[Worded]) -> Mistake:
        mistake = CONVERSE_BY_PHRASING.get(premises[0].phrasing, "converse")
        if keeps_groups_apart(premises[0].formula):  # "no A is B" does turn round, so that is not the trouble
            return self.named(mistake, premises[0], key="one_or_the_other")
        key = (
            "all_groups_turned" if all(is_about_two_groups(one.formula) for one in premises) else "all_turned"
        )
        return self.named(mistake, premises[0], key=key, numbers=self.numbers(premises))

    def negating(self, mistake: str, claim: Worded, statement: Worded) -> str:
        """The key of a sentence that speaks of what the student can see in the option, if there is one."""
        rule, word = as_rule(affirmed(claim.formula)), self.messages("methods.denial.word.or")
        if mistake == "converse" and rule and isinstance(rule.condition, Not):
            return "negating.inverse"
        if mistake == "de-morgan" and has_an_or(affirmed(statement.formula)):
            return "negating.one_alternative"
        if mistake == "quantifier-changed-alone" and keeps_groups_apart(statement.formula):
            return "negating.one_not_too_many"
        if mistake == "quantifier-changed-alone" and isinstance(statement.formula, Exists):
            return "negating.made_stronger"
        if mistake == "not-overlooked" and f" {word} " not in f"{claim.text} {statement.text}":
            return "negating.count-changed" if is_ground(statement.formula) else ""
        return f"negating.{mistake}"

    def worded(
        self, mistake: str, sentence: Worded, believed: Formula, *, quoting: bool = False
    ) -> Iterator[Mistake]:
        speaker = self._speaker(sentence)
        if mistake in ("speaker-believed", "not-overlooked") and (liar := self._known_liar(sentence)):
            name = self.exercise.cast.people[atoms(liar.formula)[0].terms[0]].name
            yield replace(
                self.named("speaker-believed", liar, key="liar_overlooked", speaker=name), believed=believed
            )
            return
        key = "misheard" if speaker and mistake == "de-morgan" else mistake
        if mistake in ("converse", "inverse") and keeps_groups_apart(sentence.formula):
            key = "one_or_the_other"  # "no A is B" does turn round, into "no B is A"
        elif mistake == "converse" and is_about_two_groups(sentence.formula):
            key = "groups_turned"
        elif mistake == "quantifiers-swapped" and isinstance(believed, ForAll):
            key = "quantifiers_exchanged"
        speller, read_as = Speller(self.exercise.cast, self.grammar, self.messages), ""
        if quoting and mistake == "and-or-confused" and _loosens_the_condition(sentence.formula, believed):
            key = "condition_dropped"  # which is how "and" comes to be used as "or"
        elif quoting and mistake in _BEST_QUOTED and speller.plan(believed) and not self.exercise.statement:
            # Not of a premise to add, which, once misread, may be the very key.
            key, read_as = "read_as", self.grammar.quotation(speller.sentence(believed))
        yield replace(
            self.named(mistake, sentence, key=key, speaker=speaker, text=read_as), believed=believed
        )

    def _known_liar(self, sentence: Worded) -> Worded | None:
        """The sentence itself, or the one about its speaker, if it says that someone is a liar."""
        wanted = Not(atoms(sentence.formula)[0]) if sentence.speech else sentence.formula
        return next(
            (one for one in self.exercise.premises if one.formula == wanted and is_a_known_liar(wanted)), None
        )

    def _speaker(self, sentence: Worded) -> str:
        return self.exercise.cast.people[atoms(sentence.formula)[0].terms[0]].name if sentence.speech else ""

    def named(self, mistake: str, sentence: Worded, key: str = "", **values: object) -> Mistake:
        which = self.messages(
            "mistakes.labelled" if sentence.label else "mistakes.original", label=sentence.label
        )
        key = key or mistake
        if key == "relation-reversed" and any(len(one.terms) == 1 for one in atoms(sentence.formula)):
            key = "other_group"  # between two groups the roles stay as they are
        text = self.messages(f"mistakes.{key}", which=which, **values)
        return Mistake(mistake, self.grammar.polished(text), sentence)

    def numbers(self, premises: Sequence[Worded]) -> str:
        return listed([premise.label for premise in premises], self.messages("feedback.and"))


def is_a_known_liar(formula: Formula) -> bool:
    return isinstance(formula, Not) and isinstance(formula.body, Atom) and formula.body.predicate == TRUTHFUL


def _loosens_the_condition(sentence: Formula, believed: Formula) -> bool:
    said, taken = as_rule(affirmed(sentence)), as_rule(believed)
    return bool(said and taken and isinstance(said.condition, And) and isinstance(taken.condition, Or))
