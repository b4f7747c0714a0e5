"""Things whose values lie in a range: how many must share one value."""

from math import ceil

from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.problems import retraced
from tutor.questions.kit.words import Words
from tutor.questions.puzzles.counting.pigeonholes import Boxes, fewest_to_be_sure, most_that_is_sure
from tutor.questions.source import QuestionSpec

# Each setting, with where its range may start and how far it may reach.
_SETTINGS = {
    "marks": (range(18, 23), 30),
    "heights": (range(160, 176), 199),
    "runners": (range(20, 41), 65),
    "shoes": (range(34, 39), 47),
    "temperatures": (range(12, 21), 35),
    "parcels": (range(3, 11), 30),
}
_WIDTHS = {1: (5, 8), 2: (7, 16), 3: (9, 25)}


def repeats(spec: QuestionSpec) -> Puzzle:
    rng, setting = spec.rng, spec.rng.choice(list(_SETTINGS))
    starts, furthest = _SETTINGS[setting]
    low = rng.choice(starts)
    high = min(furthest, low + rng.randint(*_WIDTHS[spec.level]) - 1)
    words, count = Words(spec, "counting", ("pigeonholes",)).knowing(low=low, high=high), high - low + 1
    words = words.knowing(boxes=count, short=count - 1, kinds=words(f"{setting}.kinds"))
    boxes = Boxes(words.knowing(counted=f"{words('range')}|"), setting, count)
    if rng.random() < (0.6 if spec.level == 1 else 0.25):
        wanted = rng.randint(spec.level + 1, 2 * spec.level + 2)
        return fewest_to_be_sure(
            boxes, wanted, [retraced(words, "range-miscounted", (count - 1) * (wanted - 1) + 1)]
        )
    each, left = rng.randint(5, 11), rng.randint(2, count - 1)
    miscounted = retraced(words, "range-miscounted", ceil((count * each + left) / (count - 1)))
    return most_that_is_sure(boxes, each, left, [miscounted])
