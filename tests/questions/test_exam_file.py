"""exams.json is typed by hand, so each slip is named, in the reader's language."""

import json

import pytest

from tutor.base.messages import Messages
from tutor.model.exam import ExamKind
from tutor.questions.mock_exam import read_exam_file


def read(folder, weight=1, **changes):
    preset = {"name": "Prova", "questions": 10, "minutes": 20, **changes}
    data = {"format": 1, "presets": [preset], "mix": {"negation": weight}}
    (folder / "exams.json").write_text(json.dumps(data))
    return read_exam_file(folder)


def test_stray_spaces_and_quoted_numbers_change_nothing(tmp_path):
    assert read(tmp_path, "1.0", name=" Prova ", questions="10", minutes=20.0) == read(tmp_path)


def test_a_file_of_the_first_release_keeps_its_mix_and_the_usual_scoring(tmp_path):
    exams, problem = read(tmp_path)
    assert (exams.choices, problem) == ((ExamKind("Prova", 10, 20, (("negation", 1),)),), None)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"name": " "}, "presets[0].name: non può essere vuoto"),
        ({"name": "Prova\x00"}, "presets[0]: il nome contiene un carattere che non si può mostrare"),
        ({"minutes": 0}, "presets[0].minutes: il minimo è 1"),
        ({"minutes": "20 min"}, "presets[0].minutes: era atteso un numero intero"),
        ({"questions": 7.5}, "presets[0].questions: era atteso un numero intero"),
        ({"durata": 20}, "presets[0].durata: questo campo non esiste; controlla come è scritto"),
        ({"weight": "1,5"}, "mix.negation: era atteso un numero, con il punto per i decimali"),
        ({"wrong": 0.25}, "presets[0].wrong: il massimo è 0"),
        ({"weight": 2000}, "mix.negation: il massimo è 1000"),
    ],
)
def test_a_slip_is_named_in_italian(tmp_path, changes, message):
    exams, problem = read(tmp_path, **changes)
    assert problem.text(Messages("it")).endswith(message) and exams.presets[0].name.startswith("TOLC")
