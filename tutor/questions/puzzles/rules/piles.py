"""A pile that is rearranged in the same way several times."""

from collections.abc import Callable
from itertools import accumulate

from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.showing import in_groups, nth
from tutor.questions.kit.task import Answer, Task, among
from tutor.questions.kit.words import Words
from tutor.questions.source import QuestionSpec, Redraw

_SETTINGS = ("books", "boxes", "folders", "records", "cards", "crates")
_LABELS = 7
# A pile is listed from the top.
_MOVES: dict[str, Callable[[list[int], int], list[int]]] = {
    "up": lambda pile, k: pile[-k:] + pile[:-k],
    "down": lambda pile, k: pile[k:] + pile[:k],
    "turned": lambda pile, k: pile[:k][::-1] + pile[k:],
    "swapped": lambda pile, k: [pile[-1], *pile[1:-1], pile[0]],
}


def piles(spec: QuestionSpec) -> Puzzle:
    rng, level, words = spec.rng, spec.level, Words(spec, "rules", ("piles",))
    setting, size = rng.choice(_SETTINGS), 5 if level == 1 else rng.randint(6, _LABELS)
    moves = [(rng.choice(("up", "down")), rng.randint(2, size - 2))]
    moves += [rng.choice((("turned", 3), ("turned", 4), ("swapped", 2)))] * (level == 3)
    times, from_top = rng.randint(3, 4) if level == 2 else 2, level == 1 or rng.random() < 0.6
    start, place = rng.sample(range(_LABELS), size), rng.randrange(1, size - 1)
    states = list(accumulate(moves * times, lambda pile, move: _MOVES[move[0]](pile, move[1]), initial=start))
    if start in states[1:]:
        raise Redraw
    labels, at = words.several(f"{setting}.labels"), place if from_top else size - 1 - place
    key = states[-1][at]

    def named(pile: list[int]) -> list[str]:
        return [labels[one] for one in pile]

    def followed(one: int) -> str:
        """Its place after each round, from the end that the question counts from."""
        first, second, *rest = (
            state.index(one) + 1 if from_top else size - state.index(one) for state in states[:: len(moves)]
        )
        later = [words("first_round", place=second, count=len(moves))]
        later += [words("later_round", place=now, nth=nth(words, n)) for n, now in enumerate(rest, 1)]
        return words("path", label=labels[one], first=first, later=words.listed(later))

    told = [words(f"move.{name}", some=words(f"{setting}.some", k=k)) for name, k in moves]
    words = words.knowing(size=size, pile=", ".join(named(start)), nth=nth(words, place))
    words = words.knowing(times=words.several("times")[times - 2])
    words = words.knowing(other_end=words("bottom" if from_top else "top"))
    words = words.knowing(end=words("top" if from_top else "bottom"), label=labels[key], at=place + 1)
    after = [
        words("after", number=number, state=", ".join(named(one))) for number, one in enumerate(states[1:], 1)
    ]
    task = Task(
        facts=(setting, start, moves, times, place, from_top),
        story=words.story(
            words(f"{setting}.story"),
            words("first_move", move=told[0]),
            *(words("second_move", move=one) for one in told[1:]),
            words("repeated", count=len(moves)),
        ),
        stem=words(f"{setting}.stem"),
        hints=(words("look"), after[0]),
        method=[words("look"), *after, words("read")],
    )
    slips = {states[-1][size - 1 - at]: "from-the-other-end", states[-1 - len(moves)][at]: "one-round-short"}
    others = sorted((one for one in rng.sample(start, size) if one != key), key=lambda one: one not in slips)
    wrong = [
        Answer(labels[one], words(slips.get(one, "elsewhere"), path=followed(one)), slip=slips.get(one))
        for one in others
    ]
    shown = in_groups(words, ((words("title", number=n), named(one)) for n, one in enumerate(states[1:], 1)))
    reason = words("reason", state=", ".join(named(states[-1])))
    return among(words, task, Answer(labels[key], reason, shown), wrong)
