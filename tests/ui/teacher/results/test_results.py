import csv
import threading
from datetime import timedelta

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QScrollBar, QWidget

from tests.reports.classroom.answers import answer, enrol
from tests.store.samples import KEY
from tests.ui.audit import faults, final_pages, unreachable
from tests.ui.switching import Switch
from tests.ui.teacher.results.touring import MARKUP, THREE, WEAK, activate, results_tour
from tutor.app.teacher.area import TeacherArea
from tutor.base.clock import system_clock
from tutor.base.errors import TutorError
from tutor.base.messages import Messages
from tutor.store.database import Database
from tutor.store.store import open_store
from tutor.ui.teacher.results.base import ResultsPage
from tutor.ui.teacher.results.table_head import Heading
from tutor.ui.teacher.results.table_view import ClassTable
from tutor.ui.widgets.paragraph import printed_on


def names(app):
    return [row[0].split()[0] for row in cells(app)[1:]]


def cells(app, text=QAccessible.Text.Name):
    """As a screen reader gets them."""
    [view] = app.shown(ClassTable)
    table = QAccessible.queryAccessibleInterface(view)
    texts = [table.child(at).text(text) for at in range(table.childCount())]
    wide = view.model().columnCount() + 1  # with the headings of the rows
    return [texts[at + 1 : at + wide] for at in range(wide, len(texts), wide)]


def test_every_page_locks_and_queries_only_on_the_worker(a_class, open_class_view, monkeypatch):
    app, say, seen, threads = open_class_view(), Messages("en"), set(), set()
    reading = Database.reading
    monkeypatch.setattr(
        Database, "reading", lambda self: threads.add(threading.current_thread()) or reading(self)
    )

    for _ in results_tour(app, say):
        seen.add(type(app.page))
        assert app.window.findChild(QWidget, "home").accessibleName() == say("teacher.lock")

    assert seen >= final_pages(ResultsPage)
    assert threads and threading.main_thread() not in threads


def test_the_table_sorts_both_ways_and_those_with_too_few_answers_stay_last(a_class, open_class_view):
    app = open_class_view().tab_to("Sorted by: Student")
    assert names(app)[:6] == ["Bianchi", "Cantù", "D’Angelo", "Ferri", "Gallo", "Hu"]

    rising = names(app.press("Right", "Right", "Return"))
    falling = names(app.press("Space"))

    assert app.focus.accessibleName() == "Sorted by: Overall, descending"
    assert (rising[0], rising[5]) == ("Ferri", "Hu")
    assert falling == [*reversed(rising[:5]), *rising[5:]]


def headings(app):
    return [one.objectName().removeprefix("sort-") for one in app.shown(Heading)]


@pytest.mark.parametrize("scale", [100, 150])
def test_every_topic_scrolls_into_view_under_its_own_heading_beside_the_names(
    a_class, open_class_view, scale
):
    app = open_class_view("it", text_scale=scale).tab_to("Giuste al primo").press("Tab", "Tab")
    table, keys = app.focus, app.focus.model().keys
    assert 3 < len(headings(app)) < len(keys)

    for column, key in enumerate(keys[1:], 1):
        cell = table.visualRect(app.press("Right").focus.currentIndex())
        heading = app.page.findChild(Heading, f"sort-{key}")
        assert table.currentIndex().column() == column and table.rect().contains(cell)
        assert heading.isVisible() and (heading.x(), heading.y(), heading.width()) == (
            cell.x(),
            0,
            cell.width(),
        )
        assert headings(app)[0] == "name" and table.visualRect(table.model().index(1, 0)).x() == 0
    assert list(faults(app)) == [] and f"–{len(keys) - 3} di {len(keys) - 3}" in app.text()
    assert "questions" in headings(app.press(*["Left"] * len(keys)))


