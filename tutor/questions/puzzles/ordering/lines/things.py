"""A setting whose order is of things: purchases, stops, books, letters."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from tutor.questions.puzzles.ordering.facts import Fact
from tutor.questions.puzzles.ordering.scene import Scene


@dataclass(frozen=True)
class _Thing:
    """In a phrase, `{a}` is "il pane", `{a:of}` "del pane", and `{a:ending}` the "o" of "comprato"."""

    forms: Mapping[str, str]

    def __format__(self, form: str) -> str:
        return self.forms[form]


class ThingScene(Scene):
    """A fact about a place is "reversed" where the place is counted from the other end."""

    def _draw_cast(self, size: int) -> tuple[Sequence[object], list[str], list[str]]:
        book = self._book
        lists = {
            form: book(f"things_{form}").split("|")
            for form in ("of", "label", "ending")
            if f"things_{form}" in book
        }
        lists[""] = book("things").split("|")
        drawn = sorted(self.say.spec.rng.sample(range(len(lists[""])), size))
        things = [_Thing({form: words[at] for form, words in lists.items()}) for at in drawn]
        return things, [f"{one:label}" for one in things], [f"thing{at}" for at in range(1, size + 1)]

    def place_of(self, fact: Fact) -> str:
        if fact.turn == "reversed":
            return self._book("places_reversed").split("|")[self.space.size - 1 - fact.number]
        return self._book("places").split("|")[fact.number]

    def side_of(self, thing: int, side: str) -> str:
        return self._book(side, b=self._cast[thing])

    def _values(self, fact: Fact) -> dict[str, object]:
        reversed_place = {"place_reversed": self.place_of(replace(fact, turn="reversed"))}
        return super()._values(fact) | reversed_place
