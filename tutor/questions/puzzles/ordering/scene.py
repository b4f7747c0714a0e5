"""An ordering puzzle's setting and people: its facts in words, and its arrangements as pictures."""

from collections.abc import Sequence
from functools import cache
from typing import Literal

from tutor.base.entry import Entry
from tutor.model.clue_pictures import Lineups, RoundTables
from tutor.model.question import Passage
from tutor.questions.kit.phrasebook import Named, Phrasebook, Phrases, read_settings
from tutor.questions.kit.words import Words
from tutor.questions.puzzles.clue_prose import Asking, told
from tutor.questions.puzzles.ordering.facts import Fact, Pattern, Space, space_of
from tutor.questions.source import QuestionSpec
from tutor.wording.text import capitalised, spaced
from tutor.wording.words import Person

Frame = Literal["scale", "sequence", "row", "week", "table", "things", "plan", "company", "two_orders"]


class _Frame(Entry):
    phrases: Phrases
    settings: dict[str, Phrases]


class _Settings(Entry):
    frames: dict[Frame, _Frame]


@cache
def _frames() -> dict[Frame, _Frame]:
    return read_settings("ordering", _Settings).frames


def setting_of(spec: QuestionSpec, frame: Frame) -> Phrasebook:
    words = _frames()[frame]
    return Phrasebook({**words.phrases, **spec.rng.choice(list(words.settings.values()))}, spec.say)


def lead_of(spec: QuestionSpec, book: Phrasebook, **values: object) -> str:
    """In plain wording, with what an exam leaves unsaid."""
    return spec.grammar.polished(
        spaced(book("lead", **values), book("aside") if spec.plain and "aside" in book else "")
    )


def named_people(spec: QuestionSpec, count: int) -> list[Named]:
    return [Named(person) for person in sorted(spec.people(count), key=lambda person: person.name)]


class Scene:
    def __init__(self, spec: QuestionSpec, frame: Frame, size: int) -> None:
        self.frame, self.say = frame, Words(spec, "ordering")
        self.space: Space = space_of(size, frame == "table")
        self._book = setting_of(spec, frame)
        self._cast, self.names, self.ids = self._draw_cast(size)
        self.direction = self._book("direction")

    def _draw_cast(self, size: int) -> tuple[Sequence[object], list[str], list[str]]:
        """As they go into a phrase, into a picture, and into a program."""
        people = named_people(self.say.spec, size)
        names = [one.person.name for one in people]
        return people, names, [name.lower() for name in names]

    def phrase(self, name: str, *who: int) -> str:
        return self._book(name, **self._slots(who))

    def story(self, clues: Sequence[Fact]) -> Passage:
        spec, size = self.say.spec, self.space.size
        names = [f"{one}" for one in self._cast]
        lead = lead_of(
            spec,
            self._book,
            names=self.say.listed(names),
            labels=self.say.listed(self.names),
            size=size,
            last=self.place(size - 1),
        )
        return told(
            spec, lead, [self.clause(clue) for clue in clues], names, of_things=self.frame == "things"
        )

    def place(self, at: int) -> str:
        return (
            self._book(f"label_{at + 1}") if "label_1" in self._book else self._book("label", number=at + 1)
        )

    def asked(self, asking: Asking, what: Literal["who", "when"], fact: Fact) -> str:
        """A question about "who" must not agree with the answer, so it agrees with "chi" or "la persona"."""
        if what == "who":
            anyone = Named(Person(name="", feminine=asking.completes))
            values = {"place": self._place_phrase(fact.number, anyone)}
        else:
            values = {"a": f"{self._cast[fact.who[0]]}"}
        return asking.for_an_answer(self._book(what, **values), self._book(f"{what}_opening", **values))

    def place_of(self, fact: Fact) -> str:
        return self._place_phrase(fact.number, self._cast[fact.who[0]])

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
        return self.clause(fact.denial)

    def instead(self, fact: Fact, order: Sequence[int]) -> str:
        """What makes the fact false in a whole order."""
        if fact.kind in ("before", "just_before", "inside"):
            wanted = [fact.who[1::-1], fact.who[::2]] if fact.kind == "inside" else [fact.who]
            for first, second in wanted:
                if order.index(first) > order.index(second):
                    turn = (
                        fact.turn
                        if fact.kind != "inside"
                        else "straight"
                        if first == fact.who[0]
                        else "reversed"
                    )
                    return self.denied(Fact("before", (first, second), turn=turn))
        return self.places_in(order, fact.who)

    def places_in(self, order: Sequence[int], who: Sequence[int]) -> str:
        return self.say.listed([self.clause(Fact("at", (one,), order.index(one))) for one in who])

    def _slots(self, who: Sequence[int]) -> dict[str, object]:
        return {slot: self._cast[one] for slot, one in zip("abc", who, strict=False)}

    def _values(self, fact: Fact) -> dict[str, object]:
        return self._slots(fact.who) | ({"place": self.place_of(fact)} if fact.kind == "at" else {})

    def _place_phrase(self, at: int, who: object) -> str:
        last = at == self.space.size - 1 and "place_last" in self._book
        phrase = "place_last" if last else f"place_{at + 1}"
        return self._book(phrase if phrase in self._book else "place_any", number=at + 1, a=who)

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
            return self.say("in_words.table", names=", ".join(names))
        if relative or (self.frame in ("scale", "sequence", "row", "things") and None not in case):
            return self.say("in_words.order", direction=capitalised(self.direction), names=", ".join(names))
        placed = (
            self.say("in_words.placed", name=names[at], place=self.place(at))
            for at, name in enumerate(self._named(case))
            if name
        )
        if self.frame in ("scale", "things"):  # where "first" could be either end
            return self.say(
                "in_words.order", direction=capitalised(self.direction), names=self.say.in_turn(placed)
            )
        return self.say.sentence(self.say.in_turn(placed))
