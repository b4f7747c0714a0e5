"""Pairs of words under named relations. A word's other links are the associates that tempt a reader."""

from dataclasses import dataclass, replace
from functools import cache
from random import Random

from tutor.base.entry import Entry
from tutor.model.feedback import Pictures
from tutor.model.value_pictures import Arrows, Term
from tutor.questions.kit.words import Words
from tutor.questions.puzzles.words.vocabulary import (
    about,
    all_differ,
    bare,
    is_a_noun,
    opening,
    spellings,
    table,
    written,
)
from tutor.questions.source import Redraw

_LEVELS = {1: (1,), 2: (1, 2), 3: (3,)}
_NEIGHBOURS = 5


class Relation(Entry):
    families: tuple[str, ...]  # two relations of one family could be taken for each other
    converse: str = ""
    symmetric: bool = False
    asked: bool = True
    one_to_one: bool = False  # its second word tells which the first is
    stands_in: bool = False  # its second word shares the links of its first, as a capital a country’s


class Cluster(Entry):
    word: str
    level: int
    links: dict[str, str]  # by relation


class Field(Entry):
    name: str
    clusters: tuple[Cluster, ...]
    exclusive: bool = False  # what is linked to one of its words is wrong for the others


class Relations(Entry):
    relations: dict[str, Relation]
    fields: tuple[Field, ...]


@dataclass(frozen=True)
class Link:
    relation: str
    head: str
    tail: str
    level: int = 1
    field: str = ""
    said_of: str = ""  # what the head describes, if it is an adjective that may be unfamiliar

    @property
    def shape(self) -> tuple[bool, bool]:
        return is_a_noun(self.head), is_a_noun(self.tail)

    def told(self, words: Words, holds: bool = True) -> str:
        """As a clause: "il bisturi è lo strumento del chirurgo"."""
        no = "" if holds else words.of_topic("not")
        fact = about(words, a=self.head, b=self.tail).of_topic(f"relation.{self.relation}", no=no)
        if not self.said_of:
            return fact
        return words.of_topic("glossed", fact=fact, what=written(self.said_of, words.lang))

    def sentence(self, words: Words) -> str:
        return f"{opening(self.told(words))}."


def relation(name: str) -> Relation:
    return table("relations", Relations).relations[name]


@cache
def links() -> tuple[Link, ...]:
    return tuple(
        Link(name, cluster.word, tail, cluster.level, field.name)
        for field in table("relations", Relations).fields
        for cluster in field.clusters
        for name, tail in cluster.links.items()
    )


@cache
def _under(name: str) -> tuple[Link, ...]:
    """With those that the table writes the other way round."""
    turned = (one for one in links() if one.relation == relation(name).converse)
    return (
        *(one for one in links() if one.relation == name),
        *(Link(name, one.tail, one.head, one.level) for one in turned),
    )


@cache
def holds(name: str, head: str, tail: str) -> bool:
    """Anywhere in the table, in either language."""
    orders = [(head, tail), (tail, head)][: 1 + relation(name).symmetric]
    wanted = [(spellings(first), spellings(second)) for first, second in orders]
    return any(a & spellings(one.head) and b & spellings(one.tail) for one in _under(name) for a, b in wanted)


def could_be_confused(one: str, other: str) -> bool:
    return not set(relation(one).families).isdisjoint(relation(other).families)


def associates(link: Link) -> list[Link]:
    """Of its head, in relations that its own does not cover."""
    others = (one for one in links() if one.head == link.head and one != link)
    return [one for one in others if not holds(link.relation, link.head, one.tail)]


def neighbours(link: Link) -> list[Link]:
    """The same relation, for the heads that stand nearest in an exclusive field."""
    if not any(one.exclusive and one.name == link.field for one in table("relations", Relations).fields):
        return []
    place = links().index
    return sorted(rivals(link), key=lambda one: abs(place(one) - place(link)))[:_NEIGHBOURS]


def rivals(link: Link) -> list[Link]:
    """The same relation, for the other heads of its field."""
    column = (one for one in _under(link.relation) if one.field == link.field)
    return [one for one in column if not holds(link.relation, link.head, one.tail)]


def of_level(level: int) -> list[Link]:
    return [one for one in links() if one.level in _LEVELS[level] and relation(one.relation).asked]


def any_link(rng: Random, level: int) -> Link:
    """Each head is as likely as another, however many links it has."""
    choice = of_level(level)
    head = rng.choice(list(dict.fromkeys(one.head for one in choice)))
    return rng.choice([one for one in choice if one.head == head])


def parallel(rng: Random, link: Link, level: int) -> Link:
    """Another pair in its relation: from the same field at level 1, and if possible from another at 3."""
    fitting = [
        one
        for one in _under(link.relation)
        if one.level <= level and one.shape == link.shape
        if all_differ(one.head, one.tail, link.head, link.tail)
    ]
    best = [one for one in fitting if level != 2 and (one.field == link.field) == (level == 1)]
    if not fitting:
        raise Redraw
    return rng.choice(best or fitting)


def contrast(words: Words, true: Link, other: Link) -> str:
    """Says the sentence of a pair and, where that makes sense, tries it on one that it does not fit."""
    tried = replace(other, relation=true.relation)
    if holds(tried.relation, tried.head, tried.tail):
        raise Redraw
    makes_sense = any(one.field == other.field for one in links() if one.relation == true.relation)
    if makes_sense and tried.shape == true.shape and relation(true.relation).asked:
        return words.of_topic("but", fact=opening(true.told(words)), denial=tried.told(words, holds=False))
    return unlike(words, true, other.head, other.tail)


def unlike(words: Words, true: Link, first: str, second: str) -> str:
    return about(words, a=first, b=second).of_topic("another_link", fact=opening(true.told(words)))


def both_told(words: Words, model: Link, key: Link) -> str:
    return words.of_topic("likewise", first=opening(model.told(words)), second=key.told(words))


def arrows(words: Words, *pairs: Link) -> Pictures:
    label = words.of_topic(f"label.{pairs[0].relation}")
    rows = tuple((Term(bare(one.head, words.lang)), Term(bare(one.tail, words.lang), label)) for one in pairs)
    described = tuple(f"{opening(head.text)} → {label}: {tail.text}." for head, tail in rows)
    return Pictures((Arrows(words.of_topic("same_link"), rows),), described)
