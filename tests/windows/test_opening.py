"""What a double click on a card or an assignment does, and what the system's settings do."""

from random import Random

import pytest

from tests.classroom.school import ANNA, PASSWORD, services_at
from tests.ui.driver import Driver
from tutor.app.services import Services
from tutor.app.teacher import assignments, cards
from tutor.base.clock import system_clock
from tutor.ui.shell import preferences
from tutor.ui.shell.launch import Launch


@pytest.fixture
def double_click(qtbot, fonts, data_dir):
    opened = []
    yield (
        lambda path: opened.append(Driver(data_dir, Launch("en", file=path))) or opened[-1].settle().settle()
    )
    for one in opened:
        one.close()


def test_an_assignment_waits_for_whoever_signs_in_first(double_click, tmp_path):
    area = Services(tmp_path / "teacher", system_clock, Random(1)).teacher.unlock(None)
    work = assignments.planned(area, "Week 1", None, ["negation"], 1, 3, None, True)
    assignments.save_as_file(work, path := tmp_path / "week.lttask")

    app = double_click(path)
    assert "Sign in to open the assignment “week.lttask”" in app.text()
    assert app.sign_in("Ada").buttons("Week 1")
    assert not app.sign_out().sign_in("Ugo").home().go("homework").buttons("Week 1")


def test_a_card_signs_its_student_in(double_click, lab, tmp_path):
    with services_at(lab.teacher) as services:
        area = services.teacher.unlock(PASSWORD)
        cards.save_card(area, area.store.students.named(ANNA)[0], path := tmp_path / "ANNA.LTCARD")

    assert double_click(path).services.cardholder.student.name == ANNA


@pytest.mark.parametrize("name", ["gone.ltcard", "gone.lttask"])
def test_a_file_that_is_gone_is_named(double_click, tmp_path, name):
    app = double_click(tmp_path / name)
    assert str(tmp_path / name) in (app if name.endswith("card") else app.sign_in("Ada")).text()


def test_the_systems_high_contrast_holds_until_a_student_chooses_colours(open_window, monkeypatch):
    assert open_window().window.settings.theme == "light"
    monkeypatch.setattr(preferences, "has_high_contrast", lambda: True)

    app = open_window("Ada")
    assert (
        app.window.settings.theme == "system" and app.set("Colours", "Cream").window.settings.theme == "cream"
    )
