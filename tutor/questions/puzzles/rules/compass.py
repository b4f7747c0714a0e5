"""Turns and moves on a compass: which way one faces in the end, or where one is."""

from itertools import accumulate, product

from tutor.model.value_pictures import Chain, Term
from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.options import drawn
from tutor.questions.kit.showing import added, in_groups
from tutor.questions.kit.task import Answer, Task, among
from tutor.questions.kit.words import Words
from tutor.questions.source import QuestionSpec, Redraw

_FACING = ("vane", "telescope", "crane", "camera")
_WALKS = {"hiker": "km", "robot": "m", "boat": "km", "rover": "m", "cyclist": "km", "diver": "m"}
_EIGHTH = 45  # directions are in eighths of a turn, clockwise from north


def compass(spec: QuestionSpec) -> Puzzle:
    words = Words(spec, "rules", ("compass",))
    faces = spec.level == 1 or (spec.level == 2 and spec.rng.random() < 0.25)
    return (_facing if faces else _walk)(words, words.several("winds"))


def _facing(words: Words, winds: list[str]) -> Puzzle:
    rng = words.spec.rng
    setting, start = rng.choice(_FACING), rng.randrange(8)
    turns = [rng.choice((1, -1)) * size for size in rng.sample(range(1, 7), words.spec.level + 2)]
    if not 0 < abs(sum(turns)) < 8 or len({one > 0 for one in turns}) < 2:
        raise Redraw
    key, words = (start + sum(turns)) % 8, words.at("facing")
    sense = 1 if sum(turns) > 0 else -1

    def turn(eighths: int) -> str:
        return words("clockwise" if eighths > 0 else "anticlockwise", degrees=abs(eighths) * _EIGHTH)

    path = [winds[one % 8] for one in accumulate(turns, initial=start)]
    words = words.knowing(
        start=winds[start], key=winds[key], net=turn(sum(turns)), turns=words.listed(list(map(turn, turns)))
    )
    words = words.knowing(
        sum=added(words, [sense * one * _EIGHTH for one in sorted(turns, key=lambda one: -sense * one)])
    )
    words = words.knowing(sense=words("sense.clockwise" if sense > 0 else "sense.anticlockwise"))
    slips = {
        (start + sum(map(abs, turns))) % 8: "turns-all-added",
        (start - sum(turns)) % 8: "senses-swapped",
    }
    others = sorted((one for one in rng.sample(range(8), 8) if one != key), key=lambda one: one not in slips)

    def refuted(end: int) -> Answer:
        eighths = sense * (end - start) % 8
        said = words.knowing(wind=winds[end], turn=turn(sense * eighths), degrees=eighths * _EIGHTH)
        return Answer(winds[end], said(slips.get(end, "elsewhere")), slip=slips.get(end))

    wrong = [refuted(one) for one in others if one != start]
    task = Task(
        facts=(setting, start, turns),
        story=words.story(words(f"{setting}.story"), words("turns")),
        stem=words(f"{setting}.stem"),
        hints=(words("look"), words("first")),
        method=[words("add"), words("end")],
    )
    steps = ["", *(f"{sense * one * _EIGHTH:+}°".replace("-", "−") for one in turns)]
    shown = drawn(words, Chain(words("title"), tuple(map(Term, path, steps))))
    return among(words, task, Answer(winds[key], words("reason"), shown), wrong)


def _walk(words: Words, winds: list[str]) -> Puzzle:
    """The wrong options are drawn evenly from a grid of outcomes, so that a vote tells nothing."""
    rng, words = words.spec.rng, words.at("walk")
    setting, count = rng.choice(list(_WALKS)), 2 * words.spec.level
    turns, lengths = rng.choices((2, -2), k=count - 1), rng.choices(range(2, 10), k=count)
    headings = [one % 8 for one in accumulate(turns, initial=2 * rng.randrange(4))]
    legs = list(zip(headings, lengths, strict=True))
    axes = [[size if way == axis else -size for way, size in legs if way % 4 == axis] for axis in (0, 2)]
    ends, varied = [sum(one) for one in axes], rng.randrange(2)
    misread = ends[varied] - 2 * axes[varied][-1]
    if not all((*ends, misread)) or abs(misread) == abs(ends[varied]):
        raise Redraw
    words = words.knowing(unit=_WALKS[setting])

    def leg(way: int, size: int) -> str:
        return words("leg", size=size, wind=winds[way])

    def offset(axis: int, amount: int) -> str:
        return words("offset", size=abs(amount), wind=winds[2 * axis + 4 * (amount < 0)])

    def place(end: tuple[int, ...]) -> str:
        return words.listed([offset(axis, amount) for axis, amount in enumerate(end)])

    def along(axis: int) -> list[str]:
        return [leg(*one) for one in legs if one[0] % 4 == 2 * axis]

    def summed(axis: int) -> str:
        return added(words, sorted((one if ends[axis] > 0 else -one for one in axes[axis]), reverse=True))

    def balance(axis: int) -> str:
        return words("balance", axis=words(f"axis.{axis}"), sum=summed(axis), offset=offset(axis, ends[axis]))

    def refuted(end: tuple[int, ...]) -> Answer:
        axis = int(end[0] == ends[0])
        reason = words(
            "breaks",
            axis=words(f"axis.{axis}"),
            offset=offset(axis, end[axis]),
        )
        return Answer(place(end), reason, slip="direction-reversed")

    grid = [[one, -one, *[misread, -misread] * (axis == varied)] for axis, one in enumerate(ends)]
    moves = [
        words("right" if turn > 0 else "left", size=size)
        for turn, size in zip(turns, lengths[1:], strict=True)
    ]
    words = words.knowing(
        first=leg(*legs[0]), second=leg(*legs[1]), legs=words.one_by_one([leg(*one) for one in legs])
    )
    ways = [winds[one] for one in headings]
    side = "right" if turns[0] > 0 else "left"
    words = words.knowing(turning=words(f"turning.{side}", before=ways[0], after=ways[1]))
    task = Task(
        facts=(setting, legs),
        story=words.story(words(f"{setting}.story"), words("then", moves=words.in_turn(moves))),
        stem=words(f"{setting}.stem"),
        hints=(words("look"), words("first")),
        method=[words("list"), balance(0), balance(1)],
    )
    shown = in_groups(words, ((words(f"axis.{axis}").capitalize(), along(axis)) for axis in (0, 1)))
    north, east = (words("offset", size=summed(at), wind=winds[2 * at + 4 * (ends[at] < 0)]) for at in (0, 1))
    key = Answer(place(tuple(ends)), words("reason", ways=words.listed(ways), one=north, other=east), shown)
    return among(words, task, key, list(map(refuted, rng.sample(list(product(*grid))[1:], 4))))
