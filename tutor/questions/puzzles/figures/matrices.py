"""Matrices of three rows and three columns, whose last figure is missing."""

from itertools import product

from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.words import Words
from tutor.questions.puzzles.figures.attributes import DOMAINS, FULL_TURN, STROKES, Attribute, Track
from tutor.questions.puzzles.figures.board import Board
from tutor.questions.puzzles.figures.rules import OVERLAYS
from tutor.questions.source import QuestionSpec, Redraw

_CELLS = tuple(product(range(3), repeat=2))  # row, column


def rows_and_columns(spec: QuestionSpec) -> Puzzle:
    """One attribute belongs to the row and one to the column; at level 2 a third steps along each row."""
    words, rng = Words(spec, "figures"), spec.rng
    if spec.level == 1:
        by_row, by_column, rest = rng.sample(list[Attribute](("shape", "count", "fill")), 3)
        tracks = [_constant(words, by_row, "row"), _constant(words, by_column, "column")]
        return Board(words, tracks, {rest: rng.choice(DOMAINS[rest][:3])}).puzzle()
    one, other = rng.sample(("row", "column"), 2)
    if rng.random() < 0.5:
        tracks = [_stepping(words, "count"), _constant(words, "shape", one), _constant(words, "fill", other)]
    else:
        tracks = [_stepping(words, "direction"), _constant(words, "fill", one)]
    return Board(words, tracks, {}).puzzle()


def one_of_each(spec: QuestionSpec) -> Puzzle:
    """Every row and column holds each of three values once."""
    words, rng = Words(spec, "figures"), spec.rng
    first, second, third = rng.sample(list[Attribute](("shape", "count", "fill")), 3)
    slant = rng.choice((1, 2))
    tracks = [_latin(words, first, slant), _latin(words, second, 3 - slant)]
    if spec.level == 2:
        return Board(words, tracks, {third: rng.choice(DOMAINS[third][:3])}).puzzle()
    last = (
        _stepping(words, third)
        if third == "count"
        else _constant(words, third, rng.choice(("row", "column")))
    )
    return Board(words, [*tracks, last], {}).puzzle()


def sums(spec: QuestionSpec) -> Puzzle:
    """In each row the third number is the sum, or the difference, of the other two."""
    words, rng = Words(spec, "figures"), spec.rng
    adds = spec.level == 2 or rng.random() < 0.4
    pairs = [(a, b) for a, b in product(range(1, 6), repeat=2) if a + b in DOMAINS["count"]]
    # The key is drawn first and evenly, and the other numbers offered are as likely to be a key.
    results = range(2, 7) if adds else range(1, 6)
    key = rng.choice(results)
    last = rng.choice([(a, b) for a, b in pairs if (a + b if adds else b) == key])
    parts = [*rng.sample([pair for pair in pairs if pair != last], 2), last]
    values = [count for a, b in parts for count in ((a, b, a + b) if adds else (a + b, a, b))]
    first, second = values[6:8]
    slips = dict.fromkeys((first, second), "neighbour-copied")
    slips[abs(first - second) if adds else first + second] = "other-operation"
    name = "sum" if adds else "difference"
    tracks = [Track("count", values, words(f"rule.{name}"), name, slips, results)]
    if spec.level == 2:
        return Board(words, [*tracks, _constant(words, "shape", "row")], {"fill": rng.randrange(3)}).puzzle()
    return Board(words, [*tracks, _latin(words, "shape", 1), _latin(words, "fill", 2)], {}).puzzle()


def overlays(spec: QuestionSpec) -> Puzzle:
    """In each row the third figure is made from the lines of the other two."""
    words, rng = Words(spec, "figures"), spec.rng
    name = rng.choice(("union", "removal") if spec.level == 2 else ("either", "either", "common"))
    combine, values = OVERLAYS[name], []
    for _ in range(3):
        # Every row shows the whole rule: it has lines of each figure alone, and lines of both.
        bits = [1 << bit for bit in rng.sample(range(len(STROKES)), len(STROKES))]
        groups = bits[:3]
        groups[rng.randrange(3)] |= bits[3] * rng.randrange(2)
        first, second = groups[0] | groups[2], groups[1] | groups[2]
        values += [first, second, combine(first, second)]
    key = values[-1]
    # Each group of lines is kept or dropped on its own, so that the key is not the fullest or the usual one.
    doubtful = rng.sample([*groups, bits[4]], 3) if rng.random() < 0.5 else groups
    changes = [sum(chosen) for chosen in product(*((0, group) for group in doubtful))]
    wrong = [key ^ change for change in changes if change and key ^ change]
    if len(wrong) < len(spec.letters):
        raise Redraw
    slips = {key ^ group: "line-lost" if key & group else "line-kept" for group in groups}
    slips |= {other(first, second): "other-operation" for other in OVERLAYS.values()}
    slips |= {first: "neighbour-copied", second: "neighbour-copied"}
    return Board(
        words, [Track("strokes", values, words(f"rule.{name}"), "strokes", slips, wrong)], {}
    ).puzzle()


def _three(words: Words, attribute: Attribute) -> list[int]:
    return words.spec.rng.sample(DOMAINS[attribute][:5], 3)


def _constant(words: Words, attribute: Attribute, line: str) -> Track:
    three = _three(words, attribute)
    values = [three[row if line == "row" else column] for row, column in _CELLS]
    rule = words(f"rule.same_in_{line}", subject=words(f"subject.{attribute}"))
    return Track(attribute, values, rule, line, {three[1]: "neighbour-copied"})


def _latin(words: Words, attribute: Attribute, slant: int) -> Track:
    three = _three(words, attribute)
    values = [three[(column + slant * row) % 3] for row, column in _CELLS]
    rule = words("rule.one_of_each", each=words(f"each.{attribute}", counts=words.listed(sorted(three))))
    return Track(attribute, values, rule, "lacking", dict.fromkeys(values[6:8], "already-there"))


def _stepping(words: Words, attribute: Attribute) -> Track:
    rng = words.spec.rng
    sign = rng.choice((1, -1))
    if attribute == "count":
        step, starts = sign, rng.sample(range(1, 5) if sign > 0 else range(3, 7), 3)
        rule = words("rule.more_in_row" if sign > 0 else "rule.fewer_in_row")
    else:
        step, starts = sign * rng.randint(1, 2), rng.sample(range(FULL_TURN), 3)
        way = words("clockwise" if sign > 0 else "anticlockwise")
        rule = words("rule.turns_in_row", degrees=45 * abs(step), way=way)
    values = [(starts[row] + step * column) % FULL_TURN for row, column in _CELLS]
    slips = {
        (values[-1] + step) % FULL_TURN: "step-too-far",
        values[-2]: "unchanged",
        values[-3]: "wrong-direction",
    }
    return Track(attribute, values, rule, "after" if attribute == "count" else "points", slips)
