"""Each puzzle is solved from its English description alone, by trying every option in the gap."""

import re
from collections import Counter
from itertools import pairwise

import pytest

from tests.blocks import blocks_of
from tests.questions.puzzles.reading import Reader, each_language, numbers_in
from tests.questions.puzzles.values.checking import assert_brief
from tests.questions.puzzles.values.sample import FEW, by_name, forms_of, key_of, made_by
from tutor.base.messages import Messages
from tutor.questions.puzzles.figures.rules import last_in_matrix, next_in_series

COUNTS = ("one", "two", "three", "four", "five", "six")
DIRECTIONS = ("up", "up-right", "right", "down-right", "down", "down-left", "left", "up-left")
PLACES = (
    "top centre",
    "top right",
    "middle right",
    "bottom right",
    "bottom centre",
    "bottom left",
    "middle left",
    "top left",
)
STROKES = {
    "horizontal line": "horizontal",
    "vertical line": "vertical",
    "rising diagonal": "rising",
    "falling diagonal": "falling",
    "circle": "ring",
    "diamond": "diamond",
}
TURNING = ("direction", "dot", "hoop")
BOARDS = [form for form in forms_of("figures") if form.name not in ("numbers", "shapes")]
each_board = pytest.mark.parametrize("form", BOARDS, ids=lambda form: form.name)


def read(text):
    found = re.match(rf"({'|'.join(COUNTS)}) (\w+) (\w+)(?: pointing ([\w-]+))?", text)
    if not found:
        return {"strokes": frozenset(STROKES[name] for name in re.split(", | and ", text))}
    shape = found[3].removesuffix("s").replace("diamond", "rhombus")
    figure = {"count": COUNTS.index(found[1]) + 1, "fill": found[2], "shape": shape}
    if found[4]:
        figure["direction"] = DIRECTIONS.index(found[4])
    for mark, place in re.findall(r"the (dot|ring) at (\w+ \w+)", text):
        figure[mark.replace("ring", "hoop")] = PLACES.index(place)
    return figure


def given(question):
    lines = [re.sub(r"^Row \d: |\.$", "", line.text) for line in question.passages[0].lines]
    return [read(text) for text in "; ".join(lines).split("; ")[:-1]]


def steps(name, values):
    return [(b - a) % 8 if name in TURNING else b - a for a, b in pairwise(values)]


def is_regular_series(name, values):
    if any(values[period:] == values[:-period] for period in (1, 2, 3)):
        return True
    if name == "count":
        return len(set(steps(name, values))) == 1
    moves = steps(name, values) if name in TURNING else None
    return bool(moves) and (moves[2:] == moves[:-2] or len(set(steps(name, moves))) == 1)


def is_regular_matrix(name, values):
    rows, columns = [values[at : at + 3] for at in (0, 3, 6)], [values[at::3] for at in range(3)]
    laws = [lambda a, b, c: a == b == c, lambda *line: len(set(line)) == len(set(values)) == 3]
    if name == "count":
        laws += [lambda a, b, c: a + b == c, lambda a, b, c: a - b == c]
    if name in ("count", "direction"):
        laws.append(lambda *line: set(steps(name, line)) == {steps(name, values)[0]})
    if name == "strokes":
        laws = [
            lambda a, b, c, op=op: getattr(a, op)(b) == c
            for op in ("union", "intersection", "difference", "symmetric_difference")
        ]
    return any(all(law(*line) for line in rows) for law in laws) or all(
        len(set(line)) == 1 for line in columns
    )


@each_board
def test_the_key_alone_completes_the_description(form):
    for question in made_by(form):
        figures = given(question)
        is_regular = is_regular_matrix if len(figures) == 8 else is_regular_series
        for option in question.options:
            whole = [*figures, read(option.text)]
            broken = [name for name in whole[0] if not is_regular(name, [figure[name] for figure in whole])]
            assert (not broken) == option.correct, (question.text, option.text)
            assert len(broken) == sum(not check.holds for check in blocks_of(option.feedback).checks)


LISTS = dict.fromkeys(("first", "second", "third", "stroke", "like", "turn"), r"[^.]+?")
FAULTS = Reader(
    "figures", "fails.*", moves=r"the \w+ would \w+|(?:il |la |l’)\w+ (?:si )?\w+", why=r"[^.]+", **LISTS
)


