"""Options for a task whose answer is an amount: the slips' results first, then amounts near those."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import chain
from random import Random

from tutor.model.feedback import Pictures
from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.task import Answer, Task, among, in_order
from tutor.questions.kit.words import Words
from tutor.questions.source import Redraw

Amount = int | Fraction
_NUMERAL = re.compile(r"\d+(?:[.,:/]\d+)*")
_TRIES_FOR_SPARES = 60
_GRAINS = (1000, 100, 50, 10, 5, 2)
_SORTED_SHARE = 0.15  # the exams seldom sort their options


@dataclass(frozen=True)
class Reached:
    """An amount, with the reason that is given to one who chooses it."""

    amount: Amount
    reason: str
    shown: Pictures | None = None
    slip: str | None = None


@dataclass(frozen=True)
class Scale:
    """The amounts that the story could take, and how they are written: "12 euro", "3/8", "14:30"."""

    show: Callable[[Fraction], str]
    low: Amount = 1
    high: Amount = 10**7
    step: Amount | None = 1  # every amount is a multiple of it. None allows any fraction

    def __contains__(self, amount: Amount) -> bool:
        return self.low <= amount <= self.high and not (self.step and amount % self.step)


def reckoned(
    words: Words,
    task: Task,
    scale: Scale,
    key: Reached,
    slips: Sequence[Reached],
    refute: Callable[[Fraction], Reached | None],
    spare: Iterable[Amount] | None = None,
    last: Answer | None = None,
    place: float | None = None,
) -> Puzzle:
    """The key has each rank equally often, so spare amounts fill the side on which slips are lacking.

    `refute` gives the quickest check against a spare amount, or None to pass it over. `last` is a wrong
    option that stays last. `place`, from 0 to under 1, sets the rank. Of two slips with one result, the
    first is told.
    """
    spec, rng = words.spec, words.spec.rng
    if key.amount not in scale:
        raise Redraw
    secret = unseen_numeral(task, scale.show(Fraction(key.amount)))

    def tells(*texts: str) -> bool:
        return not secret.isdisjoint(_NUMERAL.findall(" ".join(texts)))

    if tells(*task.hints):
        raise Redraw
    count = len(spec.letters) - bool(last)
    rank = int(count * (rng.random() if place is None else place))
    is_sorted = rank == spec.key_at and rng.random() < _SORTED_SHARE * count
    room, chosen = {True: rank, False: count - 1 - rank}, {key.amount: key}
    slips = [one for at, one in enumerate(slips) if all(one.amount != x.amount for x in slips[:at])]
    for one in chain(
        rng.sample(slips, len(slips)), _near_any(chosen, scale.step or 1, rng) if spare is None else spare
    ):
        amount = one.amount if isinstance(one, Reached) else one
        if amount in scale and amount not in chosen and room[amount < key.amount]:
            wrong = one if isinstance(one, Reached) else refute(Fraction(amount))
            if wrong and not tells(wrong.reason, wrong.shown.text if wrong.shown else ""):
                chosen[amount] = wrong
                room[amount < key.amount] -= 1
        if not any(room.values()):
            break
    if any(room.values()):
        raise Redraw
    answers = [answer_of(scale, chosen[amount]) for amount in sorted(chosen)]
    if is_sorted:
        return in_order(words, task, [*answers, *filter(None, [last])])
    return among(words, task, answers.pop(rank), answers, last)


def unseen_numeral(task: Task, option: str) -> set[str]:
    """The option's first numeral, unless the question shows it."""
    given = " ".join([*(line for passage in task.story for line in passage.shown), task.stem])
    return set(_NUMERAL.findall(option)[:1]) - set(_NUMERAL.findall(given))


def answer_of(scale: Scale, reached: Reached) -> Answer:
    text = scale.show(Fraction(reached.amount))
    answer = Answer(text, reached.reason, reached.shown, reached.slip)
    return replace(answer, value=int(text)) if text.isdigit() else answer


def grain_of(key: Amount, step: Amount = 1) -> Amount:
    """Its multiples are as round as the key."""
    steps = key // step
    return step * next((one for one in _GRAINS if steps % one == 0 and steps >= 4 * one), 1)


def _near_any(anchors: Collection[Amount], step: Amount, rng: Random) -> Iterator[Amount]:
    """As round as the first, which is the key, but near any of them: a cluster would point at the key."""
    grain = grain_of(next(iter(anchors)), step)
    for _ in range(_TRIES_FOR_SPARES):
        grains = rng.choice(list(anchors)) // grain
        yield grain * (grains + rng.choice((-1, 1)) * rng.randint(1, max(3, grains // 5)))
