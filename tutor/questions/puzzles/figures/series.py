"""Series of five figures, to be continued."""

from itertools import accumulate

from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.words import Words
from tutor.questions.puzzles.figures.attributes import DOMAINS, FULL_TURN, Attribute, Track, turn_of
from tutor.questions.puzzles.figures.board import Board
from tutor.questions.source import QuestionSpec

_LENGTH = 6  # with the figure to find


def cycles(spec: QuestionSpec) -> Puzzle:
    """Shape, number and fill come round again, or the number runs up or down."""
    words, rng = Words(spec, "figures"), spec.rng
    attributes: list[Attribute] = rng.sample(("shape", "count", "fill"), 3)
    periods = {1: [rng.choice((2, 3))] * 2, 2: [2, 3], 3: [2, 3, 3]}[spec.level]
    tracks = [
        _cycle(words, attribute, period) for attribute, period in zip(attributes, periods, strict=False)
    ]
    if rng.random() < 0.2:  # seldom, as it always ends on one or six
        tracks = [_counting(words) if track.attribute == "count" else track for track in tracks]
    fixed = {attribute: rng.choice(DOMAINS[attribute][:3]) for attribute in attributes[len(tracks) :]}
    return Board(words, tracks, fixed).puzzle()


def rotation(spec: QuestionSpec) -> Puzzle:
    """An arrow turns."""
    words, rng = Words(spec, "figures"), spec.rng
    if spec.level == 1:
        return Board(words, [_steady(words, "direction", (1, 2))], {"fill": rng.randrange(3)}).puzzle()
    if spec.level == 2:
        tracks = [_steady(words, "direction", (1, 2, 3)), _cycle(words, "fill", rng.choice((2, 3)))]
    else:
        tracks = [_uneven(words, "direction"), _steady(words, "dot", (1, 2)), _cycle(words, "fill", 3)]
    return Board(words, tracks, {}).puzzle()


def orbits(spec: QuestionSpec) -> Puzzle:
    """A dot and a hoop go round the edge of the square."""
    words, rng = Words(spec, "figures"), spec.rng
    fixed: dict[Attribute, int] = {"shape": rng.choice(DOMAINS["shape"]), "fill": rng.randrange(2)}
    if spec.level == 1:
        tracks = [_steady(words, "dot", (1, 2))]
    elif spec.level == 2:
        tracks = [_steady(words, "dot", (1, 2, 3)), _steady(words, "hoop", (1, 2))]
    else:
        tracks = [_uneven(words, "dot"), _steady(words, "hoop", (1, 2, 3)), _cycle(words, "shape", 3)]
    return Board(words, tracks, fixed).puzzle()


def _cycle(words: Words, attribute: Attribute, period: int) -> Track:
    lap = words.spec.rng.sample(DOMAINS[attribute], period)
    values = [lap[at % period] for at in range(_LENGTH)]
    rule = words(f"rule.cycle.{period}", subject=words(f"subject.{attribute}"))
    return Track(attribute, values, rule, f"cycle.{period}", {values[-2]: "unchanged"})


def _counting(words: Words) -> Track:
    rises = words.spec.rng.random() < 0.5
    values = sorted(DOMAINS["count"], reverse=not rises)
    slips = {values[-2]: "unchanged", values[-3]: "wrong-direction"}
    return Track("count", values, words("rule.more" if rises else "rule.fewer"), "after", slips)


def _steady(words: Words, attribute: Attribute, sizes: tuple[int, ...]) -> Track:
    return _turning(words, attribute, "steady", [words.spec.rng.choice(sizes)] * _LENGTH)


def _uneven(words: Words, attribute: Attribute) -> Track:
    rng = words.spec.rng
    if rng.random() < 0.5:
        return _turning(words, attribute, "growing", list(range(1, _LENGTH + 1)))
    return _turning(words, attribute, "by_turns", rng.sample((1, 2, 3), 2) * (_LENGTH // 2))


def _turning(words: Words, attribute: Attribute, kind: str, sizes: list[int]) -> Track:
    """The last of `sizes` leads past the key."""
    rng = words.spec.rng
    sign, start = rng.choice((1, -1)), rng.randrange(FULL_TURN)
    *values, beyond = ((start + sign * gone) % FULL_TURN for gone in accumulate(sizes, initial=0))
    before, key = values[-2:]
    slips: dict[int, str] = {}
    for value, slip in (
        (before + sign * sizes[-3], "step-repeated"),
        (before, "unchanged"),
        (before - sign * sizes[-2], "wrong-direction"),
        (beyond, "step-too-far"),
        (key + rng.choice((-1, 1)), "step-miscounted"),
    ):
        slips.setdefault(value % FULL_TURN, slip)
    way = words("clockwise" if sign > 0 else "anticlockwise")
    shown = sizes[: {"steady": 1, "by_turns": 2, "growing": 4}[kind]]
    rule = words(
        f"rule.{kind}", moves=words(f"moves.{attribute}"), way=way, turns=turn_of(words, attribute, *shown)
    )
    applied = ("points" if attribute == "direction" else "moves") + "_by" * (kind != "steady")
    return Track(attribute, values, rule, applied, slips, step=turn_of(words, attribute, sizes[-2]))