@each_language
def test_a_reason_points_at_something_that_is_wrong_in_the_figure(lang):
    say = Messages(lang)
    for question in (one for form in BOARDS for one in made_by(form, lang, FEW)):
        right, figures = key_of(question).picture, question.passages[0].picture.figures
        for option in (one for one in question.options if not one.correct):
            [said] = FAULTS(option.feedback.reason, lang)
            odd = [name for name, value in vars(option.picture).items() if value != getattr(right, name)]
            named = dict(zip(say("figures.the_strokes").split("|"), STROKES.values(), strict=True))
            if said.name == "fails.lost":
                *where, stays = (named[said["like"]] in one.strokes for one in figures[:3])
                assert said["where"] == say("figures.stroke.where").split("|")[where[0] + 2 * where[1]]
                lost = set(right.strokes) - set(option.picture.strokes)
                assert stays and where in [[stroke in one.strokes for one in figures[6:8]] for stroke in lost]
            elif "stroke" in said.slots:
                strokes = set(option.picture.strokes) ^ set(right.strokes)
                stroke = named[said["stroke"]]
                assert stroke in strokes
                where = [stroke in one.strokes for one in figures[6:8]]
                assert said["where"] == say("figures.stroke.where").split("|")[where[0] + 2 * where[1]]
                assert stroke in option.picture.strokes
                if "like" in said.slots:
                    like = named[said["like"]]
                    assert [like in one.strokes for one in figures[:3]] == [*where, False]
            elif "turn" in said.slots:
                moves = said.slots.get("moves", say("figures.would_move.direction"))
                [name] = (one for one in odd if say.get(f"figures.would_move.{one}") == moves)
                laps = enumerate(say("figures.laps").split("|"), 1)
                sizes = [size for size, lap in laps if said["turn"].startswith(lap)]
                [eighths] = sizes or [degrees // 45 for degrees in numbers_in(said["turn"])]
                assert (eighths == 4) != said["turn"].endswith(
                    (say("figures.clockwise"), say("figures.anticlockwise"))
                )
                sign = -1 if said["turn"].endswith(say("figures.anticlockwise")) else 1
                assert (getattr(figures[-2], name) + sign * eighths) % 8 == getattr(option.picture, name)
            elif "third" in said.slots:
                assert numbers_in(said["third"]) == [one.count for one in (*figures[6:8], option.picture)]
                assert numbers_in(said["first"]) == [one.count for one in figures[:3]] and "count" in odd
            elif said.name == "fails.still_in_row":
                assert option.picture.direction == figures[-2].direction
            elif said.name in ("fails.fewer", "fails.more"):
                assert (option.picture.count < figures[-2].count) == (said.name == "fails.fewer")
            else:
                assert said["name"] in [say(f"figures.name.{name}") for name in odd]


def test_the_description_says_what_is_drawn():
    for question in (one for form in BOARDS for one in made_by(form)):
        *drawn, gap = question.passages[0].picture.figures
        assert gap is None
        drawn += [option.picture for option in question.options]
        told = [*given(question), *(read(option.text) for option in question.options)]
        for figure, said in zip(drawn, told, strict=True):
            assert frozenset(figure.strokes) == said.pop("strokes", frozenset())
            assert {name: getattr(figure, name) for name in said} == said
            assert (figure.dot, figure.hoop) == (said.get("dot"), said.get("hoop"))


@each_board
def test_a_vote_among_the_options_does_not_find_the_key(form):
    def features(option):
        figure = read(option.text)
        return (
            [(name, name in figure["strokes"]) for name in STROKES.values()]
            if "strokes" in figure
            else list(figure.items())
        )

    hits = []
    for question in made_by(form):
        votes = Counter(feature for option in question.options for feature in features(option))
        scores = [sum(votes[feature] for feature in features(option)) for option in question.options]
        hits.append((scores[question.key] == max(scores)) / scores.count(max(scores)))
    assert 0.1 < sum(hits) / len(hits) < 0.3


def test_the_library_finds_rival_rules():
    assert next_in_series("direction", [0, 1, 3, 6, 2]) == {7}
    assert next_in_series("count", [1, 2, 3, 2, 1]) == {2}
    # A sum gives 5, and doubling the first gives 4.
    assert last_in_matrix("count", [1, 1, 2, 3, 3, 6, 2, 3]) >= {4, 5}
    # With no line in common, the rows do not say whether shared lines stay or go.
    assert last_in_matrix("strokes", [1, 2, 3, 4, 8, 12, 3, 6]) == {7, 5}


@pytest.mark.parametrize(**by_name("figures"))
def test_explanations_are_brief(form):
    assert_brief(form)


def test_a_figure_is_called_by_its_shape_only_if_it_has_one_symbol():
    named = {
        (option.picture.count == 1, said[1] is None)
        for form in BOARDS
        for question in made_by(form)
        for option in question.options
        if (said := re.match(r"You chose a (figure made of )?(circle|triangle|star)", option.feedback.reason))
    }
    assert named == {(True, True), (False, False)}
