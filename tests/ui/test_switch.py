"""One switch, or two. A whole visit is in `test_whole_visit.py`."""

from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog

from tests.ui.audit import faults
from tests.ui.switching import Switch
from tutor.model.clue_pictures import YES
from tutor.model.selection import Selection
from tutor.ui.aids.switch.stops import MOST_STOPS, Group, Scroll, controls_in, controls_of, stops_of
from tutor.ui.question.notes import NoteCell
from tutor.ui.shell.preferences import ComputerPreferences
from tutor.ui.start.profiles import ProfilesPage
from tutor.ui.student.summary import SummaryPage

MARKET = Selection(template="street-market", count=1, seed=1)


@pytest.fixture
def scanning(open_window, data_dir):
    def scanning(selection=MARKET, key="Space", **settings):
        data_dir.mkdir(exist_ok=True)
        ComputerPreferences(data_dir).remember({"scan_tenths": "50", **settings})
        app = open_window("Giulia", selection)
        return app, Switch(app, key)

    return scanning


def answer(switch, letter):
    return switch.choose(f"Option {letter}").choose("Check")


def test_a_question_takes_three_presses(scanning):
    app, switch = scanning(Selection(topic="conditionals", level=1, count=3, seed=1))
    for onward in ("Next", "Next", "Finish"):
        answer(switch, app.right).choose(onward)

    assert isinstance(app.page, SummaryPage) and "3 of 3" in app.text()
    assert switch.presses == 3 * 3


def test_after_a_slip_the_options_come_straight_after_check_and_a_tried_one_is_passed_over(scanning):
    app, switch = scanning()
    switch.choose("Option A").stops = 0
    assert app.focus is app.page.confirm and app.page.state.turn.choices == ()
    assert switch.reach("Option E").stops == 5

    answer(switch, app.wrong).reach(f"Option {app.right}")
    met = {switch.wait().app.focus for _ in range(2 * MOST_STOPS)}
    assert [one in met for one in app.page.options] == [letter != app.wrong for letter in "ABCDE"]


def test_a_group_entered_by_mistake_is_left_at_its_end(scanning):
    app, switch = scanning()
    switch.reach("Pause")
    while app.focus.accessibleName() != "Menu":
        switch.wait()

    assert switch.wait().app.focus is app.page.options[0]


def test_no_page_has_a_long_round_or_a_control_out_of_reach(scanning):
    app, _ = scanning(Selection(topic="grids", level=3, seed=1))

    def longest(stops):
        return max([len(stops), *(longest(one.stops) for one in stops if isinstance(one, Group))])

    for place in (None, "today", "course", "exam", "games", "homework"):
        page = (app.home().go(place) if place else app).page
        likely, others = stops_of(page, app.window, [])
        reached = [control for stop in (*likely, *others) for control in controls_of(stop)]
        assert len(reached) == len(set(reached)) and set(reached) == set(controls_in([app.window]))
        assert longest([*likely, *others]) <= MOST_STOPS + 2, place  # with the scrolling and the menu


def test_today_starts_at_its_main_button_and_signing_out_is_kept_in_the_menu_and_confirmed(scanning):
    app, switch = scanning()
    switch.choose("Pause")
    assert app.focus.objectName() == "resume"
    assert "sign-out" not in {switch.wait().app.focus.objectName() for _ in range(2 * MOST_STOPS)}

    switch.choose("Giulia · ").press()
    assert app.page.place == "today" and switch.scanner.sheet is None
    assert isinstance(switch.choose("Giulia · ").choose("Yes").app.page, ProfilesPage)


@pytest.mark.parametrize("label", ["Skip", "Hint", "Show the solution"])
def test_what_costs_the_first_try_is_confirmed_and_a_double_press_says_no(scanning, label):
    app, switch = scanning(replace(MARKET, count=2))
    before = app.page.state.turn

    assert f"You chose “{label}”. Are you sure?" in switch.choose(label).app.text()
    assert switch.press().app.page.state.turn == before
    assert switch.choose(label).choose("Yes").app.page.state.turn != before


def test_a_slip_in_the_settings_or_into_a_file_dialog_does_not_lock_the_switch_out(scanning):
    app, switch = scanning()
    switch.choose("Pause").choose("Assignments")
    for label, key in (("Open", Qt.Key.Key_Space), ("Save", Qt.Key.Key_Return)):
        [dialog] = switch.choose(label).app.shown(QFileDialog)
        assert "Cancel" in dialog.focusWidget().text()
        QTest.keyClick(dialog.focusWidget(), key)
        app.window.activateWindow()
        assert app.settle().shown(QFileDialog) == []

    switch.choose("Settings").choose("Single switch, ").choose("Off, ").press()
    assert app.window.settings.scan_tenths == 50
    assert switch.choose("3 seconds").choose("Yes").app.window.settings.scan_tenths == 30


