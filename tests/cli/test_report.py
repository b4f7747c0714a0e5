import csv
import json
import os
import subprocess
import sys
from datetime import timedelta

import pytest
from click.testing import CliRunner

from tests.programs import require_programs
from tests.reports.classroom.answers import answer, enrol, question_with, score
from tests.store.samples import KEY, NOON, new_student, record
from tutor.cli.main import main
from tutor.store.store import open_store


def test_the_table_lines_up(data_dir):
    store = open_store(data_dir)
    giulia = new_student(store, "Giulia {Bianchi}")
    record(store, giulia, [KEY])
    record(store, giulia, [0, 1, KEY])
    new_student(store, "李明")

    assert CliRunner().invoke(main, ["report", "--lang", "it"]).stdout.splitlines() == [
        "Nome              Domande  Giuste al primo tentativo  Tentativi sbagliati",
        "Giulia {Bianchi}        2                    1 (50%)                    2",
        "李明                    0                          -                    0",
    ]


def test_with_nobody_a_person_is_told_so_and_a_script_gets_nothing():
    assert "Nobody has practised" in CliRunner().invoke(main, ["report"]).stderr
    done = CliRunner().invoke(main, ["report", "--json"])
    assert (done.exit_code, done.output) == (0, "")


def report(*arguments):
    return CliRunner().invoke(main, ["report", *map(str, arguments)])


def test_filters_narrow_the_lines_and_the_class_tells_namesakes_apart(data_dir):
    store = open_store(data_dir)
    [first, _], [second] = enrol(store, "Ada", "Idle"), enrol(store, "Ada", class_name="5B")
    answer(store, first, [0, KEY], when=NOON - timedelta(days=9))
    answer(store, first, [KEY], mode="redo")
    answer(store, second, [0])

    def lines(*arguments):
        fields = ("student", "class", "questions", "first_try", "failed_attempts")
        return [
            tuple(map(json.loads(line).get, fields))
            for line in report("--json", *arguments).stdout.splitlines()
        ]

    assert lines("--class", "5 a") == [("Ada", "5A", 2, 1, 1), ("Idle", "5A", 0, 0, 0)]
    assert lines("--student", first.id, "--from", "2026-03-01") == [("Ada", "5A", 1, 1, 0)]
    assert lines("--student", first.id, "--to", "28/2/2026") == [("Ada", "5A", 1, 0, 1)]
    assert lines("--student", "ada", "--class", "5B") == [("Ada", "5B", 1, 0, 1)]
    assert report("--student", "Ada").exit_code == 2


@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        (["--class", "9Z"], "The classes are: 5A"),
        (["--student", "Gone"], "archived"),
        (["--from", "31/2"], "not a date"),
        (["--json", "--csv", "out.csv"], "only one"),
        (["--csv", "no/such/out.csv"], "Cannot write"),
    ],
)
def test_a_wrong_call_is_explained(data_dir, monkeypatch, arguments, told):
    store = open_store(data_dir)
    enrol(store, "Ada")
    enrol(store, "Gone", archived=True)
    monkeypatch.chdir(data_dir)

    done = report(*arguments)

    assert (done.exit_code, done.stdout) == (2, "")
    assert told in done.stderr


def test_the_csv_suits_italian_excel_and_holds_no_formula(data_dir, tmp_path):
    store = open_store(data_dir)
    [niccolo] = enrol(store, 'Niccolò; "Nico"')
    score(store, niccolo, 2, 3, question=question_with("converse", "inverse"))
    enrol(store, "=1+1", "+39", "-2", "@A1", "\tTab", "x,=2", class_name="=5B")

    assert report("--csv", tmp_path / "out.csv").exit_code == 0

    data = (tmp_path / "out.csv").read_bytes()
    assert data.startswith(b"\xef\xbb\xbfstudent;student_id;class;questions;first_try;failed_attempts;")
    rows = {
        row["student"]: row for row in csv.DictReader(data.decode("utf-8-sig").split("\r\n"), delimiter=";")
    }
    own = rows.pop(niccolo.name)
    fields = (
        "questions",
        "first_try",
        "syllogisms_percent",
        "syllogisms_three_option_questions",
        "sets_percent",
    )
    assert [own[field] for field in fields] == ["3", "2", "66,7", "3", ""]
    assert set(rows) == {"'=1+1", "'+39", "'-2", "'@A1", "'\tTab", "x,'=2"}
    assert {row["class"] for row in rows.values()} == {"'=5B"}


def test_pdfs_are_printed_with_no_display_and_names_stay_text(data_dir, tmp_path):
    store = open_store(data_dir)
    marked, *others = enrol(store, "<b>Niccolò</b> &amp;", *(f"Student {at:02}" for at in range(45)))
    score(store, marked, 6, 10, question=question_with("converse", "inverse"))
    unset = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")

    def pages(*arguments):
        path = tmp_path / f"{len(arguments)}.pdf"
        command = [sys.executable, "-m", "tutor", "report", "--pdf", path, *arguments]
        environment = {name: value for name, value in os.environ.items() if name not in unset}
        subprocess.run(command, env=environment, check=True, timeout=60)
        assert b"Inter" in path.read_bytes()
        require_programs("pdftotext")
        text = subprocess.check_output(["pdftotext", "-layout", path, "-"], encoding="utf-8")
        return [" ".join(page.split()) for page in text.split("\f")[:-1]]

    first, second, *_ = pages()
    [own] = pages("--student", marked.id)

    assert all(student.name in first + second for student in (marked, *others))
    assert "Student Questions Overall Syllogisms" in second
    for text in (first, own):
        assert marked.name in text and "60%*" in text and "* Includes questions with three options" in text
    assert "Student 00" not in own
