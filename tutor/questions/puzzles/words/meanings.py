"""Adjectives on axes of meaning: those at one pole are synonyms, and the opposites of those at the other."""

from dataclasses import dataclass
from random import Random

from tutor.base.entry import Entry
from tutor.questions.kit.task import Answer
from tutor.questions.kit.words import Words
from tutor.questions.puzzles.words.vocabulary import about, opening, table, written

_TRAP_SHARE = 0.75


class Pole(Entry):
    said_of: str
    words: tuple[str, ...]  # the commonest first


class Axis(Entry):
    name: str
    near: tuple[str, ...]  # axes that come to mind with it, and share no meaning with it
    poles: tuple[Pole, Pole]


class Meanings(Entry):
    axes: tuple[Axis, ...]


@dataclass(frozen=True)
class Adjective:
    word: str
    pole: Pole

    def defined(self, words: Words) -> str:
        return about(words, a=self.word).of_topic("said_of", what=written(self.pole.said_of, words.lang))


@dataclass(frozen=True)
class Quest:
    """For a synonym or an opposite. The trap is the one that is not asked for."""

    relation: str
    axis: Axis
    given: Adjective
    key: Adjective
    trap: Adjective | None
    strangers: tuple[Adjective, ...]

    def wrong(self, words: Words) -> list[tuple[Adjective, Answer]]:
        """The trap first, so that three options keep it."""
        given, found = about(words, given=self.given.word), []
        for one in filter(None, (self.trap, *self.strangers)):
            name, slip = (
                (f"not_{self.relation}", "sense-reversed") if one is self.trap else ("stranger", None)
            )
            reason = given.of_topic(name, meaning=opening(one.defined(words)))
            found.append((one, Answer(written(one.word, words.lang), reason, slip=slip)))
        return found


def _pick(rng: Random, pole: Pole, level: int, *taken: str) -> Adjective | None:
    left = [one for one in pole.words[{1: slice(2), 2: slice(3), 3: slice(1, 3)}[level]] if one not in taken]
    return Adjective(rng.choice(left), pole) if left else None


def any_quest(rng: Random, level: int, relation: str, *taken: Axis) -> Quest:
    axes = {one.name: one for one in table("meanings", Meanings).axes}
    # An axis is asked about as often as it lends wrong options, so no word is known to be right or wrong.
    lending = [axes[name] for one in axes.values() for name in (one.name, *one.near, *one.near)]
    while True:
        axis = rng.choice([one for one in lending if one not in taken])
        own, far = rng.sample(axis.poles, 2)
        given = _pick(rng, own, level)
        alike, opposite = _pick(rng, own, level, given.word if given else ""), _pick(rng, far, level)
        key, trap = (alike, opposite) if relation == "synonym" else (opposite, alike)
        if given and key:
            break
    # Two strangers are opposites too, or the key and its trap would stand out as the only such pair.
    twin, *others = (axes[name] for name in rng.sample(axis.near, 3))
    poles = [*rng.sample(twin.poles, 2), *(rng.choice(one.poles) for one in others)]
    strangers = tuple(filter(None, (_pick(rng, pole, level) for pole in poles)))
    return Quest(relation, axis, given, key, trap if rng.random() < _TRAP_SHARE else None, strangers)
