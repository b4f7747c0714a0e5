"""Each simulator against its rules, on chosen cases and as properties."""

import json
import re
from collections import Counter
from itertools import islice, pairwise
from random import Random
from string import ascii_uppercase

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tutor.base.messages import Messages
from tutor.games.execution import GAMES, pooling
from tutor.games.execution.cipher import Operation
from tutor.games.execution.lights import THREE_STATES, Lights
from tutor.games.execution.new_operator import FORMULAS, Definition, operations
from tutor.games.execution.path import Field
from tutor.games.execution.reversi import BLACK, OTHER, WHITE, Reversi
from tutor.games.execution.rewriting import Substitution, rewrites
from tutor.games.execution.squares import DIAGONAL, DIRECTIONS, STRAIGHT
from tutor.games.execution.synthesis import Recipe, uses
from tutor.games.execution.tiles import slide, slide_lane
from tutor.games.game import LEVELS

EN, IT = Messages("en"), Messages("it")
BY_ID = {game.id: game for game in GAMES}
quick = settings(derandomize=True, max_examples=60, deadline=None, database=None)


def grid(text):
    return tuple(value.strip(".") for value in text.replace("/", " ").split())


def boards(values, size):
    return st.lists(st.sampled_from(values), min_size=size**2, max_size=size**2).map(tuple)


@pytest.mark.parametrize("colour", [BLACK, WHITE])
@pytest.mark.parametrize("direction", DIRECTIONS)
def test_reversi_turns_a_closed_line_of_any_length_from_any_square(direction, colour):
    """Cells are laid by their numbers, so a line that runs off an edge comes back on the other side."""
    game, (down, across), cases = Reversi(6), DIRECTIONS[direction], Counter()
    for cell in range(36):
        for length in range(1, 5):
            *run, end = (cell + at * (6 * down + across) for at in range(1, length + 2))
            if not 0 <= end < 36:
                continue
            laid = dict.fromkeys(run, OTHER[colour])
            straight = 0 <= cell % 6 + across * (length + 1) < 6
            for closing in (colour, OTHER[colour], "", "#"):
                state = tuple((laid | {end: closing}).get(one, "") for one in range(36))
                turns = straight and closing == colour
                assert game.turned(state, cell, colour) == (run if turns else [])
                cases[turns] += 1
    assert cases[True] >= 30


def test_reversi_turns_all_eight_lines_at_once_and_no_diagonal_at_level_0():
    state = grid("X X X X X / X O O O X / X O . O X / X O O O X / X X X X X")

    assert set(Reversi(5).play(state, 12, BLACK)) == {BLACK}
    assert Reversi(5, diagonals=False).play(state, 12, BLACK).count(WHITE) == len(DIAGONAL)


def test_reversi_has_no_chain_reaction_and_stops_at_the_first_disc_of_its_own():
    before = grid(". O X O X / . O . . . / . X . . . / . . . . . / . . . . .")

    assert Reversi(5).play(before, 0, BLACK) == ("X", "X", *before[2:])


def test_in_reversi_a_player_with_no_move_passes_and_with_none_for_either_it_ends():
    game, state = Reversi(4), grid("X O . . / . . . . / . . . . / X O . .")
    after = game.play(state, 2, BLACK)

    assert (game.moves(after, WHITE), game.to_move(after, BLACK)) == ([], BLACK)
    assert game.to_move(game.play(after, 14, BLACK), BLACK) is None


def turned_by_pattern(state, size, cell, colour):
    for down, across in DIRECTIONS.values():
        squares = [(cell // size + down * at, cell % size + across * at) for at in range(1, size)]
        line = [
            row * size + column for row, column in squares if 0 <= min(row, column) <= max(row, column) < size
        ]
        if found := re.match(f"{OTHER[colour]}+(?={colour})", "".join(state[one] or "." for one in line)):
            yield from line[: found.end()]


@quick
@given(boards(["", "X", "O", "X", "O", "#"], 6), st.integers(0, 35), st.sampled_from([BLACK, WHITE]))
def test_reversi_agrees_with_a_pattern_match(state, cell, colour):
    assert sorted(Reversi(6).turned(state, cell, colour)) == sorted(turned_by_pattern(state, 6, cell, colour))


def test_a_reversi_instance_passes_exactly_when_a_player_cannot_move():
    passes = 0
    for seed in range(12):
        instance = BY_ID["reversi"].instance(2 + seed % 2, seed, EN)
        for before, step in pairwise(instance.steps):
            last, mover = before.state[before.focus[0]], step.state[step.focus[0]]
            empty = [cell for cell, value in enumerate(before.state) if not value]
            can = any(list(turned_by_pattern(before.state, 6, cell, OTHER[last])) for cell in empty)
            assert (mover == last) == (not can) == ("passes" in step.rule)
            passes += not can
    assert passes >= 3


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("2 2 2 2", "4 4 . ."),
        ("2 2 2 .", "4 2 . ."),
        ("2 . 2 4", "4 4 . ."),
        ("4 2 2 .", "4 4 . ."),
        ("2 4 2 4", "2 4 2 4"),
        ("2 # . 2", "2 # 2 ."),
        (". 8 # #", "8 . # #"),
    ],
)
def test_tiles_join_once_from_the_front_and_stop_at_a_wall(before, after):
    assert tuple(slide_lane(grid(before))) == grid(after)


