"""A grid's setting, people and things, and its clues in words."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Literal

from tutor.base.entry import Entry
from tutor.model.clue_pictures import NoteGrid
from tutor.questions.kit.phrasebook import Phrasebook, Phrases, read_settings
from tutor.questions.kit.words import Words
from tutor.questions.puzzles.grids.clues import Clue, Layout, members
from tutor.questions.puzzles.grids.deducing import Finding
from tutor.questions.source import QuestionSpec
from tutor.wording.text import listed
from tutor.wording.words import Bilingual

Frame = Literal["people", "row", "scale"]


class _Value(Entry):
    label: Bilingual
    phrase: Bilingual  # after the verb


class _Category(Entry):
    heading: Bilingual
    does: Bilingual
    does_not: Bilingual
    each: Bilingual  # "suona uno strumento diverso"
    which: Bilingual  # "quale strumento suona {name}"
    values: dict[str, _Value]


class _Setting(Entry):
    frame: Frame
    categories: tuple[str, ...]
    phrases: Phrases


class _Settings(Entry):
    categories: dict[str, _Category]
    phrases: Phrases
    frames: dict[Frame, Phrases]
    settings: dict[str, _Setting]


@cache
def _settings() -> _Settings:
    return read_settings("grids", _Settings)


@dataclass(frozen=True)
class _Item:
    id: str
    label: str
    phrase: str


@dataclass(frozen=True)
class _Group:
    id: str
    heading: str
    does: str
    does_not: str
    items: Sequence[_Item]
    each: str = ""


class Scene:
    def __init__(self, spec: QuestionSpec, frame: Frame, layout: Layout) -> None:
        rng, words = spec.rng, _settings()
        self.layout, self.say = layout, Words(spec, "grids")
        setting = rng.choice([one for one in words.settings.values() if one.frame == frame])
        self._book = Phrasebook({**words.phrases, **words.frames[frame], **setting.phrases}, spec.say)
        self.names = sorted(person.name for person in spec.people(layout.size))
        self._groups = [
            *([self._places()] if layout.ordered else []),
            self._people(),
            *(self._things(name) for name in rng.sample(setting.categories, layout.groups - layout.ordered)),
        ]
        self._items = [item for group in self._groups for item in group.items]
        self.group_ids = [group.id for group in self._groups]
        self.item_ids = [item.id for item in self._items]
        columns, *rest = ((one.heading, tuple(item.label for item in one.items)) for one in self._groups)
        self.grid = NoteGrid(columns[1], tuple(rest))

    def _places(self) -> _Group:
        book = self._book
        numbers = [int(book("first")) + at for at in range(self.layout.size)]
        places = [_Item(f"place{n}", book("label", number=n), book("place", number=n)) for n in numbers]
        return _Group("place", "", book("does"), book("does_not"), places)

    def _people(self) -> _Group:
        people = [_Item(name.lower(), name, name) for name in self.names]
        return _Group("person", self.say("people"), self.say("is"), self.say("is_not"), people)

    def _things(self, name: str) -> _Group:
        category, lang = _settings().categories[name], self.say.lang
        drawn = self.say.spec.rng.sample(list(category.values.items()), self.layout.size)
        items = [_Item(id, value.label.of(lang), value.phrase.of(lang)) for id, value in drawn]
        heading, does, does_not = (
            one.of(lang) for one in (category.heading, category.does, category.does_not)
        )
        return _Group(name, heading, does, does_not, items, category.each.of(lang))

    @property
    def lead(self) -> str:
        say, columns = self.say, self.grid.columns
        story = self._book("lead", names=say.listed(self.names), last=columns[-1], places=say.listed(columns))
        lists = [
            f"{group.each} ({listed([item.label for item in group.items], say('or'))})"
            for group in self._groups
            if group.each
        ]
        if say.spec.plain:
            return " ".join([story, *(say("each", does=one) for one in lists)])
        return f"{story} {say('each', does=say.listed(lists))}"

    def label(self, item: int) -> str:
        return self._items[item].label

    def phrase(self, item: int) -> str:
        return self._items[item].phrase

    def verb(self, item: int, true: bool = True) -> str:
        group = self._group(item)
        return group.does if true else group.does_not

    def question_on(self, person: int, thing: int) -> str:
        """Which of the thing's group the person has."""
        return (
            _settings()
            .categories[self._group(thing).id]
            .which.of(self.say.lang)
            .format(name=self.label(person))
        )

    def heading(self, item: int) -> str:
        return self._group(item).heading

    def sentence(self, clue: Clue) -> str:
        return self.say.sentence(self.clause(clue))

    def clause(self, clue: Clue) -> str:
        say, (first, *rest) = self.say, clue.items
        match clue.kind:
            case "same" | "differs":
                return self._link(first, rest[0], clue.kind == "same")
            case "neither":
                return self._none_of(first, rest)
            case "both" | "either":
                one, other = map(self.predicate, rest)
                return say(f"clue.{clue.kind}", who=self.subject(first), one=one, other=other)
            case "distinct":
                return say("clue.distinct", people=say.listed([self.subject(item) for item in clue.items]))
            case "if":
                return say("clue.if", one=self._link(first, rest[0]), other=self._link(rest[1], rest[2]))
        subjects = [self.subject(item) for item in (clue.items[::-1] if clue.turned else clue.items)]
        return self._book(f"{clue.kind}_turned" if clue.turned else clue.kind, a=subjects[0], b=subjects[-1])

    def finding(self, finding: Finding) -> str:
        columns = members(finding.columns)
        if len(columns) == 1:
            return self._link(finding.item, columns[0], finding.belongs)
        return self._none_of(finding.item, columns)

    def out_of_range(self, item: int, *, upwards: bool) -> str:
        """That an item would come after the last column, or before the first."""
        name, edge = ("past_last", self.layout.size - 1) if upwards else ("past_first", 0)
        return self._book(name, b=self.subject(item), edge=self.label(edge))

    def predicate(self, item: int, true: bool = True) -> str:
        return f"{self.verb(item, true)} {self.phrase(item)}"

    def _link(self, one: int, other: int, true: bool = True) -> str:
        """A name makes the best subject, and a place the worst."""
        who, what = sorted(
            (one, other), key=lambda item: (item not in self.layout.people, item < self.layout.size)
        )
        return f"{self.subject(who)} {self.predicate(what, true)}"

    def _none_of(self, item: int, others: Sequence[int]) -> str:
        say, who, group = self.say, self.subject(item), self._group(others[0])
        if group is not self._group(others[-1]):
            one, other = (self.predicate(each, False) for each in others)
            return say("clue.both", who=who, one=one, other=other)
        *first, last = (self._items[other].phrase for other in others)
        verbs = {"verb": group.does, "denied_verb": group.does_not}  # Italian says "not" as well as "neither"
        return self._book("neither", who=who, first=self._book("nor").join(first), last=last, **verbs)

    def subject(self, item: int) -> str:
        return (
            self.label(item) if item in self.layout.people else self.say("whoever", does=self.predicate(item))
        )

    def _group(self, item: int) -> _Group:
        return self._groups[self.layout.group_of(item)]
