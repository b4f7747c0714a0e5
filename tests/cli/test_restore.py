"""Results, templates and presets come back after they are deleted, emptied or damaged."""

import shutil
from pathlib import Path

import pytest

from tests.cli.running import report, right, seeded, tutor
from tutor.store.store import open_store

TEMPLATES = next((Path(__file__).parents[1] / "store" / "formats").glob("templates*.json"))


def practise(seed):
    arguments, [question] = seeded(1, seed)
    return tutor(*arguments, typed=f"{right(question)}\n".encode())


def replace_with_new(path):
    shutil.copy(open_store(path.parent.with_name("new")).database.path, path)


@pytest.mark.parametrize("lose", [Path.unlink, lambda path: path.write_bytes(b""), replace_with_new])
def test_lost_results_are_noticed_and_come_back_to_the_last_answer(data_dir, lose):
    practise(3)
    practise(4)
    lose(data_dir / "tutor.db")

    refusal = practise(5)

    assert refusal.returncode == 2
    assert "deleted or emptied" in refusal.stderr and "tutor restore" in refusal.stderr
    assert tutor("restore").returncode == 0
    assert [one["questions"] for one in report()] == [2]


def test_sound_results_are_never_turned_back(data_dir):
    assert (tutor("restore").returncode, data_dir.exists()) == (2, False)
    practise(3)
    assert tutor("restore").returncode == 2


def test_closing_without_new_work_adds_no_backup(data_dir):
    practise(3)
    before = sorted(data_dir.glob("backups/*"))
    report()
    assert sorted(data_dir.glob("backups/*")) == before


def test_templates_and_presets_come_back_too(data_dir):
    practise(3)
    templates, exams = Path(shutil.copy(TEMPLATES, data_dir / "templates.json")), data_dir / "exams.json"
    exams.write_text('{"format": 1, "presets": []}')
    report()
    whole = (templates.read_bytes(), exams.read_bytes())
    templates.write_bytes(cut := whole[0][:100])
    exams.unlink()
    report()  # which must not back up the damage

    done = tutor("restore", "--lang", "en")

    assert (done.returncode, (templates.read_bytes(), exams.read_bytes())) == (0, whole)
    [aside] = data_dir.glob("templates.json-damaged-*")
    assert (aside.read_bytes(), aside.name in done.stderr) == (cut, True)