@quick
@given(boards(["", "", "2", "2", "4", "8", "#"], 4))
def test_sliding_keeps_the_sum_and_is_the_same_in_every_direction(state):
    def turned(one):
        return tuple(one[(3 - cell % 4) * 4 + cell // 4] for cell in range(16))

    def total(one):
        return sum(int(value) for value in one if value.isdigit())

    for way, clockwise in pairwise(["left", "up", "right", "down", "left"]):
        assert turned(slide(state, 4, way)) == slide(turned(state), 4, clockwise)
        assert total(slide(state, 4, way)) == total(state)


def test_a_corner_light_reaches_across_the_edges_only_where_they_touch():
    dark = ("",) * 16

    assert Lights(4).press(dark, 3) == grid(". . 1 1 / . . . 1 / . . . . / . . . .")
    assert Lights(4, wraps=True).press(dark, 3) == grid("1 . 1 1 / . . . 1 / . . . . / . . . 1")


@quick
@given(boards(THREE_STATES, 5), st.integers(0, 24), st.integers(0, 24))
def test_presses_commute_and_three_undo_themselves(state, first, second):
    press = Lights(5, wraps=True, cycle=THREE_STATES).press

    assert press(press(state, first), second) == press(press(state, second), first)
    assert press(press(press(state, first), first), first) == state != press(state, first)


def test_the_robot_obeys_edges_walls_and_stars():
    assert Field(4).walk(5, "left", 3) == (4, ["edge"])
    assert Field(4, walls=(7,)).walk(4, "right", 3) == (6, ["walls"])
    assert Field(4, wraps=True).walk(5, "up", 3) == (9, ["wrap"])
    assert Field(4, walls=(13,), wraps=True).walk(5, "up", 3) == (1, ["walls"])
    assert Field(4, stars=(6, 12)).walk(4, "right", 2) == (12, ["stars"])
    assert Field(4, stars=(6, 12)).walk(4, "right", 3) == (7, [])


@quick
@given(
    st.sets(st.integers(1, 24), max_size=9), st.sampled_from(list(STRAIGHT)), st.integers(1, 6), st.booleans()
)
def test_a_command_is_its_single_steps_and_never_ends_in_a_wall(walls, direction, count, wraps):
    field, cell = Field(5, tuple(walls), wraps=wraps), 0
    for _ in range(count):
        cell, _ = field.walk(cell, direction, 1)

    assert field.walk(0, direction, count)[0] == cell not in walls


@quick
@given(st.text("ABC", max_size=9))
def test_rewriting_swaps_sort_a_string(text):
    swaps = [Substitution(old, old[::-1]) for old in ("BA", "CA", "CB")]

    assert [text, *(one.after for one in rewrites(text, swaps))][-1] == "".join(sorted(text))


def test_rewriting_takes_the_first_rule_leftmost_and_respects_the_ends():
    rules = [Substitution("BC", "A", "end"), Substitution("AB", ""), Substitution("CA", "B", "start")]

    assert [one.after for one in rewrites("CABABCBC", rules)] == ["CABABCA", "CABCA", "CCA"]
    assert [one.after for one in rewrites("CACA", rules)] == ["BCA"]


NUMBERS = {
    word: number for number, word in enumerate(["one", "two", "three", "four", "five", "six", "seven"], 1)
}
BLOCK = r"[\[{(][A-C][\]})]"


def blocks_in(text):
    found = re.findall(rf"({'|'.join(NUMBERS)}) ?({BLOCK})", text, re.IGNORECASE)
    return tuple(block for word, block in found for _ in range(NUMBERS[word.lower()]))


def test_synthesis_reproduces_the_published_items(shared_data):
    items = map(json.loads, (shared_data / "logicgame-dev-en.jsonl").read_text("utf-8").splitlines())
    items = [item for item in items if item["category"] == "字符串合成"]
    for item in items:
        rules, question = item["contexts"][0].split("Question:")
        kinds, *methods = re.split(r"\b\d\. ", rules)
        recipes = [
            Recipe(*map(blocks_in, method.split(" can ", 1))) for method in methods if blocks_in(method)
        ]
        made = list(islice(uses(Counter(blocks_in(question.split("\n")[0])), recipes), 50))

        assert [str(made[-1].stock[one]) for one in re.findall(BLOCK, kinds)] == item["reference"]["answer"]
        if item["level"]:  # at level 0 the process repeats the answer
            published = [step.replace(" ", "") for step in item["reference"]["process"]]
            assert [str(recipes[use.recipe]).replace(" ", "") for use in made] == published
    assert len(items) == 4


@quick
@given(st.integers(0, 9), st.integers(0, 9), st.booleans())
def test_synthesis_keeps_weight_and_ends_only_when_nothing_fits(a, b, in_turn):
    recipes = [Recipe(("A", "B"), ("C",)), Recipe(("C", "C"), ("D",)), Recipe(("A", "A"), ("C",))]
    stock = Counter(A=a, B=b)
    end = [stock, *(use.stock for use in uses(stock, recipes, in_turn=in_turn))][-1]

    assert end["A"] + end["B"] + 2 * end["C"] + 4 * end["D"] == a + b
    assert end["A"] < 2 and end["C"] < 2 and not (end["A"] and end["B"])


@pytest.mark.parametrize("formula", FORMULAS)
def test_each_formula_computes_what_it_says(formula):
    for a, b in ((2, 7), (9, 4), (5, 5)):
        assert FORMULAS[formula](a, b) == eval(formula.replace("×", "*").replace("−", "-"), {"a": a, "b": b})


def test_brackets_come_first_then_at_signs_then_the_left():
    definitions = {"#": Definition("2 × a + b", "greater", "a × b − a"), "@": Definition("3 × a − b")}
    made = operations([1, 2, 3, 4, 2], "#@##", 3, definitions)

    assert [(one.a, one.sign, one.b, one.value) for one in made] == [
        (4, "#", 2, 10),
        (2, "@", 3, 3),
        (1, "#", 3, 2),
        (2, "#", 10, 18),
    ]


@pytest.mark.parametrize(
    ("operation", "result"),
    [
        (Operation("forward", (2,)), "BGDTC"),
        (Operation("alternate", (1, -5)), "AZCMB"),
        (Operation("mirror"), "AVYIZ"),
        (Operation("reverse"), "ARBEZ"),
        (Operation("rotate"), "EBRAZ"),
        (Operation("pairs"), "EZRBA"),
    ],
)
def test_each_cipher(operation, result):
    assert operation.applied("ZEBRA") == result


@quick
@given(
    st.text(ascii_uppercase, min_size=1, max_size=8), st.lists(st.integers(-30, 30), min_size=1, max_size=3)
)
def test_every_cipher_can_be_undone(word, key):
    assert (
        Operation("key", tuple(-one for one in key)).applied(Operation("key", tuple(key)).applied(word))
        == word
    )
    for name in ("mirror", "reverse", "pairs"):
        assert Operation(name).applied(Operation(name).applied(word)) == word


@pytest.mark.parametrize("game", GAMES, ids=BY_ID)
def test_levels_differ_in_rules_and_steps_and_every_state_can_be_entered(game):
    for seed in range(6):
        instances = [game.instance(level, seed, EN) for level in LEVELS]
        assert len({one.rules for one in instances}) == len(LEVELS)
        assert all(len(easy.steps) < len(hard.steps) for easy, hard in pairwise(instances))
        for level, instance in enumerate(instances):
            states, board = [step.state for step in instance.steps], instance.board
            assert states == [step.state for step in game.instance(level, seed, IT).steps]
            assert len(instance.written.references[0].process) == len(states)
            for state in states if board.layout != "numbers" else ():
                for cell, value, first in zip(board.cells, state, instance.start, strict=True):
                    assert value in (("", *cell.choices) if cell.choices else (first,))


@pytest.mark.parametrize(("level", "example"), [*enumerate(["3152=5", "3152=1", "3152=4", "315246789=4"])])
def test_the_example_of_a_window_follows_its_levels_rule(level, example):
    assert f'"{example}"' in pooling.generate(level, Random(1), Messages("it")).written.output
