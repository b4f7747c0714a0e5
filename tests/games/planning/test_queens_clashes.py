from random import Random

import pytest

from tests.games.planning.samples import instance_of, instances, spoilt
from tutor.games.board import with_value
from tutor.games.game import LEVELS


def attacks(board, first, second):
    (row, column), (other_row, other_column) = board.place(first), board.place(second)
    down, across, zone = abs(row - other_row), abs(column - other_column), board.cells[first].label
    return down == across or 0 in (down, across) or (zone and zone == board.cells[second].label)


def units(board):
    cells = range(len(board.cells))
    keys = (lambda at: board.place(at)[0], lambda at: board.place(at)[1], lambda at: board.cells[at].label)
    return [{at for at in cells if key(at) == key(one)} for key in keys for one in cells if key(one)]


@pytest.mark.parametrize("level", LEVELS)
def test_each_sketch_proves_its_dead_end_from_the_entries_that_it_blames(level):
    rng, kinds = Random(0), set()
    for instance in instances("queens", level):
        board, start, lines = instance.board, instance.start, units(instance.board)
        singles = [
            with_value(start, at, value) for at, given in enumerate(start) if not given for value in "Qx"
        ]
        for state in (*singles, *(spoilt(instance, rng) for _ in range(20))):
            if not (clash := instance.solver.judge(state).clash):
                continue
            sketch, marked = clash.sketch, {*clash.cells, *clash.grounds}
            assert clash.cells and all(state[at] != start[at] for at in clash.cells)
            assert all(attacks(board, *line) for line in sketch.lines)
            kinds.add(is_a_pair := clash.conclusion.startswith("There are two queens"))
            if is_a_pair:
                assert [state[at] for at in marked] == ["Q", "Q"] and {*sketch.lines[0]} == marked
                continue
            crossed = {at for at in clash.grounds if at in sketch.values and at not in sketch.order}
            assert crossed <= {end for _, end in (*sketch.lines, *sketch.dashed)}
            assert all(
                board.cells[start].label == board.cells[end].label != "" for start, end in sketch.dashed
            )
            assert bool(sketch.dashed) == ("dashed" in clash.reasons[-1])
            known = {at: state[at] for at in range(len(state)) if start[at] or at in clash.cells}

            def free(unit, known=known, board=board):
                queens = [at for at, value in known.items() if value == "Q"]
                return {
                    at
                    for at in unit
                    if at not in known and not any(attacks(board, at, one) for one in queens)
                }

            for number in sorted(set(sketch.order.values())):
                cells = [at for at, its in sketch.order.items() if its == number]
                waiting = [unit for unit in lines if all(known.get(at) != "Q" for at in unit)]
                if sketch.values[cells[0]] == "Q":
                    assert any(free(unit) <= set(cells) <= unit for unit in waiting)
                else:
                    assert any(
                        all(attacks(board, at, one) for at in cells for one in free(unit)) for unit in waiting
                    )
                known.update({at: sketch.values[at] for at in cells})
            assert any(
                set(clash.grounds) <= unit <= marked
                and not free(unit)
                and all(known.get(at) != "Q" for at in unit)
                for unit in lines
            )
    assert kinds == {True, False}


def test_two_queens_on_a_diagonal_are_named_and_joined():
    instance = instance_of("queens", 1, 0, "it")
    first = next(at for at in range(19) if at % 5 < 4 and not instance.start[at] + instance.start[at + 6])

    clash = instance.solver.judge(with_value(with_value(instance.start, first, "Q"), first + 6, "Q")).clash

    assert clash.conclusion.startswith("Ci sono due regine sulla stessa diagonale.")
    assert clash.sketch.lines == (clash.cells,) == ((first, first + 6),)
