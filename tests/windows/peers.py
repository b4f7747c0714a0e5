"""Windows and Linux side by side. `.ci/windows` runs these, once it has set Wine up."""

import pytest

from tests.classroom.school import ANNA, LUCA, PASSWORD
from tests.cli.running import marks, right, seeded, tutor
from tests.windows.wine import json_lines, on_z, windows
from tutor.questions.topics import TOPICS

TUTOR = ("python", "-m", "tutor")


@pytest.mark.parametrize(
    "arguments",
    [
        ("generate", "--count", str(5 * len(TOPICS)), "--lang", "it"),
        ("games", "generate", "--count", "1", "--level", "1", "--lang", "en"),
    ],
    ids=["questions", "games"],
)
def test_a_seed_gives_the_same_on_both(arguments, tmp_path):
    arguments = (*arguments, "--seed", "7", "--json")
    here = tutor(*arguments).stdout

    assert windows(*TUTOR, *arguments, TUTOR_DATA_DIR=on_z(tmp_path)) == here and len(json_lines(here)) > 10


def test_one_class_has_computers_of_both(school, tmp_path):
    folders = {"TUTOR_DATA_DIR": tmp_path / "Niccolò", **school.place.variables}
    place = {name: one if name.endswith("URL") else on_z(one) for name, one in folders.items()}
    school.practise(LUCA, 2)
    arguments, [question] = seeded(1)
    quiz = (*TUTOR, *arguments[:2], ANNA, *arguments[3:])

    assert (
        marks(windows(*quiz, typed=f"{right(question)}\n", TUTOR_STUDENT_CODE=school.codes[ANNA], **place))
        == "✓"
    )

    report = json_lines(windows(*TUTOR, "report", "--json", TUTOR_TEACHER_PASSWORD=PASSWORD, **place))
    assert {one["student"]: one["questions"] for one in report} == school.questions() == {ANNA: 1, LUCA: 2}
