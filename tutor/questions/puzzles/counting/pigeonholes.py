"""More things than boxes: how many force a crowded box, and how crowded it must be."""

from collections.abc import Sequence
from string import ascii_uppercase

from tutor.model.feedback import Feedback
from tutor.model.value_pictures import Heaps
from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.options import explained
from tutor.questions.kit.posing import Problem, Slip, pose
from tutor.questions.kit.words import Words
from tutor.questions.puzzles.counting.worst_case import WorstCase
from tutor.questions.source import QuestionSpec, Redraw

_KNOWN_BOXES = ("months", "weekdays", "seasons", "die")
_COUNTED_BOXES = ("letters", "workshops", "shelves")
_WANTED = {1: (2, 3), 2: (3, 4, 5), 3: (6, 7, 8, 9)}


def pigeonholes(spec: QuestionSpec) -> Puzzle:
    rng, level = spec.rng, spec.level
    setting = rng.choice(_KNOWN_BOXES + _COUNTED_BOXES)
    words = Words(spec, "counting", ("pigeonholes",))
    if setting in _KNOWN_BOXES:
        boxes = words.several(f"{setting}.boxes")
    else:
        boxes = [words(f"{setting}.box", letter=letter) for letter in ascii_uppercase[: rng.randint(4, 9)]]
    words = words.knowing(boxes=len(boxes), units=words(f"{setting}.units"), alike=words(f"{setting}.alike"))
    words = words.knowing(kinds=words(f"{setting}.kinds"), kind=words(f"{setting}.kind"))
    ask = _most_that_is_sure if level > 1 and rng.random() < 0.3 * (level - 1) else _fewest_to_be_sure
    return pose(words, ask(words, setting, boxes))


def _fewest_to_be_sure(words: Words, setting: str, boxes: Sequence[str]) -> Problem:
    wanted, count = words.spec.rng.choice(_WANTED[words.spec.level]), len(boxes)
    words = words.knowing(wanted=wanted, each=wanted - 1)
    words = words.knowing(goal=words("goal"))
    case = WorstCase(words, boxes, [wanted - 1] * count)
    return Problem(
        facts=(setting, count, "fewest", wanted),
        story=words.story(words(f"{setting}.story")),
        stem=words.either_way("fewest.stem"),
        key=case.key,
        slips=[
            Slip("last-one", case.key - 1),
            Slip("best-case", wanted),
            Slip("full-round", count * wanted),
            Slip("full-round", count * wanted + 1),
            Slip("just-a-pair", count + 1),
            Slip("numbers-added", count + wanted),
            Slip("one-too-many", case.key + 1),
        ],
        solution=case.solution(words("fewest.reason")),
        refute=case.refute,
        hints=(words.of_topic("worst.look"), words("fewest.next")),
        steps=2,
        grain=1,
    )


def _most_that_is_sure(words: Words, setting: str, boxes: Sequence[str]) -> Problem:
    rng, count = words.spec.rng, len(boxes)
    each, left = rng.randint(3, 9), rng.randint(2, count - 1)
    total, key = count * each + left, each + 1
    if key == count:
        raise Redraw
    words = words.knowing(total=total, each=each, left=left, key=key)

    def heaps(title: str, counts: Sequence[int]) -> Heaps:
        return Heaps(words(f"most.{title}"), tuple(zip(boxes, counts, strict=True)))

    def refute(value: int) -> Feedback:
        said = words.knowing(value=value, room=count * value)
        if value < key:
            return explained(said, said("most.too_few"), said("most.no_room"), heaps("full", [value] * count))
        filled = [max(0, min(value - 1, total - box * (value - 1))) for box in range(count)]
        return explained(said, said("most.too_many"), "", heaps("possible", filled))

    even = heaps("even", [each + (box < left) for box in range(count)])
    return Problem(
        facts=(setting, count, "most", total),
        story=words.story(words(f"{setting}.given")),
        stem=words.either_way("most.stem"),
        key=key,
        slips=[
            Slip("remainder-dropped", each),
            Slip("remainder-together", each + left),
            Slip("remainder-only", left),
            Slip("just-a-pair", 2),
            Slip("surplus-together", total - count + 1),
            Slip("one-too-many", key + 1),
        ],
        solution=explained(words, words("most.reason"), "", even),
        refute=refute,
        hints=(words("most.look"), words("most.next")),
        steps=3,
        sensible=range(2, total),
        grain=1,
        names_predecessor=True,
    )