def test_the_table_stays_scrolled_when_it_is_sorted_or_left(a_class, open_class_view):
    app = open_class_view()
    [bar] = (one for one in app.shown(QScrollBar) if one.orientation() == Qt.Orientation.Horizontal)
    QTest.mouseClick(bar, Qt.MouseButton.LeftButton, pos=QPoint(bar.width() - 5, bar.height() // 2))
    scrolled = headings(app.settle())
    assert "questions" not in scrolled and "figures" in scrolled

    assert headings(app.click("Sort by: Figures").click_row("Ferri").press("Escape")) == scrolled
    assert app.tab_to("Sorted by: Figures").press(*["Left"] * 20).focus.accessibleName() == "Sort by: Student"
    assert "questions" in headings(app) and unreachable(app) == []


def test_the_headings_stay_in_view_over_a_long_class_and_never_hide_the_focus(data_dir, open_class_view):
    store = open_store(data_dir)
    answer(store, enrol(store, *(f"S{at:02}" for at in range(30)))[0], [KEY])
    app = open_class_view().tab_to("Sorted by")
    heading, table = app.focus, app.press("Tab").focus

    for keys in (["Down"] * 30, ["Up"] * 20):
        app.press(*keys)
        top = heading.mapTo(app.page, QPoint()).y()
        row = table.mapTo(app.page, table.visualRect(table.currentIndex()).topLeft()).y()
        assert 0 <= top < 50 and top + heading.height() <= row < app.page.height()


def test_names_stay_text_and_three_options_are_marked(a_class, open_class_view):
    app = open_class_view()
    rows = {row[0].split()[0]: row for row in cells(app)}
    painted = [one.paragraph.text for one in printed_on(*app.shown(ClassTable))]

    assert "<b>Ada</b> &" in rows["Gallo"][0] and rows["Gallo"][0] in painted
    assert all(text.endswith("*") for text in rows["Cantù"][1:] if text)
    assert not any("*" in text for text in rows["Bianchi"])
    assert "with three options" in cells(app, QAccessible.Text.Description)[2][0]
    assert "* Includes questions with three options" in app.text()
    assert MARKUP in app.click_row("Gallo").text()


def test_class_and_dates_filter_from_the_keyboard(a_class, open_class_view):
    app = open_class_view().tab_to("All classes").press("Right")
    assert (len(names(app)), app.focus.accessibleName()) == (6, "5A, Class")
    month = app.page.state.report.figures.questions

    app.press("Tab", "Left")
    assert 0 < app.page.state.report.figures.questions < month

    QTest.keyClicks(app.press("Right", "Right", "Right").tab_to("To").focus, "1/1/2020")
    assert "Choose a longer period" in app.press("Return").text()
    QTest.keyClicks(app.focus, "0")
    assert "“1/1/20200” is not a date" in app.press("Return").focus.text()


def test_a_past_question_is_replayed_in_order_and_the_way_back_keeps_the_place(a_class, open_class_view):
    app = open_class_view().tab_to("Sorted by").press("Tab", "Down", "Down", "Down", "Down", "Return")
    assert WEAK in app.focus.text() and "May need help" in app.text()

    steps = [
        line
        for line in app.use("Syllogisms · Level").text().splitlines()
        if line.startswith(("Attempt", "Hint "))
    ]

    assert [step.split(":")[0] for step in steps] == ["Attempt 1", "Hint 1", "Attempt 2", "Attempt 3"]
    assert "wrong, after 12 s" in steps[0] and "right, after 1 min 5 s" in steps[3]
    assert app.page.question.hints[0].text in steps[1] and app.page.question.lang == "it"
    assert "Question 13 of 45" in activate(activate(app.press("Escape"), "past-next"), "past-0").text()
    assert "1–12 of 39" in app.press("Escape").click("Not right first time").text()
    assert "Blank" in activate(app, f"exam-{app.page.state.report.exams[0].id}").text()
    assert app.press("Escape", "Escape").focus.currentIndex().data().startswith("Ferri")


def test_an_example_names_nobody_and_hides_its_answer_until_asked(a_class, open_class_view):
    app = open_class_view()
    report = app.page.state.report
    mistake = next(one for one in report.mistakes[:9] if one.three_options and one.students > 1)
    activate(app.click("See all"), f"mistake-{mistake.id}")
    example = app.page.talk
    option = example.question.options[example.mistaken]

    assert (option.mistake, len(example.question.options)) == (mistake.id, 5)
    assert option.feedback.headline not in app.click("Show the options").text()
    assert option.feedback.headline in app.click("Next").text()
    assert not any(row.student.surname in app.text() for row in report.rows if row.student.surname)


def test_a_school_is_paged(data_dir, open_class_view):
    store = open_store(data_dir)
    first, *_ = enrol(store, *(f"S{at:03}" for at in range(80)))
    answer(store, first, [KEY])  # long ago, so the view falls back on all dates

    app = open_class_view()

    assert len(app.shown()) < 120
    assert names(app.use("Previous page")) == [f"S{at:03}" for at in range(70, 80)]
    assert (unreachable(app), list(faults(app))) == ([], [])


def test_an_empty_view_says_what_to_do_and_a_class_out_of_reach_is_a_notice(
    data_dir, open_class_view, monkeypatch
):
    assert "Add your class list" in open_class_view().focus.accessibleName()
    store = open_store(data_dir)
    answer(store, *enrol(store, "Ada"), [KEY])
    monkeypatch.setattr(TeacherArea, "refresh", lambda self: [TutorError("sharing.slow")])

    app = open_class_view()

    assert "is not answering" in app.focus.text()
    assert (names(app), list(faults(app))) == (["Ada"], [])


@pytest.mark.qt_log_ignore("propagateSizeHints")  # of any dialog on the offscreen platform
def test_exports_are_saved_where_the_teacher_says(a_class, open_class_view, tmp_path):
    def save(label, name):
        dialog = app.click(label).window.findChild(QFileDialog)
        dialog.filesSelected.emit([str(tmp_path / name)])
        dialog.reject()
        app.window.activateWindow()
        assert name in app.settle().focus.text()
        return (tmp_path / name).read_bytes()

    app = open_class_view("it").click("5A, ")
    lines = save("Salva per Excel", "classe.csv").decode("utf-8-sig").splitlines()

    assert lines[0].startswith("Nome;Identificativo;Classe;Domande tentate;") and lines[2].startswith(THREE)
    assert len(lines) == 7
    assert save("Salva PDF", "classe.pdf").startswith(b"%PDF")
    app.click_row("Ferri")
    assert save("Salva PDF", "ferri.pdf").startswith(b"%PDF")


def test_the_file_for_excel_has_the_tables_figures_when_a_question_is_skipped(
    open_class_view, data_dir, tmp_path
):
    store = open_store(data_dir)
    answer(store, *enrol(store, "Ada"), [KEY], [])
    app = open_class_view()
    assert cells(app)[1][-1] == "1/2"

    app.click("Save for Excel").pick(tmp_path / "all.csv")
    [row] = csv.DictReader((tmp_path / "all.csv").read_text("utf-8-sig").splitlines(), delimiter=";")

    assert [one for name, one in row.items() if name.startswith("Syllogisms")][:4] == ["2", "1", "1", "50,0"]
    assert (row["Questions tried"], row["Questions, with the skipped and without the redone"]) == ("1", "2")


def test_one_who_has_never_practised_is_not_said_to_have_stopped(open_class_view, data_dir):
    store, now = open_store(data_dir), system_clock()
    ada, ugo, _ = enrol(store, "Ada", "Ugo", "Eva")
    answer(store, ada, [KEY], when=now)
    assert "14 days" not in (told := open_class_view().text()) and "begun practising: Eva, Ugo." in told

    answer(store, ugo, [KEY], when=now - timedelta(days=20))
    assert "\nUgo\nNo practice for 14 days" in (told := open_class_view().text()) and "ing: Eva." in told


def test_a_single_switch_reaches_each_student(a_class, open_class_view):
    app = open_class_view(scan_tenths=50)
    [table] = app.shown(ClassTable)
    Switch(app).choose(table, row=4)

    assert WEAK in app.focus.text()
