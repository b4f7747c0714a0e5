from itertools import product
from random import Random

import pytest
import z3

from tests.games.planning.samples import BY_ID, instance_of, instances, spoilt
from tutor.games.board import with_value
from tutor.games.game import LEVELS
from tutor.games.planning.puzzle import Clue
from tutor.logic.finite import Count


def satisfiable(puzzle, constraints, entries):
    """Without clingo: by trying everything for a row of tokens, and with Z3 for a grid."""
    domains = [[entries[at]] if at in entries else values for at, values in enumerate(puzzle.domains)]
    if all(isinstance(one, Clue) and one.cells == puzzle.constraints[0].cells for one in puzzle.constraints):
        rows = set(product(*(domains[at] for at in puzzle.constraints[0].cells)))
        return bool(rows.intersection(*(one.table.rows for one in constraints)))
    cells = sorted({at for one in constraints for at in one.cells})
    text = [f"(declare-const c{at} Int)" for at in cells]

    def has(at, value):
        return f"(= c{at} {ord(value)})"

    text += [f"(assert (or {' '.join(has(at, value) for value in domains[at])}))" for at in cells]
    for part in (part for one in constraints for part in one.parts):
        if isinstance(part, Count):
            made = " ".join(["false", *(has(*entry) for entry in part.entries)])
            text.append(f"(assert (and ((_ at-least {part.least}) {made}) ((_ at-most {part.most}) {made})))")
        else:
            rows = (f"(and {' '.join(map(has, part.cells, row))})" for row in part.rows)
            text.append(f"(assert (or {' '.join(rows)}))")
    solver = z3.SimpleSolver()
    solver.from_string("".join(text))
    return solver.check() == z3.sat


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("game", [game for game in BY_ID if game != "queens"])  # which draws its own
def test_a_clash_is_real_and_has_nothing_to_spare(game, level):
    rng, clashes = Random(0), 0
    for instance in instances(game, level):
        puzzle = instance.solver.puzzle
        for state in (spoilt(instance, rng) for _ in range(4)):
            verdict = instance.solver.judge(state)
            distance = min(
                sum(value not in ("", right) for value, right in zip(state, solution, strict=True))
                for solution in instance.solver.solutions
            )
            assert len(verdict.wrong) == distance
            assert (verdict.clash is None) == (distance == 0)
            if not (clash := verdict.clash):
                continue
            clashes += 1
            cited = [one for one in puzzle.constraints if one.words in clash.reasons]
            entries = {at: state[at] for at in (*clash.cells, *clash.grounds)}
            assert clash.cells and not any(instance.start[at] for at in clash.cells)
            assert not satisfiable(puzzle, cited, entries)
            for spare in clash.cells:
                assert satisfiable(puzzle, cited, {at: value for at, value in entries.items() if at != spare})
            for spare in cited:
                assert satisfiable(puzzle, [one for one in cited if one is not spare], entries)
    assert clashes


def test_a_repeated_number_is_shown_against_the_one_that_it_repeats():
    instance = instance_of("sudoku", 1, 0, "it")
    cell, given = next(
        (cell, given)
        for cell, given in product(range(36), repeat=2)
        if cell // 6 == given // 6 and instance.start[given] and not instance.start[cell]
    )

    clash = instance.solver.judge(with_value(instance.start, cell, instance.start[given])).clash

    assert (clash.cells, clash.grounds) == ((cell,), (given,))
    assert clash.reasons[0] == f"Ogni numero deve comparire una sola volta nella riga {cell // 6 + 1}."


@pytest.mark.parametrize(
    ("game", "piece"), [("queens", "Q"), ("minesweeper", "M"), ("number-selection", "O")]
)
def test_crosses_are_optional_and_a_misplaced_piece_is_a_wrong_answer(game, piece):
    instance = instance_of(game, 1, 0)
    [solution] = instance.solver.solutions
    pieces = tuple("" if value == "x" else value for value in solution)
    one_short = with_value(pieces, pieces.index(piece), "")
    misplaced = instance.solver.judge(with_value(one_short, solution.index("x"), piece))

    assert instance.solver.judge(pieces).solved and instance.solver.judge(solution).solved
    assert not instance.solver.judge(one_short).complete
    assert misplaced.complete and not misplaced.solved
    assert misplaced.wrong == (solution.index("x"),)


def test_every_way_to_make_the_number_is_accepted_and_no_other():
    drawn = (instance_of("make-the-number", 2, seed) for seed in range(50))
    instance = next(one for one in drawn if len(one.written.references) > 1)
    typed = str.maketrans("−×÷", "-*/")
    boards = product(
        *(cell.choices or [given] for cell, given in zip(instance.board.cells, instance.start, strict=True))
    )

    accepted = {"".join(state).translate(typed) for state in boards if instance.solver.judge(state).solved}

    assert accepted == {reference.answer[0] for reference in instance.written.references}
