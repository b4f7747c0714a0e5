"""An argument, and the ways of asking about it that several families share."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain, zip_longest
from random import Random
from typing import Literal, TypeVar

from tutor.explain.exercise import Task
from tutor.logic.formula import Formula
from tutor.logic.idioms import contrapositive
from tutor.questions.formulas.families.slips import careless, left_open, ruled_out, tempting
from tutor.questions.formulas.sketch import Sentence, Sketch, Slot, Tally

Asking = Literal[
    "follows", "none", "might", "not-follows", "possible", "impossible", "how-many", "missing-premise"
]
# These need four statements that follow, or four that cannot be, so a single premise is too little.
RICH_ASKINGS: tuple[Asking, ...] = ("not-follows", "possible", "how-many", "might")

_TALLIES: dict[Tally, float] = {
    Tally("certain", 4): 2,
    Tally("certain", 5): 2,
    Tally("not-certain", 4): 2,
    Tally("not-certain", 5): 1,
    Tally("which", 3): 2,
    Tally("which", 4): 1,
}
_MIGHTS_TO_COUNT = 0.4  # the share of such questions in which some statements say "might"

T = TypeVar("T")


@dataclass(frozen=True)
class Argument:
    slots: Mapping[str, Slot]
    premises: Sequence[Sentence]
    conclusions: Sequence[Formula]  # what is meant to follow; the one that needs most premises first
    lures: Sequence[Formula] = ()  # what the shape of the premises suggests
    open_cases: Sequence[Formula] = ()  # states of affairs that the premises are meant to leave open
    links: Sequence[Formula] = ()  # the first premises, unadorned: any could be the missing one
    depth: int = 1


def task_of(asking: Asking) -> Task:
    return "follows" if asking in ("none", "might") else asking


def weighted(rng: Random, weights: Mapping[T, float]) -> T:
    return rng.choices(list(weights), list(weights.values()))[0]


def shuffled(rng: Random, items: Iterable[T]) -> list[T]:
    distinct = list(dict.fromkeys(items))
    return rng.sample(distinct, len(distinct))


def in_any_order(sketch: Sketch, rng: Random) -> Sketch:
    return replace(sketch, premises=tuple(rng.sample(sketch.premises, len(sketch.premises))))


def pose(
    argument: Argument, asking: Asking, rng: Random, phrase: Callable[[Formula], Sentence] = Sentence
) -> Sketch:
    if asking == "missing-premise":
        return _missing_premise(argument, rng, phrase)
    if asking in ("possible", "impossible"):
        candidates = [phrase(case) for case in _situations(argument, rng)]
    else:
        candidates = [phrase(claim) for claim in _claims(argument, rng)]
    if asking == "might" or (asking == "how-many" and rng.random() < _MIGHTS_TO_COUNT):
        mights = [Sentence(case, possibly=True) for case in _situations(argument, rng)]
        candidates = _alternating(mights, [Sentence(claim.formula) for claim in candidates], rng)
    return Sketch(
        argument.slots,
        task_of(asking),
        tuple(argument.premises),
        tuple(candidates),
        offers_none=asking == "none",
        tally=weighted(rng, _TALLIES) if asking == "how-many" else Tally(),
        depth=1 if asking == "might" else argument.depth,
    )


def _each(slips: Callable[[Formula], Iterator[Formula]], formulas: Iterable[Formula]) -> Iterator[Formula]:
    return chain.from_iterable(map(slips, formulas))


def _claims(argument: Argument, rng: Random) -> list[Formula]:
    conclusions = argument.conclusions
    likely = [*conclusions, *map(contrapositive, conclusions), *argument.lures, *_each(tempting, conclusions)]
    unlikely = shuffled(rng, _each(careless, conclusions))
    return list(dict.fromkeys([*shuffled(rng, [*likely, *unlikely[:2]]), *unlikely]))


def _situations(argument: Argument, rng: Random) -> list[Formula]:
    conclusions = argument.conclusions
    return shuffled(
        rng, [*_each(ruled_out, conclusions), *_each(left_open, conclusions), *argument.open_cases]
    )


def _alternating(first: Sequence[Sentence], second: Sequence[Sentence], rng: Random) -> list[Sentence]:
    pairs = zip_longest(first, second) if rng.random() < 0.6 else zip_longest(second, first)
    return [sentence for pair in pairs for sentence in pair if sentence]


def _missing_premise(argument: Argument, rng: Random, phrase: Callable[[Formula], Sentence]) -> Sketch:
    missing = rng.randrange(len(argument.links))
    link, others = (
        argument.links[missing],
        [other for at, other in enumerate(argument.links) if at != missing],
    )
    likely = shuffled(rng, [link, contrapositive(link), *tempting(link), *_each(tempting, others[:1])])
    return Sketch(
        argument.slots,
        "missing-premise",
        tuple(premise for at, premise in enumerate(argument.premises) if at != missing),
        tuple(map(phrase, dict.fromkeys([*likely, *shuffled(rng, careless(link))]))),
        statement=Sentence(argument.conclusions[0]),
    )
