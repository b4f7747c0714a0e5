import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QFileDialog

from tests.app.experiment.lab import Computer, record_run
from tests.ui.experiment.touring import answer_the_rest
from tutor.app.experiment.groups import by_ticket
from tutor.app.experiment.plan import read_plan, write_plan
from tutor.app.experiment.questionnaire import Opinion
from tutor.app.teacher import experiments
from tutor.ui.start.profiles import ProfilesPage
from tutor.ui.teacher.desk import Desk
from tutor.ui.teacher.experiment import open_experiment


@pytest.fixture
def here(data_dir):
    return Computer(data_dir)


def teach(app, computer):
    Desk(app.window, app.navigator.tasks, computer.area, {"experiment": open_experiment}).open("experiment")
    return app.settle()


def sit_down(app):
    return app.click("Take part in the experiment")


def begin_in(group, app, plan):
    app.use("I will take part")
    QTest.keyClicks(app.focus, str(next(one for one in range(1, 5) if by_ticket(plan.id, one) == group)))
    return app.press("Return")


def pick(app, label, path):
    [dialog] = app.click(label).shown(QFileDialog)
    dialog.close()
    dialog.filesSelected.emit([str(path)])
    app.window.activateWindow()
    return app.settle()


def buttons(app):
    return {one.objectName() for one in app.shown(QAbstractButton)}


def test_a_participant_on_a_computer_of_their_own(open_window, here, tmp_path):
    teacher = Computer(tmp_path / "teacher")
    write_plan(plan := experiments.start(teacher.area, tickets=True), tmp_path / "e.ltexp")
    (tmp_path / "other.ltexp").write_text("{}")
    app = sit_down(open_window())
    assert "not an experiment file" in pick(app, "Open an experiment file", tmp_path / "other.ltexp").text()
    assert "Your name is not asked for" in pick(app, "Open an experiment file", tmp_path / "e.ltexp").text()

    page = begin_in("minimal", app, plan).page
    assert app.press("H", "L", "P").page is page
    assert app.window.problem is None
    app.press(app.wrong, "Return")
    assert app.page.feedback.feedback.text == f"{app.wrong} is not the right answer."
    assert not buttons(app) & {"hint", "lesson", "skip", "edit", "words", "symbols"}
    assert "minimal" not in app.text().lower()
    answer_the_rest(app)

    assert "both questions" in app.tab_to("Very easy").press("Right").use("Send").text()
    app.tab_to("Not at all").press("Space", "Tab")
    QTest.keyClicks(app.focus, "Too long")
    app.press("Return", "Return")
    assert "Cannot write" in pick(app, "Save the work file", tmp_path / "gone" / "a.ltwork").text()
    assert isinstance(
        pick(app, "Save the work file", tmp_path / "a.ltwork").click("Finish").page, ProfilesPage
    )
    assert "I will take part" in sit_down(app).text()

    teacher.area.collect([tmp_path / "a.ltwork"])
    [run] = experiments.results(teacher.area, plan).finished("minimal")
    assert (run.total("first_try"), run.total("failed_attempts"), run.opinion) == (
        11,
        1,
        Opinion(2, 1, "Too long"),
    )


def test_extended_feedback_a_change_of_language_and_leaving(open_window, here):
    plan = experiments.start(here.area, tickets=True)
    app = begin_in("extended", sit_down(open_window()), plan)
    english = app.question
    app.click("Italiano")
    assert (app.question.lang, app.question.id) == ("it", english.id)
    feedback = app.press(app.wrong, "Return").page.feedback.feedback
    assert feedback.text != feedback.headline
    assert not buttons(app) & {"hint", "lesson", "skip"}
    assert isinstance(app.click("Abbandona").page, ProfilesPage)
    assert experiments.results(here.area, plan).unfinished("extended") == 1


def test_the_teacher_saves_each_kind_of_file(open_window, here, tmp_path):
    plan = experiments.start(here.area, tickets=False)
    record_run(here.store, plan, "minimal", 3)
    app = teach(open_window(), here)
    assert "Mean: 9.00" in app.text()
    pick(app, "Save the experiment file", tmp_path / "e.ltexp")
    pick(app, "Export the data", tmp_path / "e.csv")
    pick(app, "Save all work", tmp_path)
    assert read_plan(tmp_path / "e.ltexp") == plan
    assert len((tmp_path / "e.csv").read_bytes().splitlines()) == 13
    assert len(list(tmp_path.glob("*.ltwork"))) == 1
