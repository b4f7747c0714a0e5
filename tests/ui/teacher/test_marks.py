from random import Random

import openpyxl
import pytest

from tests.app.test_scoring import play
from tests.classroom.conftest import Computer
from tests.exports.samples import pages_of
from tests.store.samples import new_student
from tests.ui.audit import faults, unreachable
from tutor.app.services import Services
from tutor.app.teacher.assignments import assign, planned
from tutor.base.clock import system_clock
from tutor.model.selection import EXAM_STYLE

MOVES = {"Giulia Bianchi": "rrwrrrrrrr", "Noemi Cantù": "rrwrrsrwrr", "=Luca Rossi": "rrw", "Ada Neri": ""}


@pytest.fixture
def app(open_window, data_dir):
    services = Services(data_dir, system_clock, Random(1))
    area = services.teacher.unlock(None)
    assignment = assign(area, planned(area, "Week 1", None, ["negation"], 1, 10, None, True, seed=1))
    for name, moves in MOVES.items():
        with area.store.students.changing(system_clock()) as roll:
            student = roll.add(name=name, surname=name.split()[-1], listed=True)
        play(services.practice.work_on(student, assignment, "en", EXAM_STYLE), moves)
    app = open_window().click("Teacher").type("secret!", "secret!").click("I have written")
    return app.click("Assignments").use("Week 1")


def test_the_grid_is_walked_by_arrows_and_the_marks_follow_the_scoring(app):
    rows = [
        app.tab_to("Scoring").press("Tab", "Tab", "Down").focus.text(),
        *(app.press("Down").focus.text() for _ in range(3)),
    ]
    assert rows[0] == "Bianchi Giulia. Right: 9. Wrong: 1. Blank: 0. Points: 8.75. Mark: 9. Wrong: 3."
    assert rows[2] == "Neri Ada. not begun" and rows[3].endswith("3 of 10 questions.")

    app.use("Scoring").type("1", "x").click("Work the marks out")
    assert "Write the points as numbers" in app.text()
    app.type("1,5", "-0,4").click("Question 3").click("4, Lowest").click("Work the marks out")

    assert "Right: 9. Wrong: 0. Blank: 0. Points: 13.5. Mark: 10." in app.text()
    assert "Points: 3. Mark: 4." in app.text() and "Question 3 is void." in app.text()


def test_the_files_keep_names_as_text(app, tmp_path):
    app.use("Save the marks").use("For the register").pick(tmp_path / "marks")
    app.use("Save the marks").use("The whole grid").pick(tmp_path / "marks")
    app.use("Save the marks").use("Corrected papers").pick(tmp_path / "marks")

    lines = (tmp_path / "marks.csv").read_text("utf-8-sig").splitlines()
    assert lines[1:] == ["Bianchi;Giulia;9", "Cantù;Noemi;6,5", "Neri;Ada;", "Rossi;'=Luca;2"]
    cell = openpyxl.load_workbook(tmp_path / "marks.xlsx").active["B5"]
    assert (cell.value, cell.data_type) == ("=Luca", "s") and (tmp_path / "marks.pdf").stat().st_size


def test_the_hardest_question_leads_to_the_projector_and_to_a_follow_up(app):
    assert "To go over together: question 3. Wrong answers: 3 of 3" in app.text()

    talk = app.use("Project it").page.talk
    assert talk.mistaken == (talk.question.key + 1) % 5 and "Bianchi" not in app.text()

    app.press("Escape").use("Set a follow-up").click("Set the assignment")
    assert "Review: Negation" in app.text() and "Finished by 0 of 4" in app.text()


@pytest.mark.parametrize("zoom", [0, 6])
def test_a_full_grid_is_legible_at_any_size(app, zoom):
    assert list(faults(app.press(*["Ctrl+Plus"] * zoom))) == unreachable(app) == []


def test_work_done_without_a_card_is_flagged_wherever_its_mark_goes(app, tmp_path):
    home, assignment = Services(tmp_path / "home", system_clock, Random(1)), app.page._state.sheet.assignment
    play(home.practice.work_on(new_student(home.store, "Ada Neri"), assignment, "en", EXAM_STYLE), "rrs")
    home.close()
    sent = Computer(tmp_path / "home", {}).hand_in("Ada Neri")
    app.click("Collect").use("Choose files").pick(sent).click("Assignments").use("Week 1")

    flag = "Unverified: 3 questions done without a card."
    assert [line.split(".")[0] for line in app.text().splitlines() if flag in line] == ["Neri Ada"]
    assert "without a card: Neri Ada. The register’s file" in app.use("Save the marks").text()
    app.use("For the register").pick(tmp_path / "marks")
    app.use("Save the marks").use("The whole grid").pick(tmp_path / "marks")
    app.use("Save the marks").use("Corrected papers").pick(tmp_path / "marks")

    assert "Neri;Ada;2" in (tmp_path / "marks.csv").read_text("utf-8-sig").splitlines()
    assert flag in list(openpyxl.load_workbook(tmp_path / "marks.xlsx").active.values)[3][-1]
    assert " ".join("".join(pages_of((tmp_path / "marks.pdf").read_bytes())).split()).count(flag) == 1

    teacher = Computer(app.services.folder, {"TUTOR_TEACHER_PASSWORD": "secret!"})
    marks = ("marks", "--assignment", assignment.id, "--lang", "en")
    assert [one["unverified"] for one in teacher.lines(*marks)] == [0, 0, 3, 0]
    assert "without a card: Neri Ada." in teacher(*marks, "--csv", tmp_path / "again.csv").stderr


def test_a_skip_after_a_mistake_is_a_mistake_to_both_student_and_teacher(app, open_window):
    ada = open_window().click("Ada Neri").go("homework").use("Week 1")
    ada.press(ada.wrong, "Return")
    for _ in range(10):
        ada.click(ada.page.skip.accessibleName())
    assert ada.text().count("Skipped after 1 mistake") == 1

    grid = open_window().click("Teacher").type("secret!").click("Assignments").use("Week 1").text()
    assert (
        "Neri Ada. Right: 0. Wrong: 1. Blank: 9." in grid and "even if the question is then skipped" in grid
    )
