from random import Random

import pytest

from tests.games.planning.samples import every_level, follow_hints, instance_of, instances, partly_solved
from tutor.base.messages import Messages
from tutor.games.board import with_value
from tutor.games.planning import squares
from tutor.games.planning.elimination import Eliminator
from tutor.games.planning.elimination_hints import solver_by_elimination
from tutor.games.planning.minesweeper_hints import MINE, MineFinder
from tutor.games.planning.puzzle import Puzzle, Quota
from tutor.games.planning.words import grid_words


def is_sentence(text):
    return text[0] == text[0].upper() and text.endswith(".") and "{" not in text


@every_level
def test_hints_lead_from_any_viable_state_to_a_solution(game, level):
    rng = Random(0)
    for instance in instances(game, level):
        for start in (instance.start, partly_solved(instance, rng)):
            for state, deduction in follow_hints(instance, start):
                argument, after = deduction.argument, deduction.state
                changed = tuple(at for at, value in enumerate(state) if value != after[at])

                assert changed == argument.cells != ()
                assert not any(state[at] for at in changed)
                assert any(
                    all(value in ("", right) for value, right in zip(after, solution, strict=True))
                    for solution in instance.solver.solutions
                )
                assert argument.reasons and all(map(is_sentence, (argument.conclusion, *argument.reasons)))
                assert not set(argument.cells) & set(argument.grounds)


@pytest.mark.parametrize("level", range(4))
@pytest.mark.parametrize(
    "game",
    [
        "sudoku",
        "cages",
        "code-breaking",
        "letter-equations",
        "self-reference",
        "letter-squares",
        "arrangements",
        "duel",
    ],
)
def test_a_hint_follows_from_the_rules_and_clues_that_it_names(game, level):
    instance = instance_of(game, level, 0)
    puzzle = instance.solver.puzzle
    for state, deduction in follow_hints(instance, instance.start):
        [cell], said = deduction.argument.cells, " ".join(deduction.argument.reasons).lower()
        named = [
            at
            for at, constraint in enumerate(puzzle.constraints)
            if getattr(constraint, "where", constraint.words.lower()) in said
            or ("repeating" in said and hasattr(constraint, "where"))
        ]
        for other in set(puzzle.domains[cell]) - {deduction.state[cell]}:
            assert not puzzle.solver.allows(puzzle.entries(with_value(state, cell, other)), named)


def latin_hint(rows, lang):
    say, start = Messages(lang), tuple(value.strip(".") for value in "".join(rows))
    puzzle = Puzzle((squares.numbers_to(4),) * 16, tuple(squares.latin_groups(4, say)), start)
    return solver_by_elimination(Eliminator(puzzle), grid_words(4, say)).hint(start).argument


def test_the_last_cell_of_a_line_comes_before_anything_harder():
    argument = latin_hint(["1..4", "..4.", "3.12", ".3.."], "it")

    assert argument.conclusion == "In riga 3, colonna 2 va un 4."
    assert argument.reasons == (
        "Nella riga 3 ci sono già i numeri 1, 2 e 3.",
        "Per questa casella resta solo il numero 4.",
    )
    assert (argument.cells, argument.grounds) == ((9,), (8, 10, 11))


def test_two_numbers_are_read_together_only_when_neither_helps_alone():
    quotas = [Quota("First.", MINE, (0, 1), 1, (3,)), Quota("Second.", MINE, (0, 1, 2), 2, (4,))]
    finder, words = MineFinder(3, quotas, apart=False, pairs=True), grid_words(3, Messages("en"))
    state = ("", "", "", "1", "2", "0", "0", "0", "0")

    together = finder.hint(state, words)
    alone = finder.hint(with_value(state, 0, MINE), words)

    assert together.argument.conclusion == "There is a mine in row 1, column 3."
    assert together.argument.grounds == (3, 4)
    assert alone.argument.reasons[0] == "First."
    assert alone.state[:3] == (MINE, "x", "")
