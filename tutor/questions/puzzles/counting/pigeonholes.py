"""More things than boxes: how many force a crowded box, and how crowded it must be."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from math import ceil
from string import ascii_uppercase

from tutor.model.value_pictures import Calculation, Heaps, Term
from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.problems import problem, retraced
from tutor.questions.kit.reckoning import Reached, Scale
from tutor.questions.kit.register import varied
from tutor.questions.kit.words import Words
from tutor.questions.kit.worked import times
from tutor.questions.source import QuestionSpec, Redraw

_KNOWN_BOXES = ("months", "weekdays", "seasons", "die")
_COUNTED_BOXES = ("letters", "workshops", "shelves")
_WANTED = {1: (2, 3), 2: (3, 4, 5), 3: (6, 7, 8, 9)}


@dataclass(frozen=True)
class Boxes:
    words: Words
    setting: str
    count: int
    labels: Sequence[str] = ()  # where they are few enough to draw

    @property
    def told(self) -> Words:
        words = self.words.knowing(boxes=self.count)
        names = ("units", "alike", "kinds", "kind", "apart")
        return words.knowing(**{name: words(f"{self.setting}.{name}") for name in names})

    def picture(self, title: str, each: int, left: int, more: str) -> Heaps | Calculation:
        """`each` in every box, and `left` more that have to go somewhere."""
        words = self.told
        if self.labels:
            counts = [each + (box < left) for box in range(self.count)]
            return Heaps(words(title), tuple(zip(self.labels, counts, strict=True)))
        boxes, apiece = Term(str(self.count), "", words("kinds")), Term(str(each), "×", words("apiece"))
        return Calculation(
            (boxes, apiece, Term(str(left), "+", words(more)), Term(str(self.count * each + left), "="))
        )


def pigeonholes(spec: QuestionSpec) -> Puzzle:
    rng, level = spec.rng, spec.level
    setting = rng.choice(_KNOWN_BOXES + _COUNTED_BOXES)
    words = Words(spec, "counting", ("pigeonholes",))
    if setting in _KNOWN_BOXES:
        labels = words.several(f"{setting}.boxes")
    else:
        labels = [words(f"{setting}.box", letter=letter) for letter in ascii_uppercase[: rng.randint(4, 9)]]
    boxes = Boxes(words.knowing(counted=""), setting, len(labels), labels)
    if level > 1 and rng.random() < 0.3 * (level - 1):
        return most_that_is_sure(boxes, rng.randint(5, 12), rng.randint(2, boxes.count - 1))
    return fewest_to_be_sure(boxes, rng.choice(_WANTED[level]))


def fewest_to_be_sure(boxes: Boxes, wanted: int, slips: Sequence[Reached] = ()) -> Puzzle:
    count, key = boxes.count, boxes.count * (wanted - 1) + 1
    words = boxes.told.knowing(wanted=wanted, each=wanted - 1, most=key - 1)
    words = words.knowing(goal=words("goal"), count=wanted - 1)

    def refute(value: int) -> Reached:
        side = "too_many" if value > key else "too_few"
        if value <= count:
            side = "all_different"
        return Reached(value, words(f"fewest.{side}", value=value, fullest=ceil(value / count)))

    slip = partial(retraced, words)
    too_few = {key - 1: "last-one", wanted: "best-case", count + 1: "just-a-pair"}
    return problem(
        words.at("fewest"),
        facts=(boxes.setting, count, wanted),
        story=words.story(words(f"{boxes.setting}.story")),
        stem=varied(words, "fewest.stem"),
        key=key,
        picture=boxes.picture("last_straw", wanted - 1, 1, "one_more"),
        slips=[
            *slips,
            *(replace(refute(value), slip=name) for value, name in too_few.items()),
            slip("full-round", times(count, wanted)),
            slip("full-round", times(count, wanted) + 1, "round_and_one"),
        ],
        spare=range(key - 12, key + 13, 2),  # the key is one more than a product, and so seldom round
        refute=refute,
        reason="reason" if boxes.labels else "reason.range",
    )


def most_that_is_sure(boxes: Boxes, each: int, left: int, slips: Sequence[Reached] = ()) -> Puzzle:
    count, key = boxes.count, each + 1
    total = count * each + left
    if key == count:
        raise Redraw
    words = boxes.told.knowing(total=total, each=each, left=left, full=count * each)
    words = words.knowing(rest=words(f"{boxes.setting}.rest"))

    def refute(value: int) -> Reached:
        if value < key:
            return Reached(value, words("most.too_few", value=value, room=count * value))
        # The number before the key's successor is the key, so it goes unsaid.
        side = "just_too_many" if value == key + 1 else "too_many"
        return Reached(value, words(f"most.{side}", value=value, less=value - 1, room=count * (value - 1)))

    too_few = {each: "remainder-dropped", 2: "just-a-pair"}
    return problem(
        words.at("most"),
        facts=(boxes.setting, count, total),
        story=words.story(words(f"{boxes.setting}.given")),
        stem=varied(words, "most.stem"),
        key=key,
        picture=boxes.picture("even", each, left, "left_over"),
        slips=[
            *slips,
            *(replace(refute(value), slip=name) for value, name in too_few.items()),
            retraced(words, "remainder-together", each + left),
            retraced(words, "remainder-only", left),
        ],
        scale=Scale(str, 2, total - 1),
        refute=refute,
        reason="reason" if boxes.labels else "reason.range",
    )
