"""Reads each table of cases back from its words, and has Z3 judge its rows."""

import json

import pytest
from click.testing import CliRunner

from tests.blocks import blocks_of
from tests.judging import satisfiable
from tests.questions.sample import questions, six_hundred
from tutor.base.messages import Messages
from tutor.cli.main import main
from tutor.explain.exercise_json import exercise_from_json
from tutor.explain.spelling import Speller
from tutor.logic.formula import And, Atom, Not, atoms
from tutor.model.selection import Presentation, Selection
from tutor.questions.library import library_in, load_library
from tutor.questions.stream import question_stream
from tutor.wording.grammar import grammar_for
from tutor.wording.lexicon import TRUTHFUL

TRUE_CELLS = ("true", "truth-teller", "sincero", "sincera", "vero")
EITHER = ("either", "non conta")


def rows_of(question):
    """Each row of each table, with the literals that its cells state, and the premises."""
    exercise = exercise_from_json(question.exercise)
    grammar = grammar_for(question.lang, load_library().lexicon.verbs)
    speller = Speller(exercise.cast, grammar, Messages(question.lang), exercise.claims)
    for table in filter(None, (blocks_of(option.feedback).cases for option in question.options)):
        meanings = {
            **{
                speller.sentence(atom)[:-1]: atom
                for atom in atoms(*exercise.formulas)
                if "x" not in atom.terms
            },
            **{person.name: Atom(TRUTHFUL, (thing,)) for thing, person in exercise.cast.people.items()},
        }
        for row in table.rows:
            cells = zip(map(meanings.get, table.columns), row.cells, strict=True)
            stated = [atom if cell in TRUE_CELLS else Not(atom) for atom, cell in cells if cell not in EITHER]
            yield row, stated, exercise.given


def assert_rows_are_true(sample):
    """Gives the number of rows that were kept."""
    kept = 0
    for question in sample:
        for row, stated, given in rows_of(question) if question.exercise else ():
            kept += row.possible
            if not row.possible:
                assert not satisfiable(*stated, *given), (question.text, row)
            elif given:
                assert not satisfiable(*stated, Not(And((*given, *given)))), (question.text, row)
    return kept


@pytest.mark.parametrize("options", [5, 3])
def test_a_case_that_is_left_is_true_of_every_premise(options):
    sample = questions(
        "en", topic="truth-tellers", count=120, seed=options, presentation=Presentation(options)
    )
    assert assert_rows_are_true(sample) > 100


def test_so_it_is_in_every_topic():
    assert assert_rows_are_true(six_hundred()) > 80


def test_only_one_person_broke_the_vase():
    assert assert_rows_are_true(questions("it", template="broken-vase", count=10, seed=4242)) == 10


def test_a_spare_premise_that_no_table_can_hold_leaves_only_the_cases_against(tmp_path, data_dir):
    story = {
        "format": 1,
        "id": "spare",
        "topic": "truth-tellers",
        "level": 1,
        "ask": "follows",
        "slots": {"a": "person", "b": "person", "A": "role", "B": "trait"},
        "premises": [
            {"formula": "Truthful(a) <-> not Truthful(a) and not Truthful(b)", "phrasing": "says"},
            {"formula": "forall x (A(x) -> B(x))", "bait": True},
        ],
        "options": ["Truthful(b)", "Truthful(a)", "not Truthful(b)", "B(a)", "A(b)"],
    }
    (tmp_path / "spare.json").write_text(json.dumps(story))
    added = CliRunner().invoke(main, ["templates", "add", str(tmp_path / "spare.json")])
    assert added.exit_code == 0, added.output

    [question] = question_stream(library_in(data_dir), Selection(template="spare", count=1, seed=1), "en")

    table = blocks_of(question.options[question.key].feedback).cases
    assert table.rows and "would be false" in table.caption
    assert assert_rows_are_true([question]) == 0
