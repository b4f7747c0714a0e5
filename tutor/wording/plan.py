"""Sentence plans: a formula reshaped as a person would say it, in no particular language."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Literal

from tutor.base.errors import FaultyInput
from tutor.wording.words import NOUNS, Inflections, Person, Word

Connective = Literal["and", "but", "or", "xor"]
RuleStyle = Literal[
    "if",
    "whenever",
    "only-if",
    "only-if-first",
    "unless",
    "necessary",
    "must",
    "necessary-condition",
    "sufficient",
    "enough",
    "sufficient-condition",
    "iff",
    "iff-condition",
]
QuantifierStyle = Literal[
    "all",
    "every",
    "who",
    "only",
    "not-all",
    "no",
    "no-other",
    "no-other-who",
    "none-exists",
    "some",
    "there-is",
]


class Unwordable(FaultyInput):
    """The grammar has no sentence that says this formula with one reading."""

    def __init__(self, formula: str) -> None:
        super().__init__("templates.unwordable", formula=formula)


@dataclass(frozen=True)
class Has:
    word: Word
    positive: bool = True

    @property
    def forms(self) -> Inflections:
        return self.word if self.positive else self.word.opposite or self.word

    @property
    def says_not(self) -> bool:
        return not self.positive and self.word.opposite is None


@dataclass(frozen=True)
class Among:
    """The object of a relation: some or all of a group, or with no group, of the other people."""

    quantity: Literal["some", "all"]
    group: Word | None


@dataclass(frozen=True)
class Relates:
    """A "not" covers the object too: "does not admire all", "does not admire any"."""

    word: Word
    inverse: bool
    target: Person | Among
    positive: bool = True

    @property
    def forms(self) -> Inflections:
        return self.word.inverse or self.word if self.inverse else self.word

    @property
    def says_not(self) -> bool:
        return not self.positive


Simple = Has | Relates


@dataclass(frozen=True)
class Combined:
    connective: Connective
    parts: tuple[Simple, ...]


Property = Simple | Combined


def parts_of(said: Property) -> tuple[Simple, ...]:
    return said.parts if isinstance(said, Combined) else (said,)


def combine(connective: Connective, parts: tuple[Simple, ...]) -> Property:
    """Negated parts go last, where their "not" cannot seem to cover the others."""
    ordered = tuple(sorted(parts, key=lambda part: part.says_not))
    return ordered[0] if len(ordered) == 1 else Combined(connective, ordered)


def share_a_verb(said: Combined) -> bool:
    """Whether "is punctual and is patient" can be "is punctual and patient"."""
    first = said.parts[0]
    return all(
        isinstance(part, Has)
        and not part.says_not
        and part.word.kind == first.word.kind in ("trait", "role")
        and (part.forms.it.verb, part.forms.en.verb) == ("essere", "be")
        for part in said.parts
    )


def flip(simple: Simple) -> Simple:
    return replace(simple, positive=not simple.positive)


def is_noun(said: Property | None) -> bool:
    return isinstance(said, Has) and said.positive and said.word.kind in NOUNS


def names_a_noun(*properties: Property | None) -> bool:
    parts = (part for said in properties if said for part in parts_of(said))
    return any(isinstance(part, Has) and part.word.kind in NOUNS for part in parts)


def split_noun(said: Property | None) -> tuple[Word | None, Property | None]:
    """The noun that can head a phrase, if any, and what is left for a relative clause."""
    if said is None or (isinstance(said, Combined) and said.connective != "and"):
        return None, said
    head = next((part for part in parts_of(said) if is_noun(part)), None)
    rest = tuple(part for part in parts_of(said) if part is not head)
    return head.word if head else None, combine("and", rest) if rest else None


@dataclass(frozen=True)
class Event:
    has: Has


@dataclass(frozen=True)
class About:
    person: Person
    said: Property
    speaking: bool = False


@dataclass(frozen=True)
class Count:
    """How many of some named people have one property."""

    quantity: Literal["all", "none", "all-or-none", "at-least", "at-most", "exactly"]
    number: int
    people: tuple[Person, ...]
    has: Has
    speaker: Person | None = None  # only where the speaker is one of them
    everyone: bool = False  # they are all the people of the question


@dataclass(frozen=True)
class Joined:
    connective: Connective
    parts: tuple[Plan, ...]


@dataclass(frozen=True)
class Conditional:
    """Under "unless", `consequence` is the main clause and `condition` the exception."""

    style: RuleStyle
    condition: Plan
    consequence: Plan


@dataclass(frozen=True)
class Rule:
    """A conditional about anybody. "Unless" reads "nobody `condition` unless `consequence`"."""

    style: RuleStyle
    condition: Property
    consequence: Property


@dataclass(frozen=True)
class Quantified:
    """`style` of those who are `subject` are `said`; "only" reads "only `said` are `subject`"."""

    style: QuantifierStyle
    subject: Property | None
    said: Property


@dataclass(frozen=True)
class Denial:
    """A denial that is "wrong-to-deny" counts twice."""

    style: Literal["false", "untrue", "wrong-to-deny", "quoted"]
    denied: Plan


@dataclass(frozen=True)
class Says:
    person: Person
    speech: Plan


@dataclass(frozen=True)
class Modal:
    style: Literal["might", "certain"]
    claim: Plan


Plan = Event | About | Count | Joined | Conditional | Rule | Quantified | Denial | Says | Modal


def is_simple(plan: Plan) -> bool:
    return isinstance(plan, Event) or (isinstance(plan, About) and not isinstance(plan.said, Combined))


def same_subject(first: Plan, second: Plan) -> bool:
    """Whether the second clause may leave out the name, with no doubt about who is meant."""
    if not (isinstance(first, About) and isinstance(second, About)):
        return False
    return first.person == second.person and all(isinstance(part, Has) for part in parts_of(first.said))


def of_everyone(plan: Plan) -> Plan:
    """After "potrebbe darsi che", a bare "chi" could be read as "someone who"."""
    if not isinstance(plan, Quantified) or plan.style != "who":
        return plan
    if not isinstance(plan.said, Combined) and plan.said.says_not:
        return Quantified("no", plan.subject, flip(plan.said))
    return replace(plan, style="every")
