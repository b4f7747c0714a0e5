import csv
import io
import json

import pytest
from click.testing import CliRunner

from tests.app.experiment.lab import record_run
from tutor.app.experiment.questionnaire import Opinion
from tutor.app.experiment.raw_data import as_csv
from tutor.app.experiment.results import Results, Run
from tutor.app.experiment.results_text import sections, turnout_text
from tutor.app.teacher import experiments
from tutor.base.messages import Messages
from tutor.cli.experiment import command


def report(*arguments):
    return CliRunner().invoke(command, ["report", *map(str, arguments)])


def rows_of(data, delimiter=";"):
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig")), delimiter=delimiter))


@pytest.fixture
def runs(teacher, plan):
    for group, missed in (("extended", 0), ("extended", 1), ("extended", 2), ("minimal", 8), ("minimal", 8)):
        record_run(teacher.store, plan, group, missed, questionnaire=Opinion(2, 4, "Più; facile").as_fact)
    record_run(teacher.store, plan, "minimal", 11, answered=11, questionnaire=Opinion(5, 1).as_fact)


@pytest.mark.usefixtures("runs")
def test_the_report_in_its_three_forms(tmp_path):
    record = json.loads(report("--json").stdout)
    assert record["first_try"]["extended"] == {"n": 3, "mean": 11, "standard_deviation": 1, "maximum": 12}
    assert (record["failed_attempts"]["difference"], record["unfinished"]) == (
        -7,
        {"extended": 0, "minimal": 1},
    )
    assert record["difficulty"]["minimal"] == {"1": 0, "2": 2, "3": 0, "4": 0, "5": 0}

    text = report("--lang", "it").stdout
    for expected in ("Prove concluse: 5", "da 4,52 a 9,48", "da −9,48 a −4,52", "meno tentativi sbagliati"):
        assert expected in text

    assert report("--csv", tmp_path / "e.csv").exit_code == 0
    data = (tmp_path / "e.csv").read_bytes()
    header, *rows = rows_of(data)
    columns = dict(zip(header, zip(*rows, strict=True), strict=True))
    assert data.startswith(b"\xef\xbb\xbfformat;")
    assert (len(rows), columns["finished"].count("0"), columns["first_try"].count("1")) == (71, 11, 41)
    assert (set(columns["seconds"]), set(columns["comment"])) == ({"1,250", "2,500"}, {"Più; facile", ""})


def test_the_command_refuses_what_it_cannot_or_may_not_do(teacher, tmp_path):
    assert report().exception.key == "experiment.none_made"
    experiments.start(teacher.area, tickets=False)
    assert "Nobody has taken part yet" in report().stdout
    assert report("--id", "z").exception.key == "experiment.no_such"
    assert report("--json", "--csv", tmp_path / "e.csv").exception.key == "experiment.json_or_csv"
    teacher.services.teacher.change(None, "segreto", "en")
    assert report("--json").exception.key == "teacher.password_needed"


def test_the_conclusion_follows_the_data(teacher, plan):
    def after(*added):
        for group, missed in added:
            record_run(teacher.store, plan, group, missed)
        return next(sections(experiments.results(teacher.area, plan), Messages("en"))).conclusion[-1]

    assert "at least 2" in after(("extended", 1))
    assert "same result" in after(("extended", 1), ("minimal", 2), ("minimal", 2))
    assert "includes zero" in after(("minimal", 0))


def test_whatever_a_hand_in_says_the_results_open(teacher, other, plan, tmp_path):
    fact = Opinion(1, 1).as_fact
    for participation in (None, [], {"format": 1, "group": ["extended"]}, {"format": 2, "group": "minimal"}):
        record_run(other.store, plan, "minimal", 0, answered=0, participation=participation)
    for said in ("x", {**fact, "difficulty": True}, {**fact, "usefulness": 6}, {**fact, "difficulty": {}}):
        record_run(other.store, plan, "minimal", 0, questionnaire=said)
    record_run(
        other.store, plan, "minimal", 0, questionnaire={**fact, "comment": "a\x1b\ud800\n" + "b" * 9000}
    )
    experiments.save_hand_ins(other.area, plan, tmp_path)
    teacher.area.collect(list(tmp_path.glob("*.ltwork")))

    results = experiments.results(teacher.area, plan)
    assert results.opinions("minimal") == [Opinion(1, 1, "a " + "b" * 498)]
    assert "Participants: 9. Finished: 5." in (text := turnout_text(results, Messages("en")))
    assert "cannot be read: 4" in text
    assert len(rows_of(as_csv(results))) == 1 + 4 + 5 * 12


def test_no_comment_becomes_a_formula(plan):
    comments = ["=1+1", "+1", "-1", "@SUM(1)", " =1", '"=1', "a;=1", "a,=1", 'a", =1']
    data = as_csv(Results(plan, tuple(Run("minimal", (), Opinion(1, 1, one)) for one in comments)))

    assert [row[-1].replace("'", "") for row in rows_of(data)[1:]] == comments
    for delimiter in ";,":
        cells = [cell.lstrip(' "') for row in rows_of(data, delimiter) for cell in row]
        assert [cell for cell in cells if cell.startswith(tuple("=+-@"))] == []
