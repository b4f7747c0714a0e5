"""Picks each question of a quiz from where the student stands after the one before."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from itertools import count
from random import Random

from tutor.model.exam import ExamKind
from tutor.model.selection import LEVELS, Selection, Wish
from tutor.questions.topics import TOPICS
from tutor.reports.ability import DIFFICULTY
from tutor.reports.standing import Standing
from tutor.reports.weak_spots import WeakSpot

_GIVE_UP = 3  # reviews of a spot, in one quiz, that tell nothing about it
_OUTSIDE_THE_TEST = 0.2  # the weight of a topic that the student's test does not ask; the average is 1
_GENTLY = 0.6  # a placement begins a little under the exam's level

# Classic mistakes that chance might not offer for weeks. One that is never met cannot be noticed.
PROBES = (
    Wish("conditionals", 1, mistake="converse"),
    Wish("conditionals", 1, mistake="inverse"),
    Wish("necessary-sufficient", 1, mistake="necessary-as-sufficient"),
    Wish("necessary-sufficient", 1, mistake="sufficient-as-necessary"),
    Wish("necessary-sufficient", 1, mistake="only-if-as-if"),
    Wish("negation", 1, mistake="all-negated-as-none"),
    Wish("negation", 1, mistake="de-morgan"),
    Wish("negation", 2, mistake="some-negated-as-some-not"),
    Wish("syllogisms", 2, mistake="some-as-all"),
    Wish("syllogisms", 2, mistake="undistributed-middle"),
    Wish("truth-tellers", 1, mistake="speaker-believed"),
    Wish("relations", 2, mistake="relation-reversed"),
)


class Wishes:
    """Can be gone through again with the same wishes, as it is when the language changes."""

    def __init__(self, standing: Callable[[], Standing]) -> None:
        self._standing = standing
        self._wishes: list[Wish] = []

    def __iter__(self) -> Iterator[Wish]:
        for position in count():
            if position == len(self._wishes):
                self._wishes.append(self._next(self._standing()))
            yield self._wishes[position]

    def _next(self, standing: Standing) -> Wish:
        raise NotImplementedError


class Placement(Wishes):
    """A question on each of the topics that the test asks most, at the level that tells most."""

    def __init__(self, standing: Callable[[], Standing], test: ExamKind, done: int) -> None:
        super().__init__(standing)
        self._topics = sorted(test.shares, key=lambda topic: (TOPICS[topic].slow, -test.shares[topic]))
        self._done = done

    def _next(self, standing: Standing) -> Wish:
        topic = self._topics[(self._done + len(self._wishes)) % len(self._topics)]
        ability = standing.abilities.mean(topic) - _GENTLY
        return Wish(topic, min(LEVELS, key=lambda level: abs(DIFFICULTY[level] - ability)))


class Adaptation(Wishes):
    """With `shares`, those of the student's test, its topics come up more often than the others."""

    def __init__(
        self,
        selection: Selection,
        standing: Callable[[], Standing],
        rng: Random,
        shares: Mapping[str, float] | None = None,
    ) -> None:
        super().__init__(standing)
        self._selection = selection
        self._topics = [selection.topic] if selection.topic else rng.sample(list(TOPICS), len(TOPICS))
        self._weights = {
            topic: max(shares.get(topic, 0) * len(TOPICS), _OUTSIDE_THE_TEST) if shares else 1
            for topic in TOPICS
        }
        # A head start by chance, or a short quiz would never reach a topic that is seldom asked.
        self._turns = {topic: rng.random() if shares else 1.0 for topic in self._topics}
        self._before: Standing | None = None
        self._reviewed: WeakSpot | None = None  # by the latest wish
        self._weakest_had_turn = False
        self._fruitless: Counter[tuple[str | None, str | None]] = Counter()

    def _next(self, standing: Standing) -> Wish:
        """Turns go in alternation to the weakest spot that is due, and to a topic."""
        reviews = [(spot, wish) for spot in self._ready(standing) if (wish := self._review(spot, standing))]
        self._before = standing
        self._weakest_had_turn = bool(reviews) and not self._weakest_had_turn
        if self._weakest_had_turn:
            self._reviewed, wish = reviews[0]
            return wish
        topic = min(self._topics, key=lambda name: self._turns[name] / self._need(name, standing))
        self._turns[topic] += 1
        # The longest overdue, so that one stubborn mistake does not keep the others waiting.
        self._reviewed, wish = min(
            ((spot, wish) for spot, wish in reviews if wish.topic == topic),
            key=lambda review: review[0].due,
            default=(None, self._new_ground(topic, standing)),
        )
        return wish

    def _need(self, topic: str, standing: Standing) -> float:
        """Of a topic not yet begun, up to twice that of one that is known."""
        return self._weights[topic] * (2 - (topic in standing.begun) * standing.abilities.knows(topic))

    def _ready(self, standing: Standing) -> list[WeakSpot]:
        """Due, but neither just reviewed nor just missed for the first time: the answer is still in sight."""
        known = {spot.key for spot in (self._before or standing).spots}
        if self._reviewed:
            known.discard(self._reviewed.key)
            # A spot that the generator cannot make again stays due, and must not take every turn.
            self._fruitless[self._reviewed.key] += self._reviewed in standing.spots
        return [spot for spot in standing.due if spot.key in known and self._fruitless[spot.key] < _GIVE_UP]

    def _review(self, spot: WeakSpot, standing: Standing) -> Wish | None:
        """Where the spot was last missed; or where it was met, if that suits the student's level better."""
        selection = self._selection
        places = [
            one
            for one in (*reversed(spot.misses), *reversed(spot.meetings))
            if one.topic in self._topics and selection.template in (None, one.template)
        ]
        if spot.mistake and selection.level:  # a mistake may have no place at the other levels
            places = [one for one in places if one.level == selection.level]
        if not places:
            return None
        place = min(places, key=lambda one: max(0, one.level - self._level(one.topic, standing)))
        level = place.level if spot.mistake else min(place.level, self._level(place.topic, standing))
        return Wish(place.topic, selection.level or level, place.template, spot.mistake)

    def _new_ground(self, topic: str, standing: Standing) -> Wish:
        plain = Wish(topic, level := self._level(topic, standing))
        # A strong student rises past a level before its probes have come up.
        levels = range(self._selection.level or LEVELS[0], level + 1)
        probes = (
            probe
            for probe in PROBES
            if probe.topic == topic
            and probe.level in levels
            and probe.mistake not in standing.traps_met
            and probe not in self._wishes
        )
        return plain if self._selection.template else next(probes, plain)

    def _level(self, topic: str, standing: Standing) -> int:
        return self._selection.level or standing.abilities.level(topic)
