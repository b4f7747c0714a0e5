"""Classes of words, in families of near misses: the word that joins three others, and the odd one out."""

from collections.abc import Sequence
from dataclasses import dataclass

from tutor.base.entry import Entry
from tutor.model.brevity import fitting_reason
from tutor.model.feedback import Pictures
from tutor.model.value_pictures import CaseGroup, CaseList
from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.options import drawn
from tutor.questions.kit.task import Answer, Task, among
from tutor.questions.kit.words import Words
from tutor.questions.puzzles.words.printing import instruction
from tutor.questions.puzzles.words.vocabulary import Said, about, bare, opening, table, written
from tutor.questions.source import QuestionSpec, Redraw


class Class(Entry):
    one: str  # "un rettile/a reptile"
    many: str
    members: tuple[str, ...]


class Family(Entry):
    level: int
    aspect: str  # what to think of, for a hint
    classes: tuple[Class, ...]
    traits: dict[str, tuple[str, ...]] | None = None  # that cut across its classes; by the Italian words


class Classes(Entry):
    families: tuple[Family, ...]


@dataclass(frozen=True)
class _Draw:
    words: Words
    family: Family
    own: Class
    members: list[str]  # four of its own
    outsiders: list[tuple[str, Class]]

    def marks(self, entries: Sequence[str]) -> list[list[bool]]:
        """For each other thing that a reader might go by, which of the words have it."""
        traits = [
            [bare(one, "it") in each for one in entries] for each in (self.family.traits or {}).values()
        ]
        initials = [[bare(one, lang)[0].lower() for one in entries] for lang in ("it", "en")]
        return traits + [
            [one == first for one in row] for row in initials for first in row if row.count(first) > 2
        ]

    def named(self, entries: Sequence[str]) -> str:
        return self.words.listed([f"{Said(one, self.words)}" for one in entries])

    def listing(self, entries: Sequence[str]) -> str:
        return opening(" – ".join(bare(one, self.words.lang) for one in entries))

    def placed(self, word: str, kind: Class) -> str:
        return about(self.words, a=word).of_topic("is_a", kind=written(kind.one, self.words.lang))

    def sorted_out(self, offered: int) -> str:
        """What the wrong options are instead, since they may well look like members."""
        kinds: dict[Class, list[str]] = {}
        for word, kind in self.outsiders[:offered]:
            kinds.setdefault(kind, []).append(word)
        clauses = [
            self.words("are", given=self.named(some), many=written(kind.many, self.words.lang))
            if some[1:]
            else self.placed(some[0], kind)
            for kind, some in kinds.items()
        ]
        if self.words.plain or len(clauses) != 2:
            return self.words.in_turn(clauses)
        return self.words("one_and_another", one=clauses[0], another=clauses[1])

    def shown(self, *groups: tuple[Class, Sequence[str]]) -> Pictures:
        lang = self.words.lang
        cases = (
            CaseGroup(opening(written(kind.many, lang)), tuple(bare(one, lang) for one in entries))
            for kind, entries in groups
        )
        return drawn(self.words, CaseList(tuple(cases)))


def _draw(spec: QuestionSpec, form: str) -> _Draw:
    rng = spec.rng
    family = rng.choice([one for one in table("classes", Classes).families if one.level == spec.level])
    own, *siblings = rng.sample(family.classes, len(family.classes))
    turns = zip(*([(one, kind) for one in rng.sample(kind.members, 2)] for kind in siblings), strict=True)
    words = Words(spec, "words", (form,))
    words = words.knowing(aspect=written(family.aspect, words.lang), many=written(own.many, words.lang))
    return _Draw(words, family, own, rng.sample(own.members, 4), [one for turn in turns for one in turn][:4])


def shared_property(spec: QuestionSpec) -> Puzzle:
    draw = _draw(spec, "shared")
    *given, key = draw.members
    marks = draw.marks([*given, *(word for word, _ in draw.outsiders)])
    if any(all(row[:3]) and any(row[3:]) for row in marks):
        raise Redraw
    words = draw.words.knowing(given=draw.named(given), fact=draw.placed(key, draw.own))
    words = words.knowing(others=draw.sorted_out(len(spec.letters) - 1))
    task = Task(
        facts=tuple(sorted(given)),
        story=instruction(words),
        stem=draw.listing(given),
        hints=(words("look"), opening(words("first"))),
        method=[opening(words("alike")), words("only")],
    )
    wrong = [
        Answer(
            bare(word, words.lang), opening(words("other", fact=draw.placed(word, kind))), slip="near-class"
        )
        for word, kind in draw.outsiders
    ]
    reason = fitting_reason((opening(words(name)) for name in ("reason", "briefly")), spec.plain)
    right = Answer(bare(key, words.lang), reason, draw.shown((draw.own, draw.members)))
    return among(words, task, right, wrong)


def odd_one_out(spec: QuestionSpec) -> Puzzle:
    draw = _draw(spec, "odd")
    members, (key, kind) = draw.members, draw.outsiders[0]
    if any(row.count(row[at]) == 1 for row in draw.marks([*members, key]) for at in range(len(members))):
        raise Redraw
    words = draw.words.knowing(given=draw.named(members), fact=draw.placed(key, kind))
    task = Task(
        facts=(sorted(members), key),
        story=instruction(words),
        stem=draw.listing(spec.rng.sample([*members, key], 5)),
        hints=(words("look"), words("first")),
        method=[words("method"), opening(words("alike")), words("only")],
    )
    wrong = []
    for word, mate in zip(members, [*members[1:], members[0]], strict=True):
        reason = about(words, mate=mate)("belongs", fact=draw.placed(word, draw.own))
        wrong.append(Answer(bare(word, words.lang), opening(reason)))
    right = Answer(
        bare(key, words.lang), opening(words("reason")), draw.shown((draw.own, members), (kind, [key]))
    )
    return among(words, task, right, wrong)