def test_a_cell_of_a_grid_is_reached_by_block_and_row_and_can_be_pressed_again(scanning):
    app, switch = scanning(Selection(topic="grids", level=2, seed=1))
    switch.reach("Option A").stops = 0
    switch.choose(app.shown(NoteCell)[-1]).press()

    assert list(app.page.state.marks.values()) == [YES]
    assert switch.stops < len(app.shown(NoteCell))


def test_a_long_text_scrolls_only_at_a_press_and_its_last_screenful_waits_too(scanning):
    app, switch = scanning(text_scale="300")
    bar, seen = app.page.scroller.verticalScrollBar(), []
    while isinstance(switch.scanner.stop, Scroll):
        assert not switch.scanner.timer.isActive() and "Read on" in app.text()
        seen.append(bar.value())
        switch.press()

    assert len(seen) > 1 and seen == sorted(set(seen)) and seen[0] == 0
    assert not app.page.options[-1].visibleRegion().isEmpty() and not switch.scanner.timer.isActive()
    assert switch.press().app.focus is app.page.options[0]


def test_the_scan_sets_off_by_itself_unless_it_is_asked_to_keep_still(scanning, qtbot):
    app, _ = scanning(scan_tenths="10")
    qtbot.waitUntil(lambda: app.focus in app.page.options, timeout=20_000)

    app, switch = scanning(scan_waits="1")
    assert app.focus is app.page.view.stem and not switch.scanner.timer.isActive()
    assert switch.press().app.focus is app.page.options[0]


def test_with_two_switches_nothing_moves_by_itself(scanning):
    app, switch = scanning(key="Return", scan_tenths="0", two_switches="1")
    answer(switch, app.right)

    assert app.page.state.turn.solved and not switch.scanner.timer.isActive()
    assert isinstance(switch.choose("Finish").app.page, SummaryPage)


def test_spoken_scanning_reads_the_question_and_then_names_each_stop(mock_voice, scanning, qtbot):
    app, switch = scanning(scan_aloud="1", speech_rate="2")
    said, reader = mock_voice(app), app.navigator.controls.aids.reader
    assert reader.state == "reading" and not switch.scanner.timer.isActive()

    switch.press()
    assert reader.state == "silent" and said[-1][0].startswith("Option A")
    qtbot.waitUntil(lambda: switch.scanner.timer.interval() == 2 * 5000, timeout=30_000)  # from its end
    switch.reach("Pause")
    assert [text for text, _, _ in said[-2:]] == ["Menu", "Pause"]


def test_with_no_voice_spoken_scanning_goes_on_silently(mock_voice, scanning, qtbot):
    app, switch = scanning(scan_aloud="1", language="it")
    qtbot.waitUntil(lambda: app.window.problem is not None, timeout=30_000)
    switch.choose("Chiudi").choose(f"Risposta {app.right}").choose("Verifica")

    assert app.page.state.turn.solved and app.window.problem is None


def test_three_presses_start_the_scan_for_one_visit_and_typing_takes_that_back(open_window):
    app = open_window()
    assert not app.press("Return", "Return").window.settings.scans
    assert app.press("Return").window.settings.scans
    assert not app.press("G").window.settings.scans and app.focus.text() == "g"

    switch = Switch(app.press("Backspace")).press().press().press()
    switch.write(app.page.name, "Al Bo")
    assert "Hello, Al Bo" in app.text() and app.window.settings.scans
    assert not app.sign_out().window.settings.scans


@pytest.mark.parametrize(("scale", "theme"), [("100", "dark"), ("300", "contrast-light")])
def test_what_is_laid_over_the_page_is_legible_and_any_other_key_lifts_it(scanning, scale, theme):
    app, switch = scanning(text_scale=scale, theme=theme, language="it")

    def faults_of_the_sheet():
        return list(faults(app, switch.scanner.sheet))

    assert switch.choose("Salta") and faults_of_the_sheet() == []
    assert app.press("Escape") and switch.scanner.sheet is None
    switch.choose(app.sign_out().page.name)
    assert faults_of_the_sheet() == []


def test_a_press_of_the_switch_is_a_sign_of_life(scanning):
    app, switch = scanning()
    app.navigator.idle.timer.stop()

    assert switch.press().app.navigator.idle.timer.isActive()
