"""The order of the questions, and of their options, in each version of a worksheet."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from tutor.base.messages import Messages
from tutor.model.question import LETTERS, Question
from tutor.model.selection import IMPORTED

_TRIES_FOR_A_NEW_ORDER = 50


@dataclass(frozen=True)
class Placing:
    source: int  # the question's position in version 1
    options: tuple[int, ...]  # likewise, of each option

    def key(self, question: Question) -> str:
        return LETTERS[self.options.index(question.key)]


Version = tuple[Placing, ...]


def shuffled_versions(questions: Sequence[Question], count: int, seed: int | None) -> list[Version]:
    """The first is unshuffled, and asking for more versions leaves the earlier ones as they were."""
    orders = [list(range(len(questions)))]
    versions = [tuple(Placing(at, tuple(range(len(one.options)))) for at, one in enumerate(questions))]
    for number in range(1, count):
        rng = Random(f"{seed}/version/{number}")
        for _ in range(_TRIES_FOR_A_NEW_ORDER):  # a few questions have only a few orders
            if (order := rng.sample(orders[0], len(questions))) not in orders:
                break
        orders.append(order)
        versions.append(tuple(Placing(at, _option_order(questions[at], rng)) for at in order))
    return versions


def _option_order(question: Question, rng: Random) -> tuple[int, ...]:
    count = len(question.options)
    if _order_matters(question):
        return tuple(range(count))
    closing = (Messages(question.lang)(name) for name in ("questions.none", "values.undetermined"))
    free = count - (_bare(question.options[-1].text) in map(_bare, closing))
    return (*rng.sample(range(free), free), *range(free, count))


def _bare(text: str) -> str:
    return text.removesuffix(".").casefold()


def _order_matters(question: Question) -> bool:
    if question.topic == IMPORTED or not question.verified:  # it may say "A and B", or "all of the above"
        return True
    if all(option.picture for option in question.options):
        return False
    return question.ask == "value" or any(
        option.value is not None or any(map(str.isdigit, option.text)) for option in question.options
    )
