"""An ordering puzzle's setting and people: its facts in words, and its arrangements as pictures."""

from collections.abc import Sequence
from functools import cache
from typing import Literal

from tutor.base.entry import Entry
from tutor.model.clue_pictures import Lineups, RoundTables
from tutor.questions.kit.phrasebook import Named, Phrasebook, Phrases, read_settings
from tutor.questions.kit.words import Words
from tutor.questions.puzzles.ordering.facts import Fact, Pattern, Space, space_of
from tutor.questions.source import QuestionSpec
from tutor.wording.text import capitalised

Frame = Literal["scale", "sequence", "row", "week", "table"]


class _Frame(Entry):
    phrases: Phrases
    settings: dict[str, Phrases]


class _Settings(Entry):
    frames: dict[Frame, _Frame]


@cache
def _frames() -> dict[Frame, _Frame]:
    return read_settings("ordering", _Settings).frames


class Scene:
    def __init__(self, spec: QuestionSpec, frame: Frame, size: int) -> None:
        self.frame, self.say = frame, Words(spec, "ordering")
        self.space: Space = space_of(size, frame == "table")
        words = _frames()[frame]
        setting = spec.rng.choice(list(words.settings.values()))
        self._book = Phrasebook({**words.phrases, **setting}, self.say.lang)
        self._people = sorted(spec.people(size), key=lambda person: person.name)
        self.names = [person.name for person in self._people]
        self.direction = self._book("direction")

    @property
    def lead(self) -> str:
        size = self.space.size
        story = self._book("lead", names=self.say.listed(self.names), size=size, last=self.place(size - 1))
        return f"{story} {self.say('known')}"

    def place(self, at: int) -> str:
        return (
            self._book(f"label_{at + 1}") if "label_1" in self._book else self._book("label", number=at + 1)
        )

    def question(self, phrase: str, fact: Fact) -> str:
        return self._book(phrase, **self._values(fact))

    def sentence(self, fact: Fact) -> str:
        if fact.kind == "order":
            return ", ".join(self.names[person] for person in fact.who)
        return self.say.sentence(self.clause(fact))

    def clause(self, fact: Fact) -> str:
        if fact.kind == "if":
            return self.say(
                "if", condition=self.clause(fact.parts[0]), consequence=self.clause(fact.parts[1])
            )
        phrase: str = f"{fact.kind}_{fact.number}" if fact.kind in ("gap", "left") else fact.kind
        turn = "straight" if fact.turn == "denied" and self.say.spec.plain else fact.turn
        if turn != "straight":
            phrase, fact = f"{phrase}_{turn}", Fact(fact.kind, fact.who[::-1], fact.number, fact.negated)
        return self._book(f"not_{phrase}" if fact.negated else phrase, **self._values(fact))

    def denied(self, fact: Fact) -> str:
        """What is so where the fact is false, with no double negative."""
        if fact.kind == "before":
            return self.clause(
                Fact("before", fact.who[::-1], turn="reversed" if fact.turn == "straight" else "straight")
            )
        if fact.negated or f"not_{fact.kind}" in self._book:
            return self.clause(fact.denial)
        return self.say("untrue", clause=self.clause(fact))

    def _values(self, fact: Fact) -> dict[str, object]:
        values: dict[str, object] = {
            slot: Named(self._people[person]) for slot, person in zip("abc", fact.who, strict=False)
        }
        if fact.kind == "at":
            last = fact.number == self.space.size - 1 and "place_last" in self._book
            phrase = "place_last" if last else f"place_{fact.number + 1}"
            values["place"] = self._book(
                phrase if phrase in self._book else "place_any", number=fact.number + 1, **values
            )
        return values

    def picture(
        self, cases: Sequence[Pattern], marked: Sequence[int], *, relative: bool = False
    ) -> Lineups | RoundTables:
        named = tuple(map(self._named, cases))
        look_at = tuple(self.names[who] for who in marked)
        if self.space.ring:
            return RoundTables(named, look_at, self.say("picture.table"))
        if relative:
            return Lineups(
                (), named, look_at, self.say("picture.relative", direction=capitalised(self.direction))
            )
        return Lineups(
            tuple(map(self.place, range(self.space.size))), named, look_at, capitalised(self.direction)
        )

    def written(self, case: Pattern) -> str:
        """As one would jot it down, with a question mark for a place left open."""
        return "–".join(name or "?" for name in self._named(case))

    def _named(self, case: Pattern) -> tuple[str, ...]:
        """A place is left open only if more than one person could take it."""
        absent = [name for who, name in enumerate(self.names) if who not in case]
        rest = absent[0] if len(absent) == 1 else ""
        return tuple(rest if who is None else self.names[who] for who in case)

    @property
    def reading(self) -> str:
        """Which way `written` goes."""
        return self.say("clockwise") if self.space.ring else self.direction

    def described(self, case: Pattern, *, relative: bool = False) -> str:
        names = [name or self.say("picture.open") for name in self._named(case)]
        if self.space.ring:
            return self.say("words.table", names=", ".join(names))
        if relative or (self.frame in ("scale", "sequence", "row") and None not in case):
            return self.say("words.order", direction=capitalised(self.direction), names=", ".join(names))
        placed = (
            self.say("words.placed", name=names[at], place=self.place(at))
            for at, who in enumerate(case)
            if who is not None
        )
        if self.frame == "scale":  # where "first" could be either end
            return self.say("words.order", direction=capitalised(self.direction), names="; ".join(placed))
        return self.say.sentence("; ".join(placed))
